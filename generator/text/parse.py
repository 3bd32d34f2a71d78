"""Tags, lemmas and dependency parses. The only module that imports Stanza, and only once it is called."""

import codecs
import gc
import re
import sys
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from generator.errors import InputError
from generator.records import Span
from generator.shipped import MODELS

SHIPPED_MODELS = MODELS / "stanza"
MODEL_FILES = {"pos": "pos.pt", "lemma": "lemma.pt", "depparse": "dep.pt"}

# Words as the English Web Treebank has them. Unlike Stanza's tokenizer a pattern costs next to nothing,
# so callers can look for keywords before they pay for a parse.
_TOKEN = re.compile(
    r"""
      \b(?:https?://|www\.|[\w.]{1,40}@)\S{0,200}[\w/]
    | \b(?i:[a-z]{2,6}(?=n['’]t\b)|can(?=not\b)|(?:do|does|did|is|was|were|could|would|should)(?=nt\b))
    | \b(?i:that(?=s\b)|i(?=(?:m|ve)\b))
    | (?i:n['’]t|(?<=\w)['’](?:s|m|d|re|ve|ll))\b
    | \b(?:(?:[A-Za-z]\.){2,6}|(?:Mrs?|Ms|Dr|St|Jr|Sr|vs|[A-HJ-Z])\.(?=\ ))
    | \d{1,12}(?:[.,:]\d{1,12}){1,4}
    | (?:\b[ODL]['’](?=\w{3}))?\w{1,40}
    | [.!?]{2,40} | -{2,40} | \*{2,40} | \S
    """,
    re.VERBOSE,
)
_STRAIGHT_QUOTES = str.maketrans("‘’“”", "''\"\"")
_BATCH_WORDS = 400
"""The parser scores every pair of words of a padded batch, so small batches are the quick ones."""


@dataclass(frozen=True, slots=True)
class Token:
    """A word, with its offsets into the sentence. Tags and relations are Universal Dependencies'."""

    start: int
    end: int
    text: str
    lemma: str
    """In lower case."""
    upos: str
    xpos: str
    head: int | None
    """The index of its head among the sentence's tokens; None for the root."""
    relation: str


def tokenize(sentence: str) -> list[Span]:
    """The offsets of the tokens that `parse` would give, without loading a model."""
    return [token.span() for token in _TOKEN.finditer(sentence)]


def parse(sentences: Sequence[str], models: Path | None = None) -> list[tuple[Token, ...]]:
    """One tree for each sentence.

    Sentences of one call are batched, which can move the last digit of a score: to keep a review's result
    its own, give a call the sentences of one review.

    `models` is a folder that `sitegen train stanza` or `stanza.download("en")` has filled.
    """
    spans = [tokenize(sentence) for sentence in sentences]
    words = [
        [sentence[start:end].translate(_STRAIGHT_QUOTES) for start, end in tokens]
        for sentence, tokens in zip(sentences, spans, strict=True)
        if tokens
    ]
    trees = iter(_trees(words, models or SHIPPED_MODELS) if words else ())
    return [
        tuple(_token(sentence, *both) for both in zip(tokens, next(trees).words, strict=True))
        if tokens
        else ()
        for sentence, tokens in zip(sentences, spans, strict=True)
    ]


def _token(sentence: str, span: Span, word: Any) -> Token:
    text = sentence[span[0] : span[1]]
    head = word.head - 1 if word.head else None
    return Token(*span, text, (word.lemma or text).lower(), word.upos, word.xpos, head, word.deprel)


def _trees(words: list[list[str]], models: Path) -> list[Any]:
    pipeline = _pipeline(models)
    import torch
    from stanza.models.depparse import model

    with torch.inference_mode(), _replaced(model, "chuliu_edmonds_one_root", _best_tree):
        return pipeline(words).sentences


@cache
def _pipeline(models: Path) -> Any:
    options = _model_options(models)
    # Loading makes many lasting objects, which the collector would look through again and again.
    collecting = gc.isenabled()
    gc.disable()
    try:
        return _load(models, options)
    finally:
        if collecting:
            gc.enable()


def _load(models: Path, options: dict[str, Any]) -> Any:
    with _as_if_missing("transformers"):  # Stanza imports it where it can, but needs it there only to train.
        import stanza
    import torch
    from stanza.models.common import utils

    torch.set_num_threads(1)
    if torch.__version__ < "2.5":  # Intel Macs have no later one, and its safe loader knows no bytes yet.
        torch._weights_only_unpickler._get_allowed_globals()["_codecs.encode"] = codecs.encode
        warnings.filterwarnings("ignore", "TypedStorage is deprecated")
    # Stanza makes optimisers even to predict, and the first one imports torch's compiler: half the load time.
    with _replaced(utils, "get_split_optimizer", lambda *_, **__: {}):
        try:
            return stanza.Pipeline(
                "en",
                processors="tokenize,pos,lemma,depparse",
                tokenize_pretokenized=True,
                depparse_batch_size=_BATCH_WORDS,
                depparse_resolve_head_constraints=False,
                download_method=None,
                use_gpu=False,
                logging_level="CRITICAL",
                **options,
            )
        except Exception as error:  # Stanza and torch have a dozen ways to say that a file is no model.
            raise InputError(f"Stanza cannot load these models: {error}", models) from error


def _model_options(models: Path) -> dict[str, Any]:
    if all((models / name).is_file() for name in MODEL_FILES.values()):
        paths = {f"{processor}_model_path": str(models / name) for processor, name in MODEL_FILES.items()}
        # Stanza runs no step that has no path, even one that reads no model.
        return {"dir": str(SHIPPED_MODELS), "package": None, "tokenize_model_path": "unused", **paths}
    for home in (models, models.parent):
        if (home / "resources.json").is_file() and models.is_dir() and (home / "en").is_dir():
            return {"dir": str(home)}
    raise InputError(
        f"no Stanza models here; name a folder that holds {', '.join(MODEL_FILES.values())}, "
        'or the one that stanza.download("en") filled',
        models,
    )


def _best_tree(scores: Any) -> Any:
    """The tree that Stanza's own search finds, which took half of the parser's time.

    Mostly each word's best head gives a tree already, and then no other can score higher.
    """
    from stanza.models.common.chuliu_edmonds import chuliu_edmonds, chuliu_edmonds_one_root

    heads = scores.argmax(axis=1)
    heads[0] = 0
    ancestors = heads
    for _ in range(len(heads).bit_length()):
        ancestors = ancestors[ancestors]
    if ancestors.any():
        heads = chuliu_edmonds(scores.astype(float))
    return heads if (heads[1:] == 0).sum() == 1 else chuliu_edmonds_one_root(scores)


@contextmanager
def _replaced(module: Any, name: str, function: Any) -> Iterator[None]:
    """Stanza has no hook for these; unittest.mock would do, but imports asyncio."""
    original = getattr(module, name)
    setattr(module, name, function)
    try:
        yield
    finally:
        setattr(module, name, original)


@contextmanager
def _as_if_missing(module: str) -> Iterator[None]:
    sys.modules.setdefault(module, None)  # type: ignore[arg-type]
    try:
        yield
    finally:
        if sys.modules[module] is None:
            del sys.modules[module]
