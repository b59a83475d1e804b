"""The tables of a run of the assessment scenario."""

from cognipair.store.tables.rules import Rules

PART = "repeat"
TABLES: tuple[str, ...] = ()
RULES: dict[str, Rules] = {}
