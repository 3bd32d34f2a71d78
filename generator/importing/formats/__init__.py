"""From bytes to tables of rows. Nothing here knows what a column means."""
