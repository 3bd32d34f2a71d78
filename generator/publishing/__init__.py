"""URLs, pages, data files and the output folder."""
