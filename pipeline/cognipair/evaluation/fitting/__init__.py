"""Fits of the twins' parameters. Each is given training waves only."""
