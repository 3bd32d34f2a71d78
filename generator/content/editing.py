"""Change the front matter of a file that people also edit by hand."""

import codecs
import io
import re
from collections.abc import Mapping
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, YAMLError
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.nodes import ScalarNode
from ruamel.yaml.resolver import VersionedResolver
from ruamel.yaml.scalarstring import DoubleQuotedScalarString

from generator.content.fields import plain_key
from generator.content.frontmatter import split_front_matter
from generator.content.textfile import read_text, reading
from generator.errors import InputError

_PLAIN = re.compile(r"[^\W\d_][\w .'’()/&·!-]*(?<! )")
_TYPED_BY_YAML = re.compile("y|n|yes|no|true|false|on|off|null", re.I)
_NOTHING = ("", "~", "null")


class FrontMatterEditor:
    """Lines that no change touches keep their bytes, as do the body, the line ends and a byte-order mark.

    Values are text, whole numbers, booleans, and lists and mappings of those, which are written on one line.
    """

    def __init__(self, path: Path) -> None:
        self._path, self._whole = path, read_text(path)
        with reading(path):
            self._raw = path.read_bytes()
        try:
            self._front = split_front_matter(self._whole)[0]
            self._values = _yaml().load(self._front.replace("\xa0", " "))
        except (ValueError, YAMLError):
            self._values = None
        if not isinstance(self._values, CommentedMap):
            raise InputError("its front matter cannot be edited. Write each key once, on its own line.", path)
        self._unchanged = self._dumped()

    def set(self, key: str, value: object, after: str = "") -> None:
        """A new key goes below `after` if that is there, and else last."""
        keys = list(self._values)
        if key_in(self._values, key) not in keys and (above := key_in(self._values, after)) in keys:
            self._values.insert(keys.index(above) + 1, key, _node(value))
        else:
            self._values[key_in(self._values, key)] = _node(value)

    def items(self, key: str) -> list[Any]:
        """The list under a key, in the order in which `Fields` reads it. Scalars are the text as typed."""
        value = self._values.get(key_in(self._values, key))
        return [item for item in (value if isinstance(value, list) else [value]) if not _is_nothing(item)]

    def append(self, key: str, item: object) -> None:
        self._list(key).append(_node(item))

    def update(self, key: str, index: int, fields: Mapping[str, object]) -> None:
        """Set fields of the mapping that is `items(key)[index]`."""
        item = self.items(key)[index]
        for name, value in fields.items():
            item[key_in(item, name)] = _node(value)

    def remove(self, key: str, index: int) -> None:
        """Remove `items(key)[index]`, and the key with its last item."""
        item, listed = self.items(key)[index], self._list(key)
        del listed[next(n for n, other in enumerate(listed) if other is item)]
        if not listed:
            del self._values[key_in(self._values, key)]

    def result(self) -> bytes:
        """The whole file as it is to be written."""
        changed = self._dumped()
        front = _transplanted(self._front, self._unchanged, changed)
        try:
            is_sound = _yaml().load(front.replace("\xa0", " ")) == _yaml().load(changed)
        except YAMLError:
            is_sound = False
        text = self._whole.replace(self._front, front if is_sound else changed, 1)
        mark = codecs.BOM_UTF8 if self._raw.startswith(codecs.BOM_UTF8) else b""
        return mark + (text.replace("\n", "\r\n") if b"\r\n" in self._raw else text).encode()

    def _list(self, key: str) -> list[Any]:
        value = self._values.get(key := key_in(self._values, key))
        if not isinstance(value, list) or not value:
            self._values[key] = value = CommentedSeq(self.items(key))
        return value

    def _dumped(self) -> str:
        _yaml().dump(self._values, stream := io.StringIO())
        return stream.getvalue()


def key_in(mapping: Mapping[Any, Any], key: str) -> str:
    """The key as this mapping spells it."""
    return next((written for written in mapping if plain_key(str(written)) == key), key)


def needs_quotes(text: str) -> bool:
    """Whether some reader of YAML would take the bare text for something else."""
    return not _PLAIN.fullmatch(text) or bool(_TYPED_BY_YAML.fullmatch(text))


class _AllText(VersionedResolver):
    """YAML's own typing would write the id 007 back as 7."""

    def resolve(self, kind: Any, value: Any, implicit: Any) -> Any:
        is_text = kind is ScalarNode and value != ""
        return self.DEFAULT_SCALAR_TAG if is_text else super().resolve(kind, value, implicit)


def _yaml() -> YAML:
    yaml = YAML()
    yaml.Resolver, yaml.preserve_quotes, yaml.width = _AllText, True, 1_000_000
    yaml.indent(sequence=4, offset=2)
    return yaml


def _node(value: object) -> object:
    if isinstance(value, str):
        return DoubleQuotedScalarString(value) if needs_quotes(value) else str(value)
    node: CommentedMap | CommentedSeq
    if isinstance(value, Mapping):
        node = CommentedMap((key, _node(inner)) for key, inner in value.items())
    elif isinstance(value, list | tuple):
        node = CommentedSeq(map(_node, value))
    else:
        return str(value).lower()
    node.fa.set_flow_style()
    return node


def _is_nothing(value: object) -> bool:
    return value is None or (type(value) is str and value in _NOTHING)


def _transplanted(typed: str, unchanged: str, changed: str) -> str:
    """Make in `typed` the changes between two dumps: ruamel.yaml alone would also tidy other lines."""
    ours, before, after = (text.splitlines(keepends=True) for text in (typed, unchanged, changed))
    dumps, types = (["".join(line.split()) for line in lines] for lines in (before, ours))
    as_typed = [""] * len(before)
    for kind, start, end, first, last in SequenceMatcher(None, dumps, types, autojunk=False).get_opcodes():
        if kind == "equal" or end - start == last - first:
            as_typed[start:end] = ours[first:last]
        else:  # Such as a list that was typed over several lines, and is dumped on one.
            as_typed[start if end > start else max(start - 1, 0)] += "".join(ours[first:last])
    lines: list[str] = []
    margins: dict[str, str] = {}
    for kind, start, end, first, last in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
        for dumped, line in zip(before[start:end], as_typed[start:end], strict=True):
            if line.strip() and not line.lstrip().startswith("#"):
                margins = {old: new for old, new in margins.items() if old < _margin(dumped)}
                margins[_margin(dumped)] = _margin(line)
        new = (margins.get(_margin(line), _margin(line)) + line.lstrip(" ") for line in after[first:last])
        lines += as_typed[start:end] if kind == "equal" else new
    return "".join(lines)


def _margin(line: str) -> str:
    return line[: len(line) - len(line.lstrip(" "))]
