"""Cut a review into the stretches that its page shows, folds or sets off."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from generator.summary.evidence import Sentence

_LEAST_FOLDED_SENTENCES = 2
_LEAST_FOLDED_CHARACTERS = 200
"""A fold that hides less of the plot takes more room than it saves."""

Paragraph = tuple[tuple[str, Sentence], ...]
"""Sentences, each with the white space before it."""


class Passage(NamedTuple):
    """Whole paragraphs, or a piece of one, that are shown or folded together."""

    paragraphs: tuple[Paragraph, ...]
    plot: bool = False
    spoiler: bool = False
    quotation: bool = False
    runs_on: bool = False
    """Its paragraph goes on in the next passage."""


def cut_passages(spaced: Sequence[tuple[str, Sentence]], extract: frozenset[int]) -> tuple[Passage, ...]:
    """What lies outside the `extract` of opinions is folded as plot; with an empty one, nothing is."""
    passages: list[Passage] = []
    was_whole = False
    for plot, run in _plot_runs(spaced, extract):
        for paragraph in _paragraphs(run):
            pieces = list(_pieces(paragraph, plot))
            whole = len(pieces) == 1
            if whole and was_whole and passages[-1][1:] == pieces[0][1:]:
                passages[-1] = passages[-1]._replace(paragraphs=(*passages[-1].paragraphs, paragraph))
            else:
                passages += pieces
            was_whole = whole
    return tuple(_one_fold_for_plot(passages))


def _plot_runs(
    spaced: Sequence[tuple[str, Sentence]], extract: frozenset[int]
) -> list[tuple[bool, list[tuple[str, Sentence]]]]:
    """Evidence is never folded as plot, so a link to it lands on visible text."""

    def retells(item: tuple[str, Sentence]) -> bool:
        return bool(extract) and not (item[1].index in extract or item[1].is_evidence or item[1].quotation)

    runs: list[tuple[bool, list[tuple[str, Sentence]]]] = []
    for plot, group in groupby(spaced, key=retells):
        run = list(group)
        long = sum(len(each.text) for _, each in run) >= _LEAST_FOLDED_CHARACTERS
        folded = plot and long and len(run) >= _LEAST_FOLDED_SENTENCES
        if runs and not folded and not runs[-1][0]:
            runs[-1][1].extend(run)
        else:
            runs.append((folded, run))
    return runs


def _paragraphs(run: Sequence[tuple[str, Sentence]]) -> list[Paragraph]:
    paragraphs: list[list[tuple[str, Sentence]]] = []
    for gap, sentence in run:
        if not paragraphs or "\n\n" in gap or sentence.quotation != paragraphs[-1][-1][1].quotation:
            paragraphs.append([("", sentence)])
        else:
            paragraphs[-1].append((gap, sentence))
    return list(map(tuple, paragraphs))


def _pieces(paragraph: Paragraph, plot: bool) -> Iterator[Passage]:
    """A paragraph cut at the edges of its spoilers. Plot and quotations are folded whole."""
    quotation = paragraph[0][1].quotation
    if plot or quotation:
        yield Passage((paragraph,), plot, any(each.spoiler for _, each in paragraph), quotation)
        return
    runs = [(spoiler, tuple(run)) for spoiler, run in groupby(paragraph, lambda item: item[1].spoiler)]
    for place, (spoiler, run) in enumerate(runs, 1):
        yield Passage((run,), spoiler=spoiler, runs_on=place < len(runs))


def _one_fold_for_plot(passages: Sequence[Passage]) -> Iterator[Passage]:
    for plot, group in groupby(passages, lambda passage: passage.plot):
        run = list(group)
        if plot:
            paragraphs = tuple(paragraph for passage in run for paragraph in passage.paragraphs)
            yield Passage(paragraphs, plot=True, spoiler=any(passage.spoiler for passage in run))
        else:
            yield from run
