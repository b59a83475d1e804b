"""What a raw table must satisfy, beyond the columns and blanks that sql/raw gives."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from cognipair.vocabulary import EMOTIONS, HIGHEST_RATING, LOWEST_RATING

Range = tuple[float, float | None]
UNIT, SIGNED, RATING = (0, 1), (-1, 1), (LOWEST_RATING, HIGHEST_RATING)
# An importance weight or a self-rating, with room for rounding.
ANSWER = (0, 100.001)
FEELINGS = dict.fromkeys(EMOTIONS, UNIT) | dict.fromkeys(("pleasure", "arousal", "dominance"), SIGNED)
# What any mind leaves behind.
INNER = ("cognitive_traces", "thoughts")


@dataclass(frozen=True)
class Rules:
    # The columns that tell one row of a run or a cohort from another.
    key: tuple[str, ...] = ()
    ranges: Mapping[str, Range] = field(default_factory=dict)
    choices: Mapping[str, Iterable[Any]] = field(default_factory=dict)
    is_never_empty: bool = False
