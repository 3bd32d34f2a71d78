"""Measuring the models. A build never imports this package."""
