"""The sizes past which content is refused. Each lies well above what people really write."""

MOST_REVIEW_CHARACTERS = 500_000
"""The longest real reviews have about 90,000."""
MOST_FIELD_CHARACTERS = 2_000
"""For what stands on one line: a title, a name, a headline, an id, a link."""
MOST_CREDITS = 5_000
MOST_LINE_BYTES = 8_000_000
"""For a line of reviews.jsonl: the longest review fits, even with every character escaped."""
MOST_FILE_BYTES = 4_000_000
"""For a Markdown or TOML file."""
MOST_POSTER_BYTES = 10_000_000
