"""Cleaning, sentences, words and grammar. Nothing here knows of films."""
