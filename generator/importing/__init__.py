"""Other people's formats, turned into the content folder's."""
