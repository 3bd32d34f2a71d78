"""Who is meant: the credits, names in a review, and names that only several reviews can confirm."""
