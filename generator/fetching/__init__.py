"""`sitegen fetch`: titles, years and credits from Wikidata."""
