"""The tables of a run of the match scenario."""

from cognipair.store.tables.rules import Rules

PART = "repeat"
TABLES: tuple[str, ...] = ()
RULES: dict[str, Rules] = {}
