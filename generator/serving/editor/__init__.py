"""Corrections by clicking: what the browser is shown, and what it may write."""
