"""What the columns of a table mean, and the review that each row holds."""
