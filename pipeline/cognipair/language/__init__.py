"""Engines: where words and judgements come from."""
