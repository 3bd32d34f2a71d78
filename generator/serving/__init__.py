"""`sitegen serve`: a local server that rebuilds as the content changes."""
