"""What a page's menu chooses among: runs, or for the experiments a whole bench of them."""

import json
from functools import cached_property
from typing import Any

from cognipair_dashboards.marts import Marts, Row, Run, where


class Bench(Run):
    """The runs of an arm in every experiment and variant, shown as one."""

    def __init__(self, members: list[Run]) -> None:
        super().__init__(members[-1].marts, members[-1]._row | {"run_id": members[-1]["bench_id"]})

    def rows(self, table: str, **wanted: Any) -> list[Row]:
        return where(self.marts.rows(table, "bench_id", self.id), **wanted)

    @cached_property
    def name(self) -> str:
        """A run's label, without its experiment and its variant."""
        left_out = (json.loads(self["settings"])["experiment"]["name"], f"{self['variant']} variant")
        return (
            ", ".join(word for word in self["arm"].split(", ") if word not in left_out) or "As in the paper"
        )

    @cached_property
    def label(self) -> str:
        has_namesake = any(
            (other.name, other["cohort_id"]) == (self.name, self["cohort_id"]) and other.id != self.id
            for other in benches(self.marts)
        )
        return self.name + f" (seed {self['seed']}, {self.id[:6]})" * has_namesake


def benches(marts: Marts) -> list[Bench]:
    return [Bench(run.bench) for run in {run["bench_id"]: run for run in marts.runs("experiment")}.values()]


def choices(marts: Marts, scenario: str) -> list[Run]:
    return [*benches(marts)] if scenario == "experiment" else marts.runs(scenario)
