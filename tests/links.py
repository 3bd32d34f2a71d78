"""Follow every link and anchor of a built site, and hold every count equal to its list."""

import re
from collections import Counter
from html.parser import HTMLParser
from posixpath import dirname, join, normpath
from urllib.parse import unquote, urlsplit

from tests.helpers import snapshot

_VOID = {"br", "hr", "img", "input", "link", "meta"}


class Page(HTMLParser):
    """A page's links and ids, how many list items each id holds, and which ids a fold hides."""

    def __init__(self, html):
        super().__init__()
        self.links, self.counts, self.problems = [], [], []
        self.ids, self.folded, self.items = set(), set(), Counter()
        self.folded_links = set()
        self.text = ""
        self._open = []
        self.feed(html)
        self.problems += [f"<{tag}> is never closed" for tag, _ in self._open]

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        if attributes.get("rel") != "canonical":
            self.links += [(tag, attributes[name]) for name in ("href", "src") if name in attributes]
        if "count" in attributes.get("class", "").split():
            self.counts.append([attributes["href"], ""])
        in_fold = any(outer == "details" and "open" not in held for outer, held in self._open)
        if in_fold and "href" in attributes:
            self.folded_links.add(attributes["href"])
        if name := attributes.get("id"):
            if name in self.ids:
                self.problems.append(f"the id {name} is used twice")
            self.ids.add(name)
            if in_fold:
                self.folded.add(name)
        for _, held in self._open:
            if "id" in held:
                self.items[held["id"]] += (tag == "li") + int(attributes.get("data-more", 0))
        if tag not in _VOID:
            self._open.append((tag, attributes))

    def handle_endtag(self, tag):
        if not self._open or self._open.pop()[0] != tag:
            self.problems.append(f"</{tag}> closes nothing")

    def handle_data(self, data):
        self.text += data
        if any("count" in held.get("class", "").split() for _, held in self._open):
            self.counts[-1][1] += data


def site_problems(site):
    """All that is wrong with a site, given as a folder or as a dict of its files. Empty if it is sound."""
    files = site if isinstance(site, dict) else snapshot(site)
    pages = {path: Page(data.decode()) for path, data in files.items() if path.endswith(".html")}
    problems = [] if "index.html" in pages else ["there is no index.html"]
    linked = {"index.html", "404.html"}
    for path, page in pages.items():
        problems += [f"{path}: {problem}" for problem in page.problems]
        for tag, url in page.links:
            parts = urlsplit(url)
            if parts.scheme or parts.netloc:
                if url != "data:," and (tag != "a" or parts.scheme not in ("http", "https")):
                    problems.append(f"{path}: <{tag}> reaches for {url}")
                continue
            target = _resolve(path, url)
            linked.add(target)
            if target not in files:
                problems.append(f"{path}: {url} leads nowhere")
            elif parts.fragment and not _lands(parts.fragment, pages[target], url in page.folded_links):
                problems.append(f"{path}: {url} lands on nothing visible")
        for url, label in page.counts:
            target = pages.get(_resolve(path, url))
            listed = target.items[urlsplit(url).fragment] if target else 0
            if listed != int(re.findall(r"\d[\d,]*", label)[-1].replace(",", "")):
                problems.append(f'{path}: "{label}" opens a list of {listed}')
    return problems + [f"{path}: no page links to it" for path in sorted(set(pages) - linked)]


def _lands(fragment, page, from_fold):
    """Only a link that is itself folded may lead into a fold."""
    return fragment in page.ids and (from_fold or fragment not in page.folded)


def _resolve(path, url):
    file = unquote(urlsplit(url).path)
    return normpath(join(dirname(path), file)) if file else path
