"""From the text of one review to its pairs, extract and verdict."""
