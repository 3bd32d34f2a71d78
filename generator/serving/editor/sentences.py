"""A sentence that a page asks about, with the corrections that it has."""

from dataclasses import dataclass

from generator.errors import InputError
from generator.records import Pair
from generator.rulings import Correction
from generator.serving.drafts import Draft
from generator.serving.editor.requests import OnSentence
from generator.summary.corrections import Opinion
from generator.summary.counting import CountedReview
from generator.summary.quoting import find_words, quote_for, touches


@dataclass(frozen=True, slots=True)
class Target:
    counted: CountedReview
    index: int

    @classmethod
    def of(cls, draft: Draft, asked: OnSentence) -> "Target":
        counted = draft.review(asked.review)
        if asked.index >= len(counted.mined.sentences):
            raise InputError("This sentence has left its review.")
        return cls(counted, asked.index)

    @property
    def text(self) -> str:
        return self.counted.sentence(self.index)

    @property
    def naming(self) -> dict[str, object]:
        """The keys by which an entry names it."""
        return {"review": self.counted.review.id, "quote": quote_for(self.text)}

    @property
    def opinions(self) -> list[Opinion]:
        return [each for each in self.counted.opinions if each.pair.sentence == self.index]

    @property
    def pairs(self) -> list[Pair]:
        """Those that count."""
        return [each.pair for each in self.opinions if not each.pair.set_aside]

    @property
    def rulings(self) -> list[Correction]:
        return list(dict.fromkeys(self.counted.rulings.get(self.index, ())))

    def opinion(self, number: int) -> Opinion:
        if number >= len(self.opinions):
            raise InputError("This opinion has left its sentence.")
        return self.opinions[number]

    def owns(self, ruling: Correction) -> bool:
        """Whether the correction is about this sentence, and no other but its repeats."""
        others = (index for index, group in self.counted.rulings.items() if ruling in group)
        return ruling.quote == self.naming["quote"] or set(others) == {self.index}

    def words_of(self, pair: Pair) -> tuple[str, int]:
        """The pair's words that pick the fewest of the sentence's opinions, and how many they pick."""
        text, sentences = self.counted.review.full_text, self.counted.mined.sentences

        def picked(words: str) -> int:
            places = find_words(words, text, sentences[self.index])
            # Those that a correction hides are picked as well, but nobody sees that.
            return sum(touches(places, each.pair, sentences) for each in self.opinions)

        opinion, feature = (
            quote_for(self.text[slice(*span)]) for span in (pair.opinion, pair.feature or pair.opinion)
        )
        # In "Lee and Reed are stiff and dull" no word is one pair's alone, but "Lee" parts the people.
        choices = [opinion] if picked(opinion) == 1 else [feature, opinion]
        words = min(filter(picked, choices), key=picked, default=quote_for(self.text))
        return words, picked(words)
