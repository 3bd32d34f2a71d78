import json
import shutil
import subprocess
import sys

import numpy as np
import pytest

from generator.errors import InputError
from generator.text.parse import MODEL_FILES, SHIPPED_MODELS, _best_tree, parse, tokenize


@pytest.mark.parametrize(
    ("sentence", "words"),
    [
        ("It isn’t Lee's best.", "It is n’t Lee 's best ."),
        ("I cannot say it doesnt drag...", "I can not say it does nt drag ..."),
        ("Mr. O'Toole and J.K. Rao won't", "Mr. O'Toole and J.K. Rao wo n't"),
        ("See http://example.org/good-film.", "See http://example.org/good-film ."),
        ("Well-acted: 7.5/10!!", "Well - acted : 7.5 / 10 !!"),
    ],
)
def test_words_are_the_treebanks(sentence, words):
    assert [sentence[start:end] for start, end in tokenize(sentence)] == words.split()


def test_a_tree_has_offsets_lemmas_tags_and_heads():
    sentence = "Zoë’s  songs were lovely."
    (tree,) = parse([sentence])
    assert [sentence[token.start : token.end] for token in tree] == [
        "Zoë",
        "’s",
        "songs",
        "were",
        "lovely",
        ".",
    ]
    assert [(t.lemma, t.upos, t.xpos, t.head, t.relation) for t in tree[2:5]] == [
        ("song", "NOUN", "NNS", 4, "nsubj"),
        ("be", "AUX", "VBD", 4, "cop"),
        ("lovely", "ADJ", "JJ", None, "root"),
    ]
    assert (tree[0].head, tree[0].relation) == (2, "nmod:poss")


def test_odd_sentences_keep_their_places():
    sentences = ["", "x" * 500, " ", "🎬 _ <UNK> 七人の侍", "Good."]
    trees = parse(sentences)
    assert ["".join(token.text for token in tree) for tree in trees] == [
        s.replace(" ", "") for s in sentences
    ]


def test_a_tree_does_not_depend_on_what_was_parsed_before():
    first = parse(["The score is dull but the cast shines."])
    parse(["Nothing else in this long and winding film is worth a second look.", "Avoid."])
    assert parse(["The score is dull but the cast shines."]) == first


def test_the_quick_tree_search_agrees_with_stanzas():
    from stanza.models.common.chuliu_edmonds import chuliu_edmonds_one_root

    random = np.random.default_rng(0)
    for size in [2, 3, 4, 5, 9, 17] * 30:
        scores = -random.exponential(size=(size, size))
        np.fill_diagonal(scores, -np.inf)
        assert _best_tree(scores).tolist() == chuliu_edmonds_one_root(scores).tolist()


def test_a_folder_laid_out_as_stanza_downloads_it(tmp_path):
    for processor, name in MODEL_FILES.items():
        (tmp_path / "en" / processor).mkdir(parents=True)
        shutil.copyfile(SHIPPED_MODELS / name, tmp_path / "en" / processor / "ewt.pt")
    default = dict.fromkeys(("tokenize", *MODEL_FILES), "ewt")
    english = {processor: {"ewt": {}} for processor in default} | {"packages": {"default": default}}
    (tmp_path / "resources.json").write_text(json.dumps({"en": english}))
    assert parse(["The songs were lovely."], tmp_path) == parse(["The songs were lovely."])


def test_a_folder_without_models_is_bad_input(tmp_path):
    with pytest.raises(InputError, match="no Stanza models here"):
        parse(["Good."], tmp_path)
    for name in MODEL_FILES.values():
        (tmp_path / name).write_text("no model")
    with pytest.raises(InputError, match="cannot load"):
        parse(["Good."], tmp_path)


def test_torch_is_not_imported_when_there_is_nothing_to_parse():
    code = """
import sys
from generator.mining.paper import paper_pairs
from generator.records import Film
assert paper_pairs(Film("Tides"), "Superb!", ((0, 7),))
assert not {"torch", "stanza"} & sys.modules.keys()
"""
    subprocess.run([sys.executable, "-c", code], check=True)
