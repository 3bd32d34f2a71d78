"""Markdown and HTML as the text of a review: plain, but for its quotations and its spoilers."""

import re

from markdown_it import MarkdownIt

from generator.text.marks import plain_spoiler_tags

_MARKDOWN = MarkdownIt("commonmark").enable(["strikethrough", "table"]).disable("code")
# "1984. What a year" is no list.
_MARKDOWN.add_render_rule(
    "list_item_open", lambda _, tokens, n, *__: tokens[n].info and f"{tokens[n].info}. "
)
# What the generators of blogs add to Markdown, and what stands for it. The order matters.
_EXTENSIONS = (
    (r"(?m)^&gt;|&gt;(?=!)", ">"),  # As Reddit's API writes them.
    (r"!&lt;", "!<"),
    ("\0", ""),
    (r"(?s)\{%-? *comment *-?%\}.*?\{%-? *endcomment *-?%\}|\{/\*.*?\*/\}|<!--.*?(?:-->|\Z)", ""),
    (r"(?s)>!(?=\S)(.{1,5000}?)!<", r"<spoiler>\1</spoiler>"),
    (r"\[([^\[\]]*)\]\([/#]s(?:poiler)?(?: \"([^\"]*)\")?\)", r"<spoiler>\1 \2</spoiler>"),
    (r"(?s)\{% *(?:spoiler|details)\w*\([^{}]*%\}(.*?)\{% *end *%\}", r"<spoiler>\1</spoiler>"),
    (r"(?m)^>!", "&gt;!"),
    (r"\{(?:\{[<%]|%-?) *(?:/|end) ?(?:spoiler|details)[^{}]*\}\}?", "</spoiler>"),
    (r"\{(?:\{[<%]|%-?) *(?:spoiler|details)[^{}]*\}\}?", "<spoiler>"),
    (r"\{(?:\{[<%]|%-?) *(?:/|end) ?(?:block)?quote\b[^{}]*\}\}?", "</blockquote>"),
    (r"\{(?:\{[<%]|%-?) *(?:block)?quote\b[^{}]*\}\}?(?=(?s:.*?)(?:/|end) ?(?:block)?quote)", "<blockquote>"),
    (r"\{\{[^{}]{0,2000}\}\}|\{%[^{}]{0,2000}%\}|\{[:#][^{}\n]{0,200}\}|\[\^\w+\]:?", ""),
    (r"(?m)^(?:import .+ from ['\"].+|export (?:const|default) .*)$", ""),
)
_TAGS = (
    (r"(?is)<(figcaption|script|style|iframe|video|svg|summary)\b.*?</\1>", ""),
    (r"(?i)<(/?)details\b[^<>]*>", r"<\1spoiler>"),
    (r"(?i)<(/?)(blockquote|spoiler)\b[^<>]*>", lambda tag: f"<{tag[1]}{tag[2].lower()}>"),
    (r"(?i)</(?:p|div|h\d|ul|ol|li|tr|pre)>|<hr\b[^<>]*>", "\n\n"),
    (r"(?i)<br\b[^<>]*>\n?", "\n"),
    (r"</?(?!spoiler|blockquote)[a-zA-Z][^<>]*>", ""),
    (r"&quot;", '"'),
    (r"&gt;", ">"),
    (r"&amp;(?= )", "&"),
    (r" *\n\s*\n\s*", "\n\n"),
    (r"(?<=<blockquote>)\s+|\s+(?=</blockquote>)", ""),
    (r"(?<=</blockquote>)\s*", "\n\n"),
)


def markdown_to_text(text: str) -> str:
    for pattern, replacement in _EXTENSIONS:
        text = re.sub(pattern, replacement, text)
    return html_to_text(_MARKDOWN.render(text))


def html_to_text(text: str) -> str:
    text = plain_spoiler_tags(text)
    for pattern, replacement in _TAGS:
        text = re.sub(pattern, replacement, text)
    return text.strip()
