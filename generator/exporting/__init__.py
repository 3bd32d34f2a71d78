"""A site's numbers and words as tables: for `sitegen export`, and for Python."""
