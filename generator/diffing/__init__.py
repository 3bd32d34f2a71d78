"""`sitegen diff`: what a reader would notice between two sites."""
