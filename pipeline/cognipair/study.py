"""A study: a cohort, arms, replicates and a seed. One model serves the file, the flags and the launchpad."""

import difflib
import itertools
import tomllib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, Literal, Self, get_args

from pydantic import BaseModel, ConfigDict, Field, PositiveInt, ValidationError, model_validator

from cognipair.arm import Arm
from cognipair.errors import CognipairError
from cognipair.language.openai.prompts import Prompts
from cognipair.language.openai.settings import Endpoint
from cognipair.people.decoding import read_text
from cognipair.scenarios.assessment.settings import AssessmentSettings
from cognipair.scenarios.chat.settings import ChatSettings
from cognipair.scenarios.discussion.settings import DiscussionSettings
from cognipair.scenarios.experiments.settings import ExperimentSettings
from cognipair.scenarios.interview.settings import InterviewSettings
from cognipair.scenarios.matching.settings import MatchSettings
from cognipair.scenarios.section import Section
from cognipair.scenarios.town.settings import TownSettings
from cognipair.vocabulary import MODULES, Variant

NAMED_SOURCES = ("columbia", "synthetic")
ScenarioName = Literal[
    "speed_dating", "experiment", "town", "match", "interview", "discussion", "assessment", "chat"
]
# The scenarios that have a table of their own in a study.
_SECTIONS = get_args(ScenarioName)[1:]


def flatten(settings: Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    """Nested tables as one table with dotted keys."""
    flat: dict[str, Any] = {}
    for key, value in settings.items():
        flat |= flatten(value, f"{prefix}{key}.") if isinstance(value, Mapping) else {prefix + key: value}
    return flat


def _nest(flat: Mapping[str, Any]) -> dict[str, Any]:
    nested: dict[str, Any] = {}
    for path, value in flat.items():
        table, _, key = path.rpartition(".")
        (nested.setdefault(table, {}) if table else nested)[key] = value
    return nested


ARM_DEFAULTS = flatten(Arm().model_dump())
_DATING_LABEL = ("architecture", "evidence")


def _phrase(path: str, value: Any) -> str:
    key = path.rpartition(".")[2]
    match key:
        case "silenced":
            return "without " + " and ".join(value).replace("_", " ") if value else "all modules"
        case "evolution" | "variant" | "depth":
            return f"{value} {key}"
        case "model":
            return str(value)
        case "prompts":
            return f"{Path(value).name} prompts"
        case "architecture" | "evidence" | "control":
            return str(value).replace("_", " ")
    return f"{key} {value}"


def arm_label(arm: Arm, leading: tuple[str, ...] = _DATING_LABEL) -> str:
    """The leading settings, then whatever else differs from the default."""
    settings = flatten(arm.model_dump())
    shown = list(leading)
    shown += [path for path in settings if path not in shown and settings[path] != ARM_DEFAULTS[path]]
    return ", ".join(_phrase(path, settings[path]) for path in shown if path != "engine")


class ArmEntry(Arm):
    """One `[[arms]]` table, which stands for several arms if it has a sweep."""

    name: str | None = Field(None, min_length=1, max_length=60, description="A label for tables and pages.")
    replicates: int | None = Field(None, ge=1, le=100, description="Overrides the study's for this arm.")
    sweep: dict[str, Any] = Field(
        {}, description='Settings to vary, in every combination: {"mind.talk_gain": [0, 1, 2]}.'
    )

    @model_validator(mode="after")
    def _sweep_is_valid(self) -> Self:
        for path, values in flatten(self.sweep).items():
            if path not in ARM_DEFAULTS:
                raise ValueError(f"cannot sweep '{path}'. {_suggestion(path, list(ARM_DEFAULTS))}")
            if not isinstance(values, list) or not values:
                raise ValueError(f"the sweep of '{path}' needs a list of values, such as [0.2, 0.4]")
        list(self.expand())
        return self

    def in_variants(self, variants: list[Variant]) -> Self:
        """For a scenario without dates, in which evidence, evolution and the controls mean nothing."""
        changes = {key: ARM_DEFAULTS[key] for key in ("evidence", "evolution", "control")}
        sweep = {key: values for key, values in self.sweep.items() if key not in changes}
        swept = {"variant": variants if self.variant == ARM_DEFAULTS["variant"] else [self.variant]}
        return self.model_copy(update=changes | {"sweep": swept | sweep})

    def expand(self, leading: tuple[str, ...] = _DATING_LABEL) -> Iterator[tuple[Arm, str]]:
        """Each arm with its label."""
        fixed, sweep = flatten(self.model_dump(include=set(Arm.model_fields))), flatten(self.sweep)
        for values in itertools.product(*sweep.values()):
            swept = dict(zip(sweep, values, strict=True))
            arm = Arm.model_validate(_nest(fixed | swept))
            # The order in which modules are named must not make another run.
            silenced = tuple(module for module in MODULES if module in arm.mind.silenced)
            arm = arm.model_copy(update={"mind": arm.mind.model_copy(update={"silenced": silenced})})
            phrases = itertools.starmap(_phrase, swept.items())
            yield arm, ", ".join([self.name, *phrases]) if self.name else arm_label(arm, leading)


class Study(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    scenario: ScenarioName = Field("speed_dating", description="What is simulated.")
    data: str | None = Field(
        None, description="A file, `columbia` or `synthetic`. Unset: COGNIPAIR_DATA, else the Columbia study."
    )
    roster: str | None = Field(
        None, description="Your own people. With it, `data` is the real scorecards of their event."
    )
    people: int = Field(551, ge=4, description="The size of a synthetic cohort.")
    cohort_seed: int = Field(0, ge=0, description="Which synthetic cohort is drawn.")
    waves: list[PositiveInt] = Field([], description="The waves to simulate; none means all. Fits use all.")
    seed: int = Field(0, ge=0, lt=2**63, description="The seed of every random stream in the simulation.")
    replicates: int = Field(1, ge=1, le=100, description="How many times each arm is run.")
    workers: int | None = Field(None, ge=1, description="Waves simulated at once. Unset: one for each core.")
    scheduler: str | None = Field(
        None, min_length=1, description="The address of a Dask scheduler, whose workers do the simulating."
    )
    traces: Literal["full", "final", "none"] = Field(
        "full", description="What `cognitive_traces` keeps of a thought: every cycle, the last, or nothing."
    )
    schedule: str | None = Field(None, description="When Dagster runs the study again, as cron in UTC.")
    arms: list[ArmEntry] = Field(
        [ArmEntry(evidence="survey"), ArmEntry(evidence="evening")],
        min_length=1,
        description="The sets of twins to compare.",
    )
    experiment: ExperimentSettings = Field(ExperimentSettings(), description="For the `experiment` scenario.")
    town: TownSettings = Field(TownSettings(), description="For the `town` scenario.")
    match: MatchSettings = Field(MatchSettings(), description="For the `match` scenario.")
    interview: InterviewSettings = Field(InterviewSettings(), description="For the `interview` scenario.")
    discussion: DiscussionSettings = Field(DiscussionSettings(), description="For the `discussion` scenario.")
    assessment: AssessmentSettings = Field(AssessmentSettings(), description="For the `assessment` scenario.")
    chat: ChatSettings = Field(ChatSettings(), description="For the `chat` scenario.")
    endpoint: Endpoint = Field(Endpoint(), description="How language models are reached, and their caps.")

    @property
    def section(self) -> Section:
        return getattr(self, self.scenario) if self.scenario in _SECTIONS else Section()

    @property
    def models(self) -> set[str]:
        names = (name for arm, _, _ in self.runs() for name in (arm.model, arm.language.embedding_model))
        return set(filter(None, [*names, self.town.judge]))

    def check_models(self) -> None:
        """Refuse at once what would stop the run at its first call."""
        self.endpoint.require_cap(self.models)
        for folder in {arm.language.prompts for arm, _, _ in self.runs()} - {None}:
            Prompts(folder)

    @model_validator(mode="after")
    def _sections_suit_the_scenario(self) -> Self:
        for name in _SECTIONS:
            if name != self.scenario and getattr(self, name) != Study.model_fields[name].default:
                raise ValueError(f'the {name} settings need scenario = "{name}". A study has one scenario')
        return self

    @model_validator(mode="after")
    def _traces_suit_the_scenario(self) -> Self:
        if self.traces != "full" and self.scenario in ("interview", "chat"):
            raise ValueError(f"the {self.scenario} scenario reads results from its traces. Take `traces` out")
        return self

    @model_validator(mode="after")
    def _a_roster_has_scorecards(self) -> Self:
        if self.roster and (self.data in (None, *NAMED_SOURCES) or self.scenario != "speed_dating"):
            raise ValueError('a roster here needs data = "scorecards.csv". To match it, put it under [match]')
        return self

    @model_validator(mode="after")
    def _labels_are_unique(self) -> Self:
        arms: dict[str, Arm] = {}
        for arm, label, _ in self.runs():
            if arms.setdefault(label, arm) != arm:
                raise ValueError(f"two different arms are called '{label}'. Rename one")
        return self

    def runs(self) -> list[tuple[Arm, str, int]]:
        """The arm, label and replicate of each run. An arm that is listed twice runs once."""
        labels: dict[Arm, str] = {}
        counts: dict[Arm, int] = {}
        for entry in self.arms:
            if self.scenario in _SECTIONS:
                arms = entry.in_variants(self.section.variants).expand(("variant",))
            else:
                arms = entry.expand()
            for arm, label in arms:
                labels.setdefault(arm, label)
                counts[arm] = max(counts.get(arm, 0), entry.replicates or self.replicates)
        return [(arm, label, replicate) for arm, label in labels.items() for replicate in range(counts[arm])]


def _suggestion(key: str, known: list[str]) -> str:
    last_words = {path: path.rpartition(".")[2] for path in known}
    close = difflib.get_close_matches(key.rpartition(".")[2], last_words.values(), n=1)
    matches = [path for path, word in last_words.items() if word in close]
    return f"Did you mean '{matches[0]}'?" if matches else "See docs/running.md for the keys."


def parse_study(settings: Mapping[str, Any], source: str) -> Study:
    """Validate settings. `source` says where they came from, for the message."""
    try:
        return Study.model_validate(settings)
    except ValidationError as invalid:
        error = invalid.errors()[0]
    steps = [step + 1 if isinstance(step, int) else step for step in error["loc"]]
    if error["type"] == "extra_forbidden":
        key = str(steps.pop())
        arm_keys = [*ARM_DEFAULTS, *ArmEntry.model_fields]
        known = arm_keys if steps else [*Study.model_fields, *(f"arms.{path}" for path in arm_keys)]
        if steps and steps[0] in (*_SECTIONS, "endpoint"):
            known = list(type(getattr(Study(), str(steps[0]))).model_fields)
        problem = f"unknown key '{key}'. {_suggestion(key, known)}"
        if "key" in key.lower().split("_"):
            problem = f"unknown key '{key}'. An API key goes in OPENAI_API_KEY, so that it is never recorded."
    elif error["type"] == "missing":
        problem = "it must be given."
    elif error["type"] == "value_error":
        problem = error["msg"].removeprefix("Value error, ")
    else:
        problem = f"{error['msg']}, not {error['input']!r}."
    place = ".".join(map(str, steps)).replace("arms.", "arm ", 1)
    raise CognipairError(", ".join(filter(None, [source, place])) + f": {problem}")


def read_study(path: Path) -> Study:
    """A study file. The paths in it are relative to the file."""
    try:
        settings = tomllib.loads(read_text(path))
    except tomllib.TOMLDecodeError as error:
        raise CognipairError(f"{path}: not a TOML study ({error}). Give a data file with --data.") from None
    if isinstance(data := settings.get("data"), str) and data not in NAMED_SOURCES:
        settings["data"] = str(path.parent.resolve() / Path(data).expanduser())
    if isinstance(roster := settings.get("roster"), str):
        settings["roster"] = str(path.parent.resolve() / Path(roster).expanduser())
    for name in _SECTIONS:
        if name in settings:
            settings.setdefault("scenario", name)
            _anchor(settings[name], path.parent.resolve(), Study.model_fields[name].default.path_fields)
    _anchor(settings.get("arms"), path.parent.resolve(), ("prompts", "language.prompts"))
    return parse_study(settings, str(path))


def _anchor(settings: Any, folder: Path, keys: tuple[str, ...], is_path: bool = False) -> Any:
    """Make the paths under these keys absolute, in place, however deep they lie."""
    if isinstance(settings, dict):
        for key, value in settings.items():
            settings[key] = _anchor(value, folder, keys, key in keys)
    elif isinstance(settings, list):
        return [_anchor(value, folder, keys, is_path) for value in settings]
    return str(folder / Path(settings).expanduser()) if is_path and isinstance(settings, str) else settings
