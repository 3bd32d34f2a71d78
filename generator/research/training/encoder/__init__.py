"""Training the encoder: adapt a base model, fine-tune it, distil it, and export it."""
