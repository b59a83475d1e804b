"""What a study says of the experiments and of the town."""

from pathlib import Path
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from cognipair.arm import Arm
from cognipair.errors import CognipairError
from cognipair.scenarios.experiments import EXPERIMENTS
from cognipair.scenarios.experiments.repeat import REPEATS
from cognipair.scenarios.town.model import Town
from cognipair.scenarios.town.plan import TownPlan
from cognipair.scenarios.town.reader import read_town
from cognipair.vocabulary import VARIANTS, Variant

ScenarioName = Literal["speed_dating", "experiment", "town"]
_IN_VARIANTS = "The PSYA variants in which each arm is run, unless it names its own."


class ExperimentSettings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    names: list[str] = Field(
        ["all"], min_length=1, description="Experiments, each of which brings its extension, or `all`."
    )
    variants: list[Variant] = Field(list(VARIANTS), min_length=1, description=_IN_VARIANTS)
    repeats: int = Field(REPEATS, ge=1, le=1000, description="How many times each experiment is held.")
    participants: int | None = Field(
        None, ge=2, le=1000, description="In each condition of a repeat. Unset: as in the paper."
    )
    use_cohort: bool = Field(
        False, description="Recruit the twins of the study's `data`, in place of fictional people."
    )
    conditions: dict[str, dict[str, dict[str, Any]]] = Field(
        {}, description='Conditions to add: {"diffusion_of_responsibility": {"ten": {"group_size": 10}}}.'
    )

    @model_validator(mode="after")
    def _names_are_known(self) -> Self:
        for name in self.names:
            if name not in ("all", *EXPERIMENTS):
                raise ValueError(f"there is no experiment '{name}'. Use all, or {', '.join(EXPERIMENTS)}.")
        for name in self.conditions:
            if name not in self.chosen:
                raise ValueError(f"there are conditions for '{name}', which is not among the names. Add it.")
            try:
                self.conditions_of(name)
            except CognipairError as error:
                raise ValueError(str(error)) from None
        return self

    @property
    def chosen(self) -> list[str]:
        return [name for name, one in EXPERIMENTS.items() if {"all", name, one.extends} & set(self.names)]

    def conditions_of(self, name: str) -> dict[str, dict[str, Any]]:
        """Those added or changed, spelt out, so that the same condition written two ways is one run."""
        design = EXPERIMENTS[name]
        conditions = design.with_conditions(self.conditions.get(name, {}))
        return {
            label: settings.model_dump(mode="json")
            for label, settings in sorted(conditions.items())
            if settings != design.conditions.get(label)
        }


class TownSettings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    file: str | None = Field(None, description="Places, residents and episodes. Unset: the shipped town.")
    variants: list[Variant] = Field(["full"], min_length=1, description=_IN_VARIANTS)
    episodes: list[str] = Field(
        [], description="Episodes to play alone, or `all`. None: the whole day, with every episode in it."
    )
    days: int = Field(1, ge=1, le=1000, description="How many times the day is lived, each time afresh.")
    judge: str | None = Field(None, min_length=1, description="A model that also rates the four criteria.")

    def read(self) -> Town:
        return read_town(Path(self.file)) if self.file else read_town()

    def episodes_of(self, town: Town) -> list[str | None]:
        """None is the whole day."""
        episodes = dict.fromkeys(town.episodes if "all" in self.episodes and town.episodes else self.episodes)
        # A plan refuses an episode that the town does not have.
        return [TownPlan(town, Arm(), episode=episode).episode for episode in episodes] or [None]
