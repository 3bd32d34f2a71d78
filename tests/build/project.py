"""A content folder beside its site."""

import json
from dataclasses import dataclass
from pathlib import Path

from tests.helpers import sitegen, snapshot, write_content

JAWS = [
    "The music is wonderful from the first note to the last. I saw it on a ferry in the rain.",
    "What a great film this is, and the music is superb too.",
    "Robert Shaw is brilliant as the old captain. The special effects are terrible, though.",
    "The story is boring and the dialogue is awful for most of the second hour.",
    "I loved this movie when I was small, and the score is still excellent today.",
    "The soundtrack is beautiful, but the acting is poor in the town scenes.",
    "The music is great. The photography is stunning whenever they are out at sea.",
]
ALIEN = ["The special effects are amazing even now.", "A terrible script sinks the whole thing for me."]


def write_two_films(content):
    jaws = {"reviews": JAWS, "year": 1975, "people": [{"name": "Robert Shaw", "role": "actor"}]}
    alien = {"reviews": ALIEN, "people": [{"name": "Ridley Scott", "role": "director"}]}
    return write_content(content, {"jaws": jaws, "alien": alien})


@dataclass(frozen=True)
class Project:
    root: Path

    @property
    def content(self):
        return self.root / "content"

    @property
    def site(self):
        return self.root / "site"

    def build(self, *options):
        return sitegen("build", self.content, "--out", self.site, *options)

    def built_afresh(self, *options):
        """The bytes of a build into an empty folder."""
        result = sitegen("build", self.content, "--out", self.root / "afresh", *options)
        assert result.code == 0, result.stderr
        return snapshot(self.root / "afresh")

    def add_review(self, slug, **row):
        with (self.content / "movies" / slug / "reviews.jsonl").open("a", encoding="utf-8") as file:
            file.write(json.dumps(row) + "\n")

    def edit(self, path, old, new):
        text = (self.root / path).read_bytes().decode()
        assert old in text
        (self.root / path).write_bytes(text.replace(old, new, 1).encode())

    def state(self):
        """Differs if any file of the site was so much as written again."""
        stats = {path: path.lstat() for path in self.site.rglob("*") if not path.is_dir()}
        return {path: (stat.st_ino, stat.st_mtime_ns, stat.st_size) for path, stat in stats.items()}
