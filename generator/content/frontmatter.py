"""Markdown files that start with YAML between two lines of dashes."""

import re
from pathlib import Path

import yaml

from generator.content.fields import Fields
from generator.content.textfile import read_text
from generator.errors import InputError

_OPENING = re.compile(r"\s*---+[ \t]*(?:\n|$)")
_CLOSING = re.compile(r"^(?:---+|\.\.\.)[ \t]*$\n?", re.M)
_NUMBER_SIGN = re.compile(
    r"^[ -]*(?:title|name|character|headline|quote): +[^\s\"'#][^#\n]* #\d", re.I | re.M
)
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_QUOTE_IT = 'Indent with spaces, and quote text that has a colon or starts with a symbol: "Alien: Covenant".'


def read_front_matter(path: Path) -> tuple[Fields, str]:
    """The front matter, which may be empty, and the body.

    Every scalar stays the text that was typed: YAML's own typing would turn the titles 1941 and No
    into a number and a boolean, and the id 007 into 7.
    """
    text = read_text(path)
    try:
        front, body = split_front_matter(text)
    except ValueError as error:
        raise InputError(str(error), path, 1) from None
    lines_above = text.count("\n", 0, opening.end()) if (opening := _OPENING.match(text)) else 0
    # Text pasted from the web may be indented with no-break spaces.
    return _parse("\n" * lines_above + front.replace("\xa0", " "), path), body


def split_front_matter(text: str) -> tuple[str, str]:
    if not (opening := _OPENING.match(text)):
        return "", text
    if not (closing := _CLOSING.search(text, opening.end())):
        raise ValueError("the front matter never ends. Add a line with --- after it.")
    return text[opening.end() : closing.start()], text[closing.end() :]


def _parse(front: str, path: Path) -> Fields:
    if cut := _NUMBER_SIGN.search(front):
        problem = 'YAML takes what follows the # for a comment. Put the text in quotes: "Public Hero #1".'
        raise InputError(problem, path, front.count("\n", 0, cut.start()) + 1)
    try:
        root = yaml.compose(front, Loader=_LOADER)
        fields = _value(root, path, {}) if root else Fields((), path, 1)
    except yaml.MarkedYAMLError as error:
        # An unclosed quote or bracket is noticed only later, so the place where it opened says more.
        unclosed = error.context and ("flow" in error.context or "scanning" in error.context)
        mark = error.context_mark if unclosed else error.problem_mark
        raise InputError(
            f"broken YAML ({error.problem}). {_QUOTE_IT}", path, mark.line + 1 if mark else 1
        ) from None
    except yaml.reader.ReaderError as error:
        line = front.count("\n", 0, front.find(chr(error.character))) + 1
        raise InputError("holds a control character. Remove it.", path, line) from None
    except RecursionError:
        raise InputError("the front matter is nested too deeply. Flatten it.", path, 1) from None
    if not isinstance(fields, Fields):
        problem = "the front matter must be lines of key, colon, space and value, such as: title: Jaws"
        raise InputError(problem, path, root.start_mark.line + 1 if root else 1)
    return fields


def _value(node: yaml.Node, path: Path, seen: dict[yaml.Node, object]) -> object:
    """`seen` lets aliases share one value, so that they cannot multiply the work."""
    line = node.start_mark.line + 1
    if isinstance(node, yaml.ScalarNode):
        if node.tag.startswith("!"):
            raise InputError(f"YAML takes a leading ! for a tag. {_QUOTE_IT}", path, line)
        return None if not node.style and node.value in ("", "~", "null") else node.value
    if node not in seen:
        if isinstance(node, yaml.SequenceNode):
            seen[node] = [_value(item, path, seen) for item in node.value]
        elif isinstance(node, yaml.MappingNode):
            keyed = [(key, value) for key, value in node.value if isinstance(key, yaml.ScalarNode)]
            if node.flow_style and any(_lacks_colon(key, value) for key, value in keyed):
                problem = 'a comma cuts a value short here. Put the value in quotes: "Robert Downey, Jr."'
                raise InputError(problem, path, line)
            items = [(key.value, _value(value, path, seen)) for key, value in keyed]
            lines = {key.value: key.start_mark.line + 1 for key, _ in keyed}
            seen[node] = Fields(items, path, line, lines)
    return seen[node]


def _lacks_colon(key: yaml.Node, value: yaml.Node) -> bool:
    """As "Jr." does in {name: Robert Downey, Jr., role: actor}."""
    return value.value == "" and value.start_mark.index == key.end_mark.index
