import pytest

from generator.mining.paper.paths import link
from generator.text.parse import Token


def tree(written):
    """From "word/TAG/head/relation" for each word, with heads counted from 1."""
    tokens, start = [], 0
    for word, tag, head, relation in (each.split("/") for each in written.split()):
        tokens.append(
            Token(
                start, start + len(word), word, word, "", tag, int(head) - 1 if int(head) else None, relation
            )
        )
        start += len(word) + 1
    return tokens


def span(tokens, words):
    chosen = [token for token in tokens if token.text in words.split()]
    return chosen[0].start, chosen[-1].end


@pytest.mark.parametrize(
    ("written", "feature", "opinion", "path", "negations"),
    [
        ("dull/JJ/2/amod songs/NNS/0/root", "songs", "dull", "NN amod JJ", []),
        (
            "special/JJ/2/amod effects/NNS/5/nsubj are/VBP/5/cop not/RB/5/advmod good/JJ/0/root",
            "special effects",
            "good",
            "NN nsubj JJ",
            ["RB advmod JJ (opinion)"],
        ),
        (
            "it/PRP/2/nsubj has/VBZ/0/root no/DT/5/det good/JJ/5/amod songs/NNS/2/obj",
            "it",
            "good",
            "PR nsubj VB obj NN amod JJ",
            ["DT det NN (between)"],
        ),
        ("it/PRP/4/nsubj not/RB/4/advmod only/RB/4/advmod good/JJ/0/root", "it", "good", "PR nsubj JJ", []),
    ],
)
def test_paths(written, feature, opinion, path, negations):
    tokens = tree(written)
    joined = link(tokens, span(tokens, feature), span(tokens, opinion))
    assert (joined.path, [way for way, _ in joined.negations]) == (path, negations)
