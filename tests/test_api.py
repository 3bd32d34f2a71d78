"""`import sitegen`."""

import datetime
import decimal
import re
import subprocess
import sys

import pandas
import pytest

import sitegen
from tests.build.project import JAWS, write_two_films
from tests.helpers import ROOT, snapshot, write_content
from tests.helpers import sitegen as command


def run_script(folder, source):
    script = folder / "script.py"
    script.write_text(f"import sys; sys.path.insert(0, {str(ROOT)!r})\n{source}", encoding="utf-8")
    done = subprocess.run(
        [sys.executable, "-X", "utf8", script], cwd=folder, capture_output=True, encoding="utf-8", timeout=300
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_examples_of_the_manual_run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    write_content(tmp_path / "content", {"charade-1963": JAWS})
    namespace = {}
    for page in ("python.md", "export.md"):
        examples = re.findall(r"```python\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.S)
        assert examples
        for example in examples:
            exec(example, namespace)
    assert "Robert Shaw" in capsys.readouterr().out


def test_a_script_needs_no_main_guard_even_with_workers(tmp_path):
    source = """
import sitegen
print("started", "numpy" in sys.modules)
texts = [f"We sat in row {n}. " * 320 + "The music is superb." for n in range(5)]
print(len(sitegen.analyse(texts, jobs=2).reviews), "onnxruntime" in sys.modules)
"""
    assert run_script(tmp_path, source) == "started False\n5 False\n"


def test_analyse_agrees_with_a_built_site_and_build_with_the_command(tmp_path):
    content = write_two_films(tmp_path / "content")
    built = sitegen.build(content, tmp_path / "site")
    assert (built.mined, built.changed) == (9, True)
    assert not sitegen.build(str(content), str(tmp_path / "site"), check=True).changed
    assert command("build", content, "--out", tmp_path / "other").code == 0
    assert snapshot(tmp_path / "site") == snapshot(tmp_path / "other")

    loaded = sitegen.load(content, tmp_path / "site", movies="jaws")
    analysed = sitegen.analyse({f"r{n}": text for n, text in enumerate(JAWS, 1)}, "Jaws", ["Robert Shaw"])
    assert analysed.summary == loaded.films[0].summary
    for name in ("reviews", "evidence", "reasons", "topics"):
        assert getattr(analysed, name) == [row._replace(page="") for row in getattr(loaded, name)] != []


def test_there_is_a_row_for_each_text_in_the_order_given():
    texts = [*JAWS, None, JAWS[0], " ", "Una película muy aburrida, con actores terribles.", "Great fun."]
    result = sitegen.analyse(iter(texts))
    assert [row.review for row in result.reviews] == list(map(str, range(12)))
    assert [row.status for row in result.reviews[7:]] == [
        "empty",
        "duplicate",
        "empty",
        "not English",
        "read",
    ]
    assert result.evidence[-1].review == "11"
    assert repr(result).startswith("Untitled: ")


def test_one_string_is_one_review_and_none_is_no_error():
    assert [row.text for row in sitegen.analyse("The <b>music</b> is superb.").reviews] == [
        "The music is superb."
    ]
    assert sitegen.analyse([]).film.reviews == 0


def test_a_data_frame_with_its_own_types_and_gaps():
    frame = pandas.DataFrame(
        {
            "text": ["The music is superb.", None, "The plot is dull."],
            "rating": pandas.array([9, 3, None], dtype="Int64"),
            "date": pandas.to_datetime(["2020-03-04 10:30", None, None]),
            "critic": [True, False, False],
            "seat": [1, 2, 3],
        },
        index=[7, 7, 2],
    )
    rows = sitegen.analyse(frame).reviews
    assert [(row.status, row.rating) for row in rows] == [("read", 9), ("rating only", 3), ("read", None)]
    assert (rows[0].date, rows[0].critic) == (datetime.date(2020, 3, 4), True)
    assert [row.status for row in sitegen.analyse(frame.text).reviews] == ["read", "empty", "read"]


ONE = {"id": "a", "text": "The music is superb.", "rating": 8.5, "date": "2020-03-04"}
FRAME = pandas.DataFrame([ONE])


@pytest.mark.parametrize(
    "texts",
    [
        ONE,
        {"a": {key: value for key, value in ONE.items() if key != "id"}},
        FRAME.to_dict("list"),
        FRAME.iloc[0],
        [FRAME.iloc[0]],
        list(FRAME.itertuples()),
        [ONE | {"rating": decimal.Decimal("8.5"), "date": pandas.Timestamp(ONE["date"]).to_datetime64()}],
    ],
)
def test_ways_to_give_a_review(texts):
    (row,) = sitegen.analyse(texts, title=float("nan")).reviews
    assert [row.review, row.text, row.rating, str(row.date)] == list(ONE.values())


def test_a_position_gives_way_to_an_id():
    frame = pandas.DataFrame({"id": [1, None], "text": ["Superb.", "Dull."]})
    assert [row.review for row in sitegen.analyse(frame).reviews] == ["1", "row-1"]


@pytest.mark.parametrize(
    "people",
    [
        "Robert Shaw",
        ("Robert Shaw", "actor", "Quint"),
        pandas.Series(["Robert Shaw", None, ""]),
        [("Robert Shaw", "actor", "Quint")],
        {"Robert Shaw": "Actor"},
        [{"name": "Robert Shaw", "role": "actor"}],
    ],
)
def test_ways_to_give_people(people):
    assert [row.person for row in sitegen.analyse("Shaw is superb.", people=people).evidence] == [
        "Robert Shaw"
    ]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"texts": ["Fine.", {"body": "Fine."}]}, 'texts[1]: the review has no "text"'),
        ({"texts": [{"id": 1, "text": "A."}, {"id": 1, "text": "B."}]}, 'the id "1" is given twice'),
        ({"texts": [("Fine.", 8)]}, "texts[0]: name the fields"),
        ({"texts": ROOT / "reviews.csv"}, "texts must be a string or a list"),
        ({"texts": {"text": ["Fine.", "Dull."], "rating": [8]}}, "the columns of texts differ in length"),
        ({"texts": "Fine.", "title": ["Ann Lee"]}, "title must be text"),
        ({"texts": "Fine.", "people": "Ann Lee, Tom Reed"}, "people must be a list"),
        ({"texts": [b"Fine."]}, '"text" must be text'),
        ({"texts": "Fine.", "people": [("Ann Lee", "gaffer")]}, 'people[0]: unknown role "gaffer"'),
        ({"texts": "Fine.", "method": "papers"}, 'Did you mean "paper"?'),
    ],
)
def test_bad_input_names_its_place(arguments, message):
    with pytest.raises(sitegen.InputError, match=re.escape(message)):
        sitegen.analyse(**arguments)


def test_a_build_warns_as_python_does_and_prints_nothing(tmp_path, capsys):
    movie = {"reviews": ["Great fun."], "corrections": [{"review": "r9", "hide": True}]}
    with pytest.warns(UserWarning, match="r9"):
        sitegen.build(write_content(tmp_path / "content", {"jaws": movie}), tmp_path / "site")
    assert capsys.readouterr() == ("", "")
