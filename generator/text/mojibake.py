"""Text that was once read in the wrong encoding."""

import re

# The first two bytes of a UTF-8 character, read as Windows-1252 or as Mac Roman.
_MOJIBAKE = re.compile("[Â-ÅÌÎ-Ñâãïð][\x80-\xbfŒœŠšŸŽžƒˆ˜–-›€™?]|Ã |‚Ä|√[^\\s\\d]|¬[^\\s]")
_LOST_APOSTROPHE = re.compile(r"(?<=\w)â\?\?(?=(?:[stmd]|ll|re|ve)\b)")
_STILL_DAMAGED = re.compile(r"\ufffd|â[€?]|ð[Ÿ?]|Ã[\x80-\xbf?]")


def repair_encoding(text: str) -> str:
    if text.isascii() or not _MOJIBAKE.search(text):
        return text
    from ftfy import fix_encoding

    # Where bytes became question marks, ftfy has nothing to go on.
    return fix_encoding(_LOST_APOSTROPHE.sub("’", text))


def is_damaged(text: str) -> bool:
    return not text.isascii() and bool(_STILL_DAMAGED.search(text))
