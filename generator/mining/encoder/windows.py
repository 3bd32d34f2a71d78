"""Cut a review into windows of whole sentences, and turn a window into the encoder's inputs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from generator.mining.encoder.layout import MARKS
from generator.mining.encoder.spelling import respelt
from generator.people.cast import Mention, cast_of
from generator.records import Film, Span
from generator.text.sentences import split_words
from generator.vocabulary import ROLES

WINDOW_SLOTS = 200
_MOST_PIECES = 512
_BIT = {mark: 1 << index for index, mark in enumerate(MARKS)}
_NAMING = sum(_BIT[mark] for mark in (*ROLES, "character", "title"))


@dataclass(frozen=True, slots=True)
class Window:
    """Each tuple but `closes` has an item a slot. The opening and closing slots have empty words."""

    first_sentence: int
    closes: tuple[int, ...]
    """The closing slot of each sentence."""
    words: tuple[str, ...]
    """Respelt, and with the space before each, if it has one."""
    spans: tuple[Span, ...]
    marks: tuple[int, ...]

    def sentences(self) -> Iterator[tuple[int, range]]:
        """Each sentence's index in the review, with its slots, the closing one last."""
        for offset, (before, close) in enumerate(zip((0, *self.closes), self.closes, strict=False)):
            yield self.first_sentence + offset, range(before + 1, close + 1)


def cut_windows(film: Film, text: str, sentences: Sequence[Span], slots: int = WINDOW_SLOTS) -> list[Window]:
    """Windows of about equal length, so that the last sentences are not left without context."""
    words = [split_words(text, sentence) for sentence in sentences]
    left = sum(len(sentence) + 1 for sentence in words)
    windows, first = [], 0
    while first < len(sentences):
        share = left / -(-left // slots)
        end, size = first + 1, len(words[first]) + 1
        while end < len(sentences) and size + (len(words[end]) + 1) / 2 <= share:
            end, size = end + 1, size + len(words[end]) + 1
        windows.append(_window(film, text, first, words[first:end]))
        first, left = end, left - size
    return windows


def _window(film: Film, text: str, first: int, sentences: list[list[Span]]) -> Window:
    everywhere = _BIT["credited"] if film.people else 0
    words, spans, closes = [""], [(0, 0)], []
    marks = [everywhere | (0 if first else _BIT["opening"])]
    for sentence in sentences:
        extent = sentence[0][0], sentence[-1][1]
        mentions = cast_of(film).find(text, extent, doubtful=True)
        for start, end in sentence:
            word, before = text[start:end], text[start - 1] if start else "\n"
            mark = everywhere | (_BIT["line"] if before == "\n" else 0)
            if word[0].isupper():
                mark |= _BIT["capital"] | (_BIT["shouted"] if len(word) > 1 and word.isupper() else 0)
            for mention in mentions:
                if mention.span[0] <= start < mention.span[1]:
                    mark |= _mention_marks(mention)
            if not mark & _NAMING:
                word = respelt(word)
            words.append(" " + word if before.isspace() else word)
            spans.append((start, end))
            marks.append(mark)
        closes.append(len(words))
        words.append("")
        spans.append((extent[1], extent[1]))
        marks.append(everywhere)
    return Window(first, tuple(closes), tuple(words), tuple(spans), tuple(marks))


def _mention_marks(mention: Mention) -> int:
    marks = {person.role for person in mention.people}
    flags = {"character": mention.players, "title": mention.title, "doubtful": mention.doubtful}
    return sum(_BIT[mark] for mark in marks | {mark for mark, is_set in flags.items() if is_set})


class Vocabulary:
    """A model's word pieces. Words are split one by one, so that any two models agree on the slots."""

    def __init__(self, folder: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        self._open, self._close = self._tokenizer.encode("").ids
        self._pieces = lru_cache(maxsize=1 << 16)(self._split)

    def _split(self, word: str) -> list[int]:
        return self._tokenizer.encode(word, add_special_tokens=False).ids[:8] or [self._close]

    def inputs(self, window: Window) -> dict[str, np.ndarray]:
        """`pieces` and `marks` go by piece; `slots` (each one's first piece) and `closes` go by slot."""
        words = [[self._open], *map(self._pieces, window.words[1:])]
        if sum(map(len, words)) > _MOST_PIECES:
            words = [pieces[: _MOST_PIECES // len(words)] for pieces in words]
        lengths = np.array([len(pieces) for pieces in words])
        marks = (np.array(window.marks)[:, None] >> np.arange(len(MARKS))) & 1
        return {
            "pieces": np.array([piece for pieces in words for piece in pieces], np.int64),
            "marks": marks.astype(np.uint8).repeat(lengths, axis=0),
            "slots": (lengths.cumsum() - lengths).astype(np.int64),
            "closes": np.array((0, *window.closes), np.int64).repeat(np.diff((-1, 0, *window.closes))),
        }
