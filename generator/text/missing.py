"""How exports, spreadsheets and data frames write that there is no value."""

_NO_VALUE = frozenset(
    ("", "null", "none", "nil", "nan", "nat", "na", "n/a", "n.a.", "#n/a", "<na>", "\\n", "undefined")
)


def is_no_value(text: str) -> bool:
    return text.strip().lower() in _NO_VALUE or not text.strip().strip("-–—?")
