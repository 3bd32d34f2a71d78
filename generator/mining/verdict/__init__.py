"""Whether a reviewer liked the film, from the text alone."""
