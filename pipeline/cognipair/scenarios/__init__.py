"""Situations that twins are put in."""
