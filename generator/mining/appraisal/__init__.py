"""The appraiser: a small network that reads the encoder's states for reasons, spoilers and quotes."""
