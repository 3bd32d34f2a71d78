"""Say how a few sentences are mined, and why each pair and reason in them is counted or not."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from generator.content.settings import Settings
from generator.mining.appraisal.appraise import APPRAISER, load_appraiser
from generator.mining.calibration import load_calibration
from generator.mining.miner import Miner
from generator.mining.review import mine_with_unsure
from generator.publishing.datafile import rounded
from generator.reasons import Reason
from generator.records import GivenReason, Mined, Movie, Pair, Review
from generator.summary.counting import Counted, count
from generator.summary.evidence import Sentence
from generator.summary.movie import summarise
from generator.summary.topics import class_label
from generator.text.marks import read_marks
from generator.text.parse import Token, parse
from generator.vocabulary import PEOPLE_CLASSES, SetAside
from generator.wording import WHY_SET_ASIDE


def explain(
    miner: Miner, settings: Settings, movie: Movie, others: Mapping[str, Mined], quote: str
) -> Iterator[str]:
    """Lines of text. A quote from one of the film's reviews is read in that review, as a build reads it.

    `others` holds what is known of the film's reviews, by id. They help to name people.
    """
    marked = read_marks(quote)
    review = next((each for each in movie.reviews if marked.text in each.full_text), None)
    if review:
        yield f"In review {review.id} of {movie.film.title}:"
    else:
        review = Review("", marked.text, marked_spoilers=marked.spoilers, quotations=marked.quotations)
        movie = replace(movie, reviews=(*movie.reviews, review))
    text = review.full_text
    mined = rounded(mine_with_unsure(miner, movie.film, text))
    results = {each.id: others.get(each.id, Mined()) for each in movie.reviews} | {review.id: mined}
    counted = count(movie, results, settings.reasons)
    if left_out := _left_out(counted, review.id):
        yield f"Not counted: {left_out}."
    kept = next((each for each in counted.reviews if each.review.id == review.id), None)
    pages = summarise(movie, counted, settings).readings if kept else ()
    shown = next((page.sentences for page in pages if page.review.id == review.id), None)

    start = text.find(marked.text)
    indexes = [i for i, (a, b) in enumerate(mined.sentences) if a < start + len(marked.text) and start < b]
    sentences = [text[slice(*mined.sentences[index])] for index in indexes]
    for index, words, tree in zip(indexes, sentences, parse(sentences, miner.stanza_models), strict=True):
        yield from ("", words, "", *_tree_lines(tree), "")
        sentence = shown[index] if shown else Sentence(review.id, index, "")
        corrected = kept is not None and index in kept.corrected
        yield from _Explanation(miner, settings.reasons, mined, sentence, words, corrected, left_out).lines()


@dataclass(frozen=True, slots=True)
class _Explanation:
    """One sentence: what was mined from it, against what a site would show of it."""

    miner: Miner
    reasons: Mapping[str, Reason]
    mined: Mined
    shown: Sentence
    words: str
    corrected: bool
    left_out: str | None

    def lines(self) -> Iterator[str]:
        yield from self._scores()
        yield from self._pairs()
        yield from self._reasons()

    def _scores(self) -> Iterator[str]:
        shown = self.shown
        folded = (
            "folded"
            if shown.spoiler
            else "not folded, but never quoted"
            if shown.near_spoiler
            else "not folded"
        )
        quoted = "may be quoted" if shown.grade else "never quoted"
        spoils, quotable = self.mined.spoiling[shown.index], self.mined.quotability[shown.index]
        yield f"  Spoiler: probability {spoils:g}" + ("" if self.left_out else f"; {folded}")
        yield f"  Quote: score {quotable:.2f} of 1; {quoted}"

    def _pairs(self) -> Iterator[str]:
        found = [pair for pair in self.mined.pairs if pair.sentence == self.shown.index]
        for pair in self.shown.pairs:
            yield self._counted(self._pair(pair))
        for pair in found:
            if not any(_same(pair, other) for other in self.shown.pairs):
                yield f"  {self._pair(pair)}\n    not counted: {self._against_pair(pair)}"
        if not found and not self.shown.pairs:
            yield f"  No pair: {_no_pair(self.words, self.shown.index in self.mined.extract)}."

    def _reasons(self) -> Iterator[str]:
        for given in self.shown.reasons:
            yield self._counted(self._reason(given))
        counting = {given.reason for given in self.shown.reasons}
        for given in self.mined.reasons:
            if given.sentence == self.shown.index and given.reason not in counting:
                yield f"  {self._reason(given)}\n    not counted: {self._against_reason(given)}"

    def _counted(self, what: str) -> str:
        return f"  {what}\n    counted{', after a correction' if self.corrected else ''}"

    def _pair(self, pair: Pair) -> str:
        feature = f'"{self.words[slice(*pair.feature)]}"' if pair.feature else "(unnamed)"
        who = f", {pair.person or 'nobody named'}" if pair.feature_class in PEOPLE_CLASSES else ""
        return (
            f"{class_label(pair.feature_class)} ({pair.feature_class}) {pair.polarity}{who}: "
            f'{feature} is judged "{self.words[slice(*pair.opinion)]}", probability {pair.probability:.2f}'
        )

    def _reason(self, given: GivenReason) -> str:
        reason = self.reasons.get(given.reason)
        what = f'"{reason.label}" ({reason.id}) {reason.side}' if reason else f"({given.reason})"
        return f"Reason {', '.join([what, *given.people])}: probability {given.probability:.2f}"

    def _against_pair(self, pair: Pair) -> str:
        if pair.set_aside == SetAside.OTHER_HOLDER:
            return f"said by: {self.words[slice(*pair.holder)] if pair.holder else 'someone else'}"
        if pair.set_aside == SetAside.UNSURE:
            return f"too unsure; pairs count from {load_calibration(self.miner.encoder_folder).threshold:.2f}"
        return self._against(pair.set_aside)

    def _against_reason(self, given: GivenReason) -> str:
        if given.reason not in self.reasons:
            return "site.toml hides this reason"
        if given.set_aside == SetAside.UNSURE:
            return f"too unsure; reasons count from {load_appraiser(APPRAISER)[1].threshold:.2f}"
        return self._against(given.set_aside)

    def _against(self, set_aside: SetAside | None) -> str:
        if set_aside:
            return WHY_SET_ASIDE[set_aside]
        return self.left_out or (
            "a correction rules it out" if self.corrected else "it stands in a quotation"
        )


def _left_out(counted: Counted, review: str) -> str | None:
    causes = {
        "a correction hides the review": counted.hidden,
        "the review is a copy of another": counted.duplicates,
        "the review is not in English": counted.not_english,
    }
    return next((cause for cause, reviews in causes.items() if review in reviews), None)


def _tree_lines(tree: Sequence[Token]) -> Iterator[str]:
    width = max(len(token.text) for token in tree)
    for token in tree:
        head = "" if token.head is None else f" of {tree[token.head].text}"
        yield f"  {token.text:{width}}  {token.xpos:5} {token.relation}{head}"


def _same(one: Pair, other: Pair) -> bool:
    return replace(one, person=None) == replace(other, person=None)


def _no_pair(sentence: str, in_extract: bool) -> str:
    if sentence.endswith("?"):
        return "it reads as a sincere question"
    return "no judgement of the film was found" if in_extract else "it reads as plot or plain fact"
