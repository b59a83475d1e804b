"""The assessment scenario."""
