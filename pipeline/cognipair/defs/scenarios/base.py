"""The shape that every scenario has in the pipeline."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from cognipair.arm import Arm
from cognipair.defs.worker import Plan
from cognipair.store.runs import Run

if TYPE_CHECKING:
    from cognipair.defs.launch import Launch


class Cast(NamedTuple):
    """A row of `cohorts`."""

    cohort_id: str
    label: str
    is_synthetic: bool


@dataclass
class Scenario:
    launch: "Launch"
    # What progress is counted in.
    unit = "encounters"
    # Whether runs are so small and many that one suite should check several.
    checks_runs_together = True

    @property
    def uses_cohort(self) -> bool:
        """Whether the study's data is read."""
        return True

    @property
    def cast(self) -> Cast:
        cohort = self.launch.cohort
        return Cast(cohort.cohort_id, cohort.label, cohort.is_synthetic)

    def tasks(self) -> Iterable[tuple[list[str], dict[str, Any]]]:
        """Each arm is run on each task: the words that it puts before a label, and its settings."""
        return [([], {})]

    def sizes(self, arm: Arm, run: Run) -> dict[int, int]:
        """The parts that the study wants of this run, by number, with the units in each."""
        raise NotImplementedError

    def plans(self, arm: Arm, run: Run, numbers: list[int]) -> Iterable[tuple[int, Plan]]:
        raise NotImplementedError

    def rows(self, run: Run, size: int) -> dict[str, int]:
        """The rows that parts of this size must have, for the tables where that is known in advance."""
        raise NotImplementedError
