"""Tell reviews in English from the rest."""

import re

from generator.text.words import fold, ordinary_words

_LETTERS = re.compile(r"[^\W\d_]+")
# The commonest words of the languages that turn up in exports, less those that are also English.
_FOREIGN = frozenset(
    """
    que una uno el los las del por para muy pero más esta este es película pelicula se lo su al y não nao
    um uma muito mais filme é com da dos das esse essa eu meu bom boa melhor le les un une des est et très
    tres pas qui dans ce cette du je il mais avec sur pour che di della non è molto questo questa sono
    anche ma gli der das und ist nicht ein eine sehr ich mit zu auf aber auch den het een en niet ik zijn
    maar heel och att det är inte jag som på og er ikke bir çok ve bu için ama gibi daha güzel iyi filmi
    nie jest się bardzo jak ale yang dan ini tidak sangat de la
    """.split()
)
_COMMONEST = frozenset(
    """
    the and is it this that of to was with but for you not are have be so my his her very what just movie
    one all like good great best bad love
    """.split()
)


def is_english(text: str) -> bool:
    """In doubt, yes: a short review may be nothing but names, slang or a score."""
    words = _LETTERS.findall(text[:4000])
    latin = [word.lower() for word in words if fold(word).isascii()]
    if sum(map(len, latin)) * 2 < sum(map(len, words)):
        return False
    english = sum(word in _COMMONEST for word in latin)
    foreign = sum(word in _FOREIGN for word in latin)
    # Names are capitalised, so only words in lower case count as unknown.
    plain = [word for word in words if word.islower() and len(word) > 2]
    unknown = sum(word not in ordinary_words() for word in plain)
    if foreign > english:
        return foreign < 3 and unknown * 2 < max(len(plain), 1)
    return english > 0 or len(plain) < 3 or unknown * 4 < len(plain) * 3
