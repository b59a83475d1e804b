"""Speed dating: a run for each arm, and a part for each wave."""

from collections.abc import Iterator

from cognipair.arm import Arm
from cognipair.defs.scenarios.base import Scenario
from cognipair.errors import CognipairError
from cognipair.evaluation.planning import plan_waves
from cognipair.scenarios.speed_dating.plan import WavePlan
from cognipair.store.runs import Run


class SpeedDating(Scenario):
    unit = "dates"
    checks_runs_together = False

    def sizes(self, arm: Arm, run: Run) -> dict[int, int]:
        return self.launch.dates_by_wave

    def plans(self, arm: Arm, run: Run, numbers: list[int]) -> Iterator[tuple[int, WavePlan]]:
        if (fit := self.launch.stored_calibration(arm.evidence)) is None:
            raise CognipairError(f"There is no calibration for '{arm.evidence}'. Materialize it first.")
        cohort = self.launch.cohort
        for plan in plan_waves(cohort, fit, arm, seed=run.seed, replicate=run.replicate, waves=numbers):
            yield plan.wave, plan

    def rows(self, run: Run, size: int) -> dict[str, int]:
        is_silent = run.settings["control"] == "no_conversation"
        utterances = 0 if is_silent else run.settings["environment"]["utterances"]
        return {"simulated_dates": 2 * size, "utterances": utterances * size}
