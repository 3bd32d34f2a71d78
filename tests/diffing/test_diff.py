"""`sitegen diff` on sites that were really built."""

import json
import re
import shutil

import cmarkgfm
import pytest

from generator.diffing.markdown import correction
from tests.git import commit, git
from tests.helpers import ROOT, sitegen, write_content, write_file, write_movie

PRAISE = [
    "The music is wonderful from the first scene to the last.",
    "I thought that the soundtrack was absolutely beautiful throughout.",
    "The score is excellent and suits every moment perfectly.",
    "All of the songs are great and I keep humming them.",
    "The music in this picture is simply superb in every way.",
]
BLAME = [
    "The music is terrible and it ruins every quiet scene.",
    "I found the soundtrack awful from beginning to end.",
    "The score is dreadful and far too loud for comfort.",
    "All of the songs are horrible and go on for ever.",
    "The music in this picture is really bad by any standard.",
    "The soundtrack is boring and nobody could remember a note.",
]
HOSTILE = (
    'The music is terrible, "@octocat" #12 `x` <script>\\ &lt;b&gt; &amp;amp; '
    "[a](https://example.org) </details>."
)


@pytest.fixture
def project(tmp_path, monkeypatch):
    """A committed project whose film has five reviews in praise of its music."""
    monkeypatch.chdir(tmp_path)
    write_content(tmp_path / "content", {"jaws": PRAISE, "alien": ["The story is dull."]})
    assert sitegen("build").code == 0
    commit(tmp_path)
    return tmp_path


def changes(*arguments):
    built = sitegen("build")
    assert built.code == 0, built.stderr
    result = sitegen("diff", *(arguments or ["main"]))
    assert (result.code, result.stderr) == (0, "")
    return result.stdout


def section(report, title):
    return report.split(f"\n### {title}\n")[1].split("\n### ")[0]


def fold(report, title):
    return report.split(f"<summary>{title}</summary>")[1].split("\n</details>")[0]


def jaws(project, reviews, **front_matter):
    write_movie(project / "content/movies/jaws", reviews, title="Jaws", **front_matter)


def paste(project, block):
    path = project / "content/movies/jaws/movie.md"
    write_file(path, path.read_text(encoding="utf-8").removesuffix("---\n") + block + "---\n")


def blocks(report):
    return re.findall(r"^```yaml\n(.*?)^```$", report, re.S | re.M)


def test_nothing_changed(project):
    assert changes().endswith("No changes to films, verdicts, quotes or counts.\n")


def test_what_must_be_judged_comes_first(project):
    jaws(project, PRAISE + BLAME)
    (project / "content/movies/alien").rename(project / "content/movies/aliens")
    report = changes()
    titles = re.findall(r"^### (.*)", report, re.M)
    assert titles[:3] == ["Films added", "Films removed", "Verdicts that flipped"]
    assert "`movies/aliens`: 1 review" in section(report, "Films added")
    assert "`movies/alien`: 1 review" in section(report, "Films removed")
    flip = (
        "**Music**: loved (5 for, 0 against, 0 mixed) → divided (5 for, 6 against, 0 mixed). Cause: content."
    )
    assert flip in report
    assert "- Jaws: content; 6 reviews added" in report
    assert "- Music: CON 0 → 6 (content)" in report
    assert re.search(rf"- Gained, Music CON.*: `{BLAME[0]}` \(review `r6`, content\)", report)


def test_a_flip_offers_the_sentences_that_pushed_it(project):
    jaws(project, [*PRAISE, "The music is lovely.", *BLAME])
    offered = blocks(fold(changes(), "Verdicts, and the sentences behind them").split("**Music**")[1])
    assert [any(sentence in block for sentence in BLAME) for block in offered] == [True, True]


def counted_sentences():
    return {json.loads(line)["sentence"] for line in sitegen("mine").stdout.splitlines()}


def test_the_corrections_in_a_report_work_when_pasted(project):
    jaws(project, PRAISE + BLAME)
    for first in True, False:
        block = blocks(fold(changes(), "Front-page quotes, before and after"))[0]
        assert block.startswith("corrections:") == first
        before = counted_sentences()
        paste(project, block)
        (hidden,) = before - counted_sentences()
        assert hidden in block


@pytest.mark.parametrize("review", ["007", "null", 'a: "b" #1\n```', "侍\u2028x"])
@pytest.mark.parametrize(
    "text", [HOSTILE, "The music is awful " + "and it goes on and on " * 30 + "for ever 😀"]
)
def test_a_correction_works_for_any_id_and_sentence(project, review, text):
    jaws(project, [PRAISE[0], {"id": review, "text": text}])
    (sentence,) = counted_sentences() - {PRAISE[0], "The story is dull."}
    paste(project, *blocks(correction(review, sentence, heading=True)))
    assert counted_sentences() == {PRAISE[0], "The story is dull."}


def test_corrections_are_named_as_the_cause_beside_new_content(project):
    corrections = [
        {"review": "r1", "quote": "music is wonderful", "polarity": "CON"},
        {"review": "r2", "hide": True},
    ]
    jaws(project, [*PRAISE, BLAME[0]], corrections=corrections)
    report = changes()
    assert re.search(
        rf"- Reclassified, Music PRO.* → Music CON: `{PRAISE[0]}` .review `r1`, corrections", report
    )
    assert re.search(rf"- Lost, Music PRO.*: `{PRAISE[1]}` .review `r2`, corrections", report)
    assert "(review `r6`, content)" in report
    assert "- Jaws: content and corrections; 1 review added; 1 review no longer counted (hidden)" in report


def test_an_edit_that_moves_a_sentence_does_not_lose_it(project):
    jaws(project, [f"We went on a Tuesday. {PRAISE[0]}", *PRAISE[1:]])
    report = changes()
    assert "- Jaws: content; 1 review edited" in report
    assert PRAISE[0] not in report


def test_a_model_change_is_named_and_fits_a_comment(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(ROOT / "content/movies/charade-1963", "content/movies/charade")
    for side, method in ("old", "default"), ("new", "nearest"):
        assert sitegen("build", "--out", side, "--method", method).code == 0
        for copy in range(30):
            write_file(
                tmp_path / f"{side}/movies/{copy}/data.json",
                (tmp_path / side / "movies/charade/data.json").read_bytes(),
            )
    report, full = sitegen("diff", "old", "new").stdout, sitegen("diff", "old", "new", "--full").stdout
    assert len(report.encode()) < 65_536 < len(full)
    assert re.findall("<summary>.*", report) == re.findall("<summary>.*", full)
    assert set(re.findall(r"Cause: ([\w ]+)", full)) == {"model"}
    assert "more, which `--full` lists" in report


def test_review_text_and_titles_stay_text(project):
    write_movie(project / "content/movies/jaws", [*PRAISE, HOSTILE], title="<img src=x> *Jaws* @octocat #3")
    page = cmarkgfm.github_flavored_markdown_to_html(changes(), cmarkgfm.Options.CMARK_OPT_UNSAFE)
    assert "&quot;@octocat&quot; #12 `x` &lt;script&gt;" in page
    outside_code = re.sub(r"<code[^>]*>[^<]*</code>", "", page)
    assert not re.search(r"octocat|#\d|script|<a |<img|<em>", outside_code)
    assert outside_code.count("<details>") == outside_code.count("</details>")


def test_withheld_sentences_stay_withheld(project):
    write_file(project / "content/site.toml", "excerpts = 1")
    assert "Cause: settings." in changes()
    commit(project)
    jaws(project, [*PRAISE, f"{BLAME[0]} {BLAME[2]}"])
    report = changes()
    assert (BLAME[0] in report) != (BLAME[2] in report)
    assert "a sentence that the site withholds" in report


def test_folders_and_revisions_give_the_same_report(project):
    shutil.copytree("site", "before")
    (project / "docs").mkdir()
    git(project, "branch", "docs")
    jaws(project, PRAISE + BLAME[:1])
    reports = [changes(), changes("before", "site"), changes("before", "."), changes("docs")]
    commit(project)
    reports.append(changes("HEAD^", "HEAD"))
    assert len({report.split("\n", 1)[1] for report in reports}) == 1
    assert "1 sentence gained" in reports[0]


def test_however_the_site_is_named_it_is_never_compared_with_itself(project, monkeypatch):
    shutil.copytree("site", "elsewhere/site")
    git(project, "branch", "movies")
    jaws(project, PRAISE + BLAME[:1])
    reports = [changes(old, "--site", project / "site") for old in ("main", "elsewhere")]
    monkeypatch.chdir("content")
    reports += [sitegen("diff", "movies", "--site", site).stdout for site in ("../site", project / "site")]
    assert ["1 sentence gained" in report for report in reports] == [True] * 4


def test_the_first_pull_request_has_no_old_site(tmp_path, monkeypatch):
    commit(tmp_path)
    write_content(tmp_path / "films/content", {"amélie": PRAISE})
    monkeypatch.chdir(tmp_path / "films")
    report = changes()
    assert "`main` has no site yet: 1 film added." in report
    assert blocks(fold(report, "Front-page quotes of the new films"))
    commit(tmp_path)
    assert "No changes" in changes()


@pytest.mark.parametrize("damage", [b"", b"<<<<<<< ours", b'{"format": 1, "reviews": [3], "shown": 4}'])
def test_a_damaged_data_file_is_never_taken_for_a_change(project, damage):
    write_file(project / "site/movies/jaws/data.json", damage)
    result = sitegen("diff", "main")
    assert (result.code, result.stdout) == (2, "")
    assert "movies/jaws/data.json" in result.stderr
    commit(project)
    assert "1 film not compared." in changes()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["mian"], "mian: is neither a folder nor a git revision"),
        (["content"], "content: is not a site"),
        (["main", "--site", "public"], "public: there is no such folder"),
        (["main", "HEAD", "--site", "public"], "HEAD: holds no site"),
    ],
)
def test_bad_arguments(project, arguments, message):
    result = sitegen("diff", *arguments)
    assert (result.code, result.stdout) == (2, "")
    assert message in result.stderr
