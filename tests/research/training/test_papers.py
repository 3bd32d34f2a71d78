import gzip
import json
from dataclasses import replace

import pytest

from generator.cli import train_papers
from generator.errors import InputError
from generator.mining.extract import Association, subjectivity_by
from generator.mining.ngrams import LinearModel
from generator.mining.paper.lexicon import OpinionWord, read_lexicon
from generator.mining.verdict.ngram_score import review_keys
from generator.research.training.datasets import read_aclimdb
from generator.research.training.treebank import plain_treebank
from generator.research.training.verdict import out_of_fold_scores
from generator.text.parse import parse
from tests.helpers import write_file
from tests.labelled import PLOTS, THINGS, judgements, labelled, write_rated, write_rows, write_subjectivity

TREE = """\
# text = It's {0}
1-2\tIt's\t_\t_\t_\t_\t_\t_\t_\t_
1\tIt\tit\tPRON\tPRP\tCase=Nom\t3\tnsubj\t3:nsubj\t_
2\t's\tbe\tAUX\tVBZ\t_\t3\tcop\t3:cop\t_
2.1\tso\tso\tADV\tRB\t_\t_\t_\t3:advmod\t_
3\t{0}\t{0}\tADJ\tJJ\t_\t0\troot\t0:root\tSpaceAfter=No

"""


@pytest.fixture
def labels(tmp_path):
    reviews = [
        labelled(
            f"{thing}-{word}",
            (f"The {thing} is {word}.", THINGS[thing], "PRO" if liked else "CON", thing, word),
            (f"The {thing} is not {word}.", THINGS[thing], "CON" if liked else "PRO", thing, f"not {word}"),
            ("Sadly miscast.", "PAC", "CON", None, "miscast"),
            PLOTS[0],
        )
        for thing, word, liked in judgements()
    ]
    return write_rows(tmp_path / "labels.jsonl", reviews)


@pytest.fixture
def wordnet(tmp_path):
    """In WordNet's format. "Tiptop" has the seed "superb" in its second sense, "proud" only in its third."""
    for part in ("adv", "noun", "verb"):
        for kind in ("index", "data"):
            write_file(tmp_path / "wordnet" / f"{kind}.{part}", "  1 The licence.\n")
    synsets = ["1 00 s 03 superb 0 tiptop(a) 0 proud 0", "2 00 s 02 tiptop 0 proud 0", "3 00 s 01 proud 0"]
    write_file(tmp_path / "wordnet" / "data.adj", "".join(f"{row} 000 | A gloss.\n" for row in synsets))
    write_file(tmp_path / "wordnet" / "index.adj", "proud a 3 1 & 3 0 3 2 1\ntiptop a 2 0 2 0 2 1\n")
    return tmp_path / "wordnet"


def test_keywords_templates_and_negation_are_learned(labels, wordnet, tmp_path):
    train_papers.paper(labels, tmp_path / "paper", wordnet)
    lexicon = read_lexicon(tmp_path / "paper")
    assert lexicon.features == THINGS
    assert lexicon.opinions["superb"] == OpinionWord("PRO", "seed")
    assert lexicon.opinions["tiptop"] == OpinionWord("PRO", "wordnet")
    assert lexicon.opinions["miscast"] == OpinionWord("CON", "seed", "PAC")
    assert "proud" not in lexicon.opinions
    assert next(iter(lexicon.templates)) == "NN nsubj JJ"
    assert next(iter(lexicon.negations)) == "RB advmod JJ (opinion)"


def test_missing_wordnet_names_the_option(labels, tmp_path):
    with pytest.raises(InputError, match="--wordnet"):
        train_papers.paper(labels, tmp_path / "paper", tmp_path)


def test_the_extract_is_learned(labels, tmp_path):
    train_papers.extract(write_subjectivity(tmp_path / "sentences.jsonl"), labels, labels, tmp_path / "out")
    detector = LinearModel.read(tmp_path / "out" / "subjectivity.npz")
    only_in_the_labels, plot = subjectivity_by(detector, ["Sadly miscast", "A spy flees"])
    assert only_in_the_labels > 0.9 > 0.1 > plot
    assert Association(**json.loads((tmp_path / "out" / "association.json").read_text())).strength > 0


def test_verdicts_are_learned(tmp_path):
    train_papers.verdict(write_rated(tmp_path), tmp_path / "out")
    model = LinearModel.read(tmp_path / "out" / "ngrams.npz")
    assert model.score(review_keys("", "Superb")) > 0 > model.score(review_keys("", "Clumsy"))


def test_out_of_fold_scores_know_nothing_of_their_own_film(tmp_path):
    reviews = read_aclimdb(write_rated(tmp_path), "train")
    alone = [replace(reviews[0], imdb_id="tt9", text="zesty")] * 9
    scores = out_of_fold_scores(reviews + alone)
    assert [score > 0 for score in scores[:-9]] == [review.liked for review in reviews]
    assert scores[-9:] == [0] * 9


def test_one_label_is_too_little(tmp_path):
    write_rows(
        write_rated(tmp_path) / "train.jsonl", [{"id": "1", "imdb_id": "tt0", "rating": 9, "text": "Fine"}]
    )
    with pytest.raises(InputError, match="too little"):
        train_papers.verdict(tmp_path, tmp_path / "out")


def test_the_treebank_is_made_plain(tmp_path):
    assert plain_treebank(write_file(tmp_path / "a.conllu", TREE.format("odd"))) == (
        "1\tIt\tit\tPRON\tPRP\t_\t3\tnsubj\t_\t_\n"
        "2\t's\tbe\tAUX\tVBZ\t_\t3\tcop\t_\t_\n"
        "3\todd\todd\tADJ\tJJ\t_\t0\troot\t_\t_\n\n"
    )
    with pytest.raises(InputError, match=r"b\.conllu:2: not CoNLL-U"):
        plain_treebank(write_file(tmp_path / "b.conllu", "# text\nIt is odd.\n"))


def test_stanza_models_are_trained_and_load(tmp_path, monkeypatch):
    monkeypatch.setenv("OMP_NUM_THREADS", "1")
    trees = "".join(TREE.format(word) for _, word, _ in judgements())
    treebank = write_file(tmp_path / "tiny.conllu.gz", gzip.compress(trees.encode()))
    train_papers.stanza(treebank, treebank, tmp_path / "stanza", steps=20)
    (tree,) = parse(["It's dull"], tmp_path / "stanza")
    assert [(token.lemma, token.xpos, token.head, token.relation) for token in tree] == [
        ("it", "PRP", 2, "nsubj"),
        ("be", "VBZ", 2, "cop"),
        ("dull", "JJ", None, "root"),
    ]
