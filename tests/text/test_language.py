import pytest

from generator.text.language import is_english


@pytest.mark.parametrize(
    "text",
    [
        "Superb.",
        "10/10",
        "🔥🔥🔥",
        "Toshiro Mifune!!",
        "omg sooo goooood lol",
        "La La Land is a joy.",
        "Guillermo del Toro, je ne sais quoi and all, has made the best film of his life.",
        "七人の侍 is the greatest adventure that I know.",
    ],
)
def test_english(text):
    assert is_english(text)


@pytest.mark.parametrize(
    "text",
    [
        "Una película muy aburrida, con actores terribles.",
        "Le film est trop long mais la musique est superbe.",
        "Der Film ist viel zu lang und die Musik nervt.",
        "Filme maravilhoso, chorei muito.",
        "Oyunculuklar harika ama senaryo çok zayıf.",
        "Elokuva oli todella tylsä eikä juoni toiminut.",
        "Очень скучный фильм.",
        "音楽が素晴らしい映画でした。",
    ],
)
def test_other_languages(text):
    assert not is_english(text)
