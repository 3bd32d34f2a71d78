"""Training the appraiser on a frozen encoder."""
