"""The tables of a cohort, and those that every scenario shares."""

from cognipair.store.tables.rules import ANSWER, UNIT, Rules
from cognipair.vocabulary import ATTRIBUTES, HIGHEST_RATING, MODULES, RATINGS, TRAITS

RULES = {
    "cohorts": Rules(is_never_empty=True),
    "participants": Rules(
        ("participant_id",), choices={"gender": ("female", "male", "nonbinary")}, is_never_empty=True
    ),
    "seating": Rules(
        ("first_id", "second_id"), {"round": (1, None), "yes_budget": UNIT}, is_never_empty=True
    ),
    "human_dates": Rules(
        ("rater_id", "partner_id"), dict.fromkeys(RATINGS, (0, HIGHEST_RATING)), {"decision": (0, 1)}
    ),
    "human_surveys": Rules(
        ("participant_id", "survey", "measure", "attribute"), {"value": ANSWER}, {"attribute": ATTRIBUTES}
    ),
    "cleaning_log": Rules(choices={"action": ("dropped", "clipped", "rescaled", "filled")}),
    "agent_profiles": Rules(
        ("participant_id",),
        dict.fromkeys(TRAITS, UNIT) | {f"importance_{name}": ANSWER for name in ATTRIBUTES},
    ),
    "reference_forecasts": Rules(("model", "evidence", "rater_id", "partner_id"), {"p_yes": UNIT}),
    # A linear model may stray a little off the scale.
    "reference_surveys": Rules(
        ("model", "participant_id", "survey", "measure", "attribute"), {"expected": (-10, 110)}
    ),
    "wave_blocks": Rules(("wave",)),
    "resample_weights": Rules(ranges={"weight": (0, None)}, is_never_empty=True),
    "interval_multipliers": Rules(ranges={"multiplier": (1.95, None)}),
    "utterances": Rules(("encounter_id", "utterance_index"), {"attraction": UNIT}),
    "cognitive_traces": Rules(
        ranges={"salience": UNIT, "weight": UNIT, "cycle": (1, None)},
        choices={"module": MODULES},
        is_never_empty=True,
    ),
    "thoughts": Rules(
        ranges={"minute": (0, None)},
        choices={"function": ("reflection", "simulation", "self_cognition", "wandering")},
    ),
    "model_calls": Rules(ranges={"latency_seconds": (0, None)}),
}
