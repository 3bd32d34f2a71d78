import pytest

from generator.content.settings import Settings, read_settings
from generator.errors import InputError
from tests.helpers import write_file


def test_the_file_is_optional(tmp_path):
    assert read_settings(tmp_path) == Settings()


def test_settings_are_read_as_people_type_them(tmp_path):
    (tmp_path / "encoder").mkdir()
    lines = [
        "\ufeffTitle = 1941",
        'base-url = "https://example.org/films"',
        'excerpts = "3"',
        "authors = true",
        'method = "Paper"',
        'model = "encoder"',
    ]
    write_file(tmp_path / "site.toml", "\r\n".join(lines))
    assert read_settings(tmp_path) == Settings(
        title="1941",
        base_url="https://example.org/films/",
        excerpts=3,
        authors=True,
        method="paper",
        model=(tmp_path / "encoder").resolve(),
    )


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ("title = My site", "broken TOML"),
        ('title = "Unclosed', "broken TOML"),
        ("excerpt = 3", 'Did you mean "excerpts"'),
        ("[site]\nexcerpts = 3", "not read under"),
        ("excerpts = true", "how many sentences"),
        ("excerpts = -1", "whole number"),
        ('base_url = "example.org"', "https://"),
        ('method = "best"', "default, paper, nearest"),
        ('model = "nowhere"', "no folder"),
    ],
)
def test_a_bad_setting_is_refused_with_its_line(tmp_path, setting, cause):
    write_file(tmp_path / "site.toml", f'# Mine\nnotice = "Hello"\n{setting}\n')
    with pytest.raises(InputError, match=cause) as refusal:
        read_settings(tmp_path)
    assert (refusal.value.path.name, refusal.value.line) == ("site.toml", 3)


def test_reasons_are_renamed_and_hidden(tmp_path):
    write_file(tmp_path / "site.toml", '[Reasons]\nSlow = "Takes its time"\noffensive = false')
    reasons = read_settings(tmp_path).reasons
    assert (reasons["slow"].label, Settings().reasons.keys() - reasons.keys()) == (
        "Takes its time",
        {"offensive"},
    )


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("snippets = 3", ':1: there is no setting "snippets"'),
        ("[extra]\nx = 1", r":1: settings are not read under \[extra\]"),
        ("[reasons]\nslwo = false", ':2: there is no reason "slwo". Did you mean "slow"'),
        ("[reasons]\nslow = 3", ":2: give"),
        ("[reasons]\nslow = false\nexcerpts = 3", ":3: .* Move it above"),
    ],
)
def test_unknown_keys_are_refused(tmp_path, text, words):
    write_file(tmp_path / "site.toml", text)
    with pytest.raises(InputError, match=words):
        read_settings(tmp_path)
