"""Training, evaluation and the papers' reproductions. No build imports this."""
