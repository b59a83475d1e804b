"""`cognipair run`: from flags and a study file to a finished study."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from cognipair.cli.options import DataOption, HomeOption, StudyArgument
from cognipair.errors import CognipairError
from cognipair.vocabulary import MODULES, ArchitectureName, Evidence, Evolution, Variant

if TYPE_CHECKING:
    from cognipair.study import Study


def _arm_option(text: str, metavar: str | None = None) -> Any:
    return typer.Option(help=text, metavar=metavar, rich_help_panel="Any of these runs that one arm")


def given(**settings: Any) -> dict[str, Any]:
    return {name: value for name, value in settings.items() if value is not None}


def _wave_numbers(text: str) -> list[int]:
    try:
        return [int(wave) for wave in text.split(",")]
    except ValueError:
        raise CognipairError(
            f"--waves takes numbers with commas between, such as 1,2,6, not '{text}'."
        ) from None


def study_from(path: Path | None, flags: dict[str, Any]) -> "Study":
    from cognipair.study import NAMED_SOURCES, Study, parse_study, read_study

    settings = (read_study(path) if path else Study()).model_dump() | flags
    # Spelt out, so that launching this run again from the UI reads the same file.
    if data := settings["data"] or os.environ.get("COGNIPAIR_DATA"):
        settings["data"] = data if data in NAMED_SOURCES else str(Path(data).expanduser().absolute())
    if "people" in flags and settings["data"] not in (None, "synthetic"):
        raise CognipairError("--people sets the size of a synthetic cohort. Add --data synthetic.")
    if "people" in flags:
        settings["data"] = "synthetic"
    return parse_study(settings, "Command line")


def run(
    study: StudyArgument = None,
    data: DataOption = None,
    home: HomeOption = None,
    waves: Annotated[str | None, typer.Option(help="Simulate only these waves, such as 1,2,6.")] = None,
    seed: Annotated[int | None, typer.Option(help="The seed of the simulation. Default: 0.")] = None,
    replicates: Annotated[int | None, typer.Option(help="Runs of each arm. Default: 1.")] = None,
    workers: Annotated[int | None, typer.Option(help="Waves at once. Default: one for each core.")] = None,
    people: Annotated[int | None, typer.Option(help="Size of a synthetic cohort. Default: 551.")] = None,
    engine: Annotated[str | None, _arm_option("Where words and judgements come from: builtin.")] = None,
    architecture: Annotated[
        ArchitectureName | None, _arm_option("gnwt, sequential, memory, debate or hierarchical.", "NAME")
    ] = None,
    evidence: Annotated[Evidence | None, _arm_option("survey, evening or scorecard.", "LEVEL")] = None,
    evolution: Annotated[Evolution | None, _arm_option("static, partial or full.", "LEVEL")] = None,
    variant: Annotated[
        Variant | None, _arm_option("base, affect, simulation, self, wandering or full.", "NAME")
    ] = None,
    silence: Annotated[
        list[str] | None, _arm_option(f"Leave out {', '.join(MODULES)}. Repeatable.", "MODULE")
    ] = None,
    control: Annotated[str | None, _arm_option("no_conversation or shuffled_profiles.", "NAME")] = None,
) -> None:
    """Simulate a study, score it against the humans, and build the warehouse and the dashboards."""
    from cognipair.cli.terminal import carry_out
    from cognipair.store.home import Home

    arm = given(
        engine=engine, architecture=architecture, evidence=evidence, evolution=evolution, control=control
    )
    arm |= given(variant=variant)
    arm |= {"mind": {"silenced": silence}} if silence else {}
    flags = given(data=data, seed=seed, replicates=replicates, workers=workers, people=people)
    flags |= given(waves=None if waves is None else _wave_numbers(waves), arms=[arm] if arm else None)
    launch = carry_out(study_from(study, flags), Home(home))

    from cognipair.cli.report import print_report

    print_report(launch)
