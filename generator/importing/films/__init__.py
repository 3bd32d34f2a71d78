"""Which film a row is about, and what is known of that film."""
