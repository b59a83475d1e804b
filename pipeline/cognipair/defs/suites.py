"""What each Python stage's tables must satisfy. Columns and blanks follow sql/raw.sql."""

from collections.abc import Iterable
from typing import Any

import pandas as pd
from great_expectations import expectations as gxe
from great_expectations.expectations import Expectation

from cognipair.defs.validation import Verdict, validate
from cognipair.people.cohort import Cohort
from cognipair.store.schema import stored_columns
from cognipair.vocabulary import (
    ATTRIBUTES,
    EMOTIONS,
    HIGHEST_RATING,
    LOWEST_RATING,
    MODULES,
    NEEDS,
    RATINGS,
    TRAITS,
)

_UNIT, _RATING = (0, 1), (LOWEST_RATING, HIGHEST_RATING)
# An importance weight or a self-rating, with room for rounding.
_ANSWER = (0, 100.001)
_FEELINGS: dict[str, tuple[float, float | None]] = dict.fromkeys(EMOTIONS, _UNIT)
_FEELINGS |= dict.fromkeys(("pleasure", "arousal", "dominance"), (-1, 1))

# The others may be empty, as where a cohort has no outcomes.
NEVER_EMPTY = ("cohorts", "participants", "seating", "cognitive_traces", "agent_surveys", "resample_weights")
KEYS = {
    "participants": ["participant_id"],
    "seating": ["first_id", "second_id"],
    "human_dates": ["rater_id", "partner_id"],
    "human_surveys": ["participant_id", "survey", "measure", "attribute"],
    "agent_profiles": ["participant_id"],
    "simulated_dates": ["rater_id", "partner_id"],
    "utterances": ["encounter_id", "utterance_index"],
    "agent_surveys": ["participant_id", "survey", "measure", "attribute"],
    "reference_forecasts": ["model", "evidence", "rater_id", "partner_id"],
    "reference_surveys": ["model", "participant_id", "survey", "measure", "attribute"],
    "wave_blocks": ["wave"],
    "failed_dates": ["encounter_id"],
    "recalibrated_forecasts": ["rater_id", "partner_id"],
    "experiment_sittings": ["encounter_id"],
    "experiment_responses": ["encounter_id", "measure"],
    "experiment_contrasts": ["repeat", "rank"],
    "experiment_feelings": ["repeat", "condition", "step", "moment"],
    "town_residents": ["day_id", "agent_id"],
    "town_scopes": ["day_id", "agent_id", "scope"],
    "town_ticks": ["day_id", "agent_id", "minute"],
    "town_talks": ["encounter_id"],
    "town_choices": ["encounter_id"],
    "town_relations": ["day_id", "agent_id", "other_id", "moment"],
    "town_scores": ["day_id", "agent_id", "scope", "criterion"],
}
RANGES: dict[str, dict[str, tuple[float, float | None]]] = {
    "seating": {"round": (1, None), "yes_budget": _UNIT},
    "human_dates": dict.fromkeys(RATINGS, (0, HIGHEST_RATING)),
    "human_surveys": {"value": _ANSWER},
    "agent_profiles": dict.fromkeys(TRAITS, _UNIT) | {f"importance_{name}": _ANSWER for name in ATTRIBUTES},
    "simulated_dates": {"p_yes": _UNIT, "first_attraction": _UNIT} | dict.fromkeys(RATINGS, _RATING),
    "utterances": {"attraction": _UNIT},
    "cognitive_traces": {"salience": _UNIT, "weight": _UNIT, "cycle": (1, None)},
    "agent_surveys": {"value": _ANSWER, "expected": _ANSWER},
    "preference_paths": {"expected": _ANSWER},
    "reference_forecasts": {"p_yes": _UNIT},
    # A linear model may stray a little off the scale.
    "reference_surveys": {"expected": (-10, 110)},
    "recalibrated_forecasts": {"p_yes": _UNIT},
    "model_calls": {"latency_seconds": (0, None)},
    "resample_weights": {"weight": (0, None)},
    "interval_multipliers": {"multiplier": (1.95, None)},
    "thoughts": {"minute": (0, None)},
    "experiment_sittings": dict.fromkeys(TRAITS, _UNIT),
    "experiment_feelings": _FEELINGS,
    "town_ticks": _FEELINGS | dict.fromkeys(NEEDS, _UNIT),
    "town_relations": {"intimacy": _UNIT, "impression": (-1, 1)},
    "town_memos": {"importance": _UNIT},
    "town_scores": {"score": (0, 5)},
    "town_ratings": {"score": (0, 5)},
}
CHOICES: dict[str, dict[str, Iterable[Any]]] = {
    "participants": {"gender": ("female", "male")},
    "human_dates": {"decision": (0, 1)},
    "human_surveys": {"attribute": ATTRIBUTES},
    "cleaning_log": {"action": ("dropped", "clipped", "rescaled", "filled")},
    "simulated_dates": {"decision": (0, 1), "p_yes_source": ("state", "logprobs", "stated")},
    "cognitive_traces": {"module": MODULES},
    "thoughts": {"function": ("reflection", "simulation", "self_cognition", "wandering")},
    "experiment_contrasts": {"predicted_sign": (-1, 1)},
}


def _between(column: str, low: float, high: float | None) -> Expectation:
    span = f"at least {low:g}" if high is None else f"from {low:g} to {high:g}" if low < high else f"{low:g}"
    rule = f"{column} must be {span}"
    return gxe.ExpectColumnValuesToBeBetween(column=column, min_value=low, max_value=high, description=rule)


def _among(column: str, values: Iterable[Any], what: str | None = None) -> Expectation:
    rule = f"{column} must be one of {what or ', '.join(map(str, values))}"
    return gxe.ExpectColumnValuesToBeInSet(column=column, value_set=list(values), description=rule)


def _unique(key: list[str]) -> Expectation:
    rule = f"there must be one row for each {', '.join(key)}"
    if len(key) == 1:
        return gxe.ExpectColumnValuesToBeUnique(column=key[0], description=rule)
    return gxe.ExpectCompoundColumnsToBeUnique(column_list=key, description=rule)


def _filled(frame: pd.DataFrame, columns: Iterable[str]) -> list[Expectation]:
    # An expectation costs far more than a look for blanks, so only a column that has some gets one.
    return [
        gxe.ExpectColumnValuesToNotBeNull(column=column, description=f"{column} must not be blank")
        for column in columns
        if frame[column].hasnans
    ]


def _not_empty() -> Expectation:
    return gxe.ExpectTableRowCountToBeBetween(min_value=1, description="there must be rows")


def _counted(rows: int) -> Expectation:
    return gxe.ExpectTableRowCountToEqual(value=rows, description=f"there must be {rows:,} rows")


def check_table(
    table: str,
    frame: pd.DataFrame,
    cohort: Cohort | None,
    rows: int | None = None,
    *,
    may_be_empty: bool = False,
) -> Verdict:
    """Validate a raw table, whose people are the cohort's if there is one. Give `rows` where they are known.

    A frame that holds several runs has a `run_id`.
    """
    owner = ["run_id"] if "run_id" in frame else []
    names = [column.name for column in stored_columns(table)]
    if set(frame) != {*owner, *names}:
        rule = "the columns must be those of sql/raw.sql"
        return validate(frame, [gxe.ExpectTableColumnsToMatchSet(column_set=names, description=rule)])
    suite = _filled(frame, (column.name for column in stored_columns(table) if column.is_required))
    suite += [_counted(rows)] if rows is not None else []
    suite += [_not_empty()] if table in NEVER_EMPTY and not may_be_empty else []
    if not frame.empty:
        suite += [_unique(owner + KEYS[table])] if table in KEYS else []
        suite += [_between(column, *span) for column, span in RANGES.get(table, {}).items()]
        suite += [_among(column, values) for column, values in CHOICES.get(table, {}).items()]
    people = [name for name in names if name.endswith("_id") and name != "encounter_id"]
    # The log also tells of people who were dropped.
    if cohort and people and table not in ("participants", "cleaning_log"):
        # As a column, because an expectation is slow with thousands of allowed values.
        known = cohort.participants["participant_id"]
        frame = frame.assign(unknown_people=sum(~frame[name].isin(known) for name in people))
        suite += [_between("unknown_people", 0, 0)]
    return validate(frame, suite)


def check_calibration(summary: pd.DataFrame, cohort: Cohort) -> Verdict:
    weights = [column for column in summary if column.startswith("weight_")]
    waves = cohort.participants["wave"].unique().tolist()
    # A wave's own dates are held out, so a fit that counts them has seen its answers.
    own_sides = summary["wave"].map(cohort.human_dates["wave"].value_counts()).fillna(0)
    unused = (len(cohort.human_dates) - own_sides - summary["training_dates"]).where(~summary["is_shipped"])
    suite = [
        *_filled(summary, summary.columns),
        _unique(["evidence", "wave"]),
        _among("wave", waves, "the cohort's waves"),
        _between("yes_rate", *_UNIT),
        _between("unused_sides_of_other_waves", 0, None),
        # Log-odds for one point of a rating: anything near this bound is a fit that diverged.
        *(_between(weight, -20, 20) for weight in weights),
    ]
    return validate(summary.assign(unused_sides_of_other_waves=unused), suite)
