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
