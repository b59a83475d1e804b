"""The chat scenario."""
