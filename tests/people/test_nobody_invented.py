"""A film without credits whose reviews hold every way of inventing a person, through the real command."""

import json

from tests.helpers import sitegen, write_content

REVIEWS = {
    "title": "A friend sold it to me as a Baltic Lamplighter with fog. The Lamplighter is beautifully acted.",
    "title-again": "The Lamplighter is brilliantly played from start to end.",
    "director": "Peter Lindgren directs with a sure hand. Lindgren is a master.",
    "director-again": "Peter Lindgren is a hopeless director.",
    "joke": "Peter Lindgrenadingdong is an awful director and this proves it.",
    "shrug": "P. Whoever could not direct traffic.",
    "snore": "Yawwwwn... is dreadful in the main part.",
    "character": "Colonel Brask returns, and the writing of Brask is flawless.",
    "wife": "Sam Wood is very good as the keeper. The true star is his wife. She is radiant.",
    "brothers": "Lindgren wrote it with his brother Karl Lindgren. Lindgren's direction is masterly.",
}


def test_only_real_people_are_named_and_each_for_what_is_said_of_him(tmp_path):
    reviews = [{"id": key, "text": text} for key, text in REVIEWS.items()]
    content = write_content(tmp_path / "content", {"the-lamplighter": reviews})
    result = sitegen("mine", content, "--jobs", 1)
    rows = [row for row in map(json.loads, result.stdout.splitlines()) if row["person"]]
    assert {(row["person"], row["class"], row["polarity"], row["sentence"]) for row in rows} == {
        ("Peter Lindgren", "PDR", "PRO", "Peter Lindgren directs with a sure hand."),
        ("Peter Lindgren", "PDR", "PRO", "Lindgren is a master."),
        ("Peter Lindgren", "PDR", "CON", "Peter Lindgren is a hopeless director."),
        ("Peter Lindgren", "PDR", "PRO", "Lindgren's direction is masterly."),
        ("Sam Wood", "PAC", "PRO", "Sam Wood is very good as the keeper."),
    }
