"""The match scenario."""
