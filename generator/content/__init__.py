"""Reading and checking the content folder."""
