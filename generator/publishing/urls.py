"""Where everything lives on the site. Every path depends on its own subject alone, so none ever moves."""

from functools import lru_cache
from urllib.parse import quote

from generator.hashing import digest
from generator.text.slugs import slugify, tag_slug

GENERATOR_TAG = '<meta name="generator" content="sitegen">'
"""Marks the pages that a build owns."""


def movie_path(slug: str, file: str = "index.html") -> str:
    """A file of a film, from the site's root."""
    return f"movies/{slug}/{file}"


def person_path(slug: str) -> str:
    """A person's page, from the site's root."""
    return f"people/{slug}/index.html"


def evidence_file(key: str) -> str:
    """A topic's lists, from the film's folder."""
    return f"evidence/{key}.html"


def reason_file(reason_id: str, topic: str = "") -> str:
    """A reason's list, from the film's folder; with the key of a person's topic, as it is said of them."""
    return evidence_file(f"{topic}_{reason_id}") if topic else f"reasons/{reason_id}.html"


def shared_reason_path(reason_id: str) -> str:
    """The films that earn a reason, from the site's root."""
    return f"reasons/{reason_id}.html"


def tag_path(tag: str) -> str:
    """The films with a tag, from the site's root."""
    return f"tags/{tag_slug(tag)}.html"


@lru_cache(maxsize=1 << 12)
def review_file(review_id: str) -> str:
    """A review's page, from the film's folder. An id may be any string, and no slug holds an underscore."""
    name = slugify(review_id)
    if name != review_id:
        name += "_" + digest(review_id)
    return f"reviews/{name}.html"


def sentence_link(review_id: str, index: int) -> str:
    """A sentence's place in its review, from the film's folder."""
    return f"{review_file(review_id)}#s{index}"


def link(path: str) -> str:
    """A path as it stands in a URL: a film's folder may be named anything."""
    return quote(path)


def root_of(path: str) -> str:
    """The way from a page back to the site's root."""
    return "../" * path.count("/")


def public_url(base_url: str, path: str) -> str:
    """The address by which others should know a page."""
    folder, _, name = path.rpartition("/")
    return base_url + link(f"{folder}/".lstrip("/") if name == "index.html" else path)
