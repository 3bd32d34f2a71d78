import csv
import io
import json

import pytest

from generator.content.movies import movie_folders, read_movie
from tests.helpers import sitegen, snapshot, write_file


class Project:
    """A folder of exports beside a content folder."""

    def __init__(self, root):
        self.root, self.content = root, root / "content"

    def file(self, name, data):
        return write_file(self.root / name, data)

    def csv(self, name, header, *rows):
        text = io.StringIO()
        csv.writer(text).writerows([header.split(","), *rows])
        return self.file(name, text.getvalue())

    def json(self, name, value):
        return self.file(name, json.dumps(value, indent=1))

    def jsonl(self, name, *rows):
        return self.file(name, "".join(json.dumps(row) + "\n" for row in rows))

    def imports(self, *arguments):
        result = sitegen("import", *arguments, "--content", self.content)
        assert result.code == 0, result.stderr
        return result.stdout

    def refuses(self, *arguments):
        before = self.snapshot()
        result = sitegen("import", *arguments, "--content", self.content)
        assert result.code == 2, result.stdout
        assert self.snapshot() == before
        return result.stderr

    def snapshot(self):
        return snapshot(self.content)

    def movies(self):
        """As a build reads them."""
        return {movie.slug: movie for movie in map(read_movie, movie_folders(self.content))}

    def reviews(self, *fields):
        """The slug and these fields of every review, in order of slug and text."""
        return [
            (
                slug,
                *(str(value) if name == "date" else value for name in fields for value in [getattr(r, name)]),
            )
            for slug, movie in self.movies().items()
            for r in sorted(movie.reviews, key=lambda review: review.text)
        ]


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)
