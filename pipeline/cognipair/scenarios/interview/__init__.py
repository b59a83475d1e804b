"""The interview scenario."""
