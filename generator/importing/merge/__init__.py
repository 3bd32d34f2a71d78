"""Add reviews to those that are stored, and lose none."""
