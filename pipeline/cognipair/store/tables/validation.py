"""What people answer about their twins. It belongs to no part of a run."""

from cognipair.store.tables.rules import UNIT, Rules

RULES = {
    "validation_answers": Rules(
        ("participant_id", "kind", "item"),
        {"rating": (1, 7), "trait_score": UNIT},
        {"kind": ("rating", "decision", "trait"), "decision": (0, 1)},
    ),
}
