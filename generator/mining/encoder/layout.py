"""What the encoder's inputs and outputs mean. Training and mining both read it from here.

A window is a row of *slots*: one that opens it, one a word, and one that closes each sentence. A pair is
*anchored* at the last word of its feature, or at the closing slot when nothing names the feature.
"""

from itertools import product

from generator.vocabulary import CLASSES, POLARITIES, ROLES, SetAside

MARKS = (*ROLES, "character", "title", "doubtful", "credited", "capital", "shouted", "line", "opening")
"""What the encoder is told of each word. "credited" is set throughout when the film has credits."""
CREDIT_MARKS = [MARKS.index(mark) for mark in (*ROLES, "character", "credited")]
CASE_MARKS = [MARKS.index("capital"), MARKS.index("shouted")]

KINDS = tuple(product(CLASSES, POLARITIES))
ASIDES = (SetAside.OTHER_WORK, SetAside.OTHER_HOLDER)

# Columns of `scores`, each a logit. The first three groups are read at a sentence's closing slot.
EVIDENCE = slice(0, 36)  # the sentence has a counted pair of this kind
SENTENCE_ASIDE = slice(36, 38)  # it has a pair that is set aside for this reason
SENTENCE = slice(0, 38)
ANCHOR = slice(38, 74)  # a pair of this kind, counted or not, is anchored here
ANCHOR_ASIDE = slice(74, 80)  # polarity × reason: the pair anchored here is set aside
IN_OPINION = slice(80, 83)  # by polarity
IN_FEATURE = 83
IN_HOLDER = 84
LIKED = 85  # at the opening slot: the reviewer liked the film
COLUMNS = 86

# Rows of `pointers`: from an anchor, a logit for every slot.
OPINION_FIRST = 0  # plus the polarity's index
OPINION_LAST = 3  # likewise
FEATURE_FIRST = 6
WHO = 7  # a word of the name that "he" or "the director" stands for; the opening slot for none
POINTERS = 8

STATE_LAYERS = (2, 4, 6, 8)
"""`states` holds each slot's state after these layers, side by side. The later ones know only pairs."""
