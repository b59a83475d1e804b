"""A repeat's sittings as rows of the raw tables."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import astuple, dataclass
from typing import Any

import numpy as np
import pyarrow as pa

from cognipair.mind.twin import Twin
from cognipair.scenarios.experiments.design import Experiment, Measures
from cognipair.scenarios.rows import ID, REAL, SMALL, TEXT, Row, table_of, thought_table
from cognipair.scenarios.subject import Subject
from cognipair.scenarios.traces import trace_table
from cognipair.vocabulary import EMOTIONS

RESPONSE_COLUMNS = {
    **{"repeat": SMALL, "encounter_id": TEXT, "condition": TEXT, "participant_id": ID},
    **{"measure": TEXT, "description": TEXT, "value": REAL},
}
FEELING_COLUMNS = {
    **{"repeat": SMALL, "condition": TEXT, "step": SMALL, "moment": TEXT, "participants": SMALL},
    **dict.fromkeys((*EMOTIONS, "pleasure", "arousal", "dominance"), REAL),
}
CONTRAST_COLUMNS = {
    **{"repeat": SMALL, "experiment": TEXT, "title": TEXT, "influence": TEXT, "extends": TEXT, "rank": SMALL},
    **{"measure": TEXT, "treated": TEXT, "control": TEXT, "predicted_sign": SMALL},
}
CHOICE_COLUMNS = {
    "encounter_id": TEXT,
    "wave": SMALL,
    "utterance_index": SMALL,
    "agent_id": ID,
    "phase": TEXT,
}


@dataclass(frozen=True, repr=False)
class Sitting:
    """One participant's session."""

    encounter_id: str
    condition: str
    twin: Twin
    subject: Subject
    measures: Measures


def tables_of(sittings: Sequence[Sitting], design: Experiment[Any], repeat: int) -> dict[str, pa.Table]:
    responses = (
        (
            repeat,
            one.encounter_id,
            one.condition,
            one.twin.profile.participant_id,
            name,
            design.measures[name],
            float(value),
        )
        for one in sittings
        for name, value in one.measures.items()
        if value is not None
    )
    contrasts = (
        (repeat, design.name, design.title, design.influence, design.extends, rank, *astuple(contrast))
        for rank, contrast in enumerate(design.contrasts, start=1)
    )
    tables = {
        "experiment_responses": table_of(RESPONSE_COLUMNS, responses),
        "experiment_contrasts": table_of(CONTRAST_COLUMNS, contrasts),
        "experiment_feelings": table_of(FEELING_COLUMNS, _feeling_rows(sittings, repeat)),
        "thoughts": thought_table(
            (one.encounter_id, one.twin, one.twin.inner.state.musings) for one in sittings
        ),
    }
    if thoughts := [thought for one in sittings for thought in one.subject.thoughts]:
        choices = (
            (one.encounter_id, repeat, None, one.twin.profile.participant_id, f"choice {number + 1}")
            for one in sittings
            for number in range(len(one.subject.thoughts))
        )
        tables["cognitive_traces"] = trace_table(thoughts, table_of(CHOICE_COLUMNS, choices))
    return tables


def _feeling_rows(sittings: Sequence[Sitting], repeat: int) -> Iterator[Row]:
    """The mean of those who reached each moment."""
    moments: dict[tuple[str, int, str], list[tuple[float, ...]]] = defaultdict(list)
    for one in sittings:
        for step, (moment, feelings) in enumerate(one.subject.feelings, start=1):
            moments[one.condition, step, moment].append(feelings)
    for key, feelings_then in moments.items():
        yield repeat, *key, len(feelings_then), *np.mean(feelings_then, axis=0).tolist()
