"""Everything that looks at more than one review: counts, votes, quotes and rankings."""
