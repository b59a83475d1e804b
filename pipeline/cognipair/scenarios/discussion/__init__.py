"""The discussion scenario."""
