"""`cognipair experiment` and `cognipair town`: studies of the other scenarios, from flags alone."""

import tomllib
from typing import Annotated, Any

import typer

from cognipair.cli.options import HomeOption
from cognipair.cli.run import given, study_from
from cognipair.errors import CognipairError
from cognipair.vocabulary import VARIANTS

_CHOICES = f"{', '.join(VARIANTS)} or all. Repeatable."
SeedOption = Annotated[int | None, typer.Option(help="The seed of the simulation. Default: 0.")]
WorkersOption = Annotated[int | None, typer.Option(help="Processes at once. Default: one for each core.")]


def _variants(names: list[str] | None) -> list[str] | None:
    return list(VARIANTS) if names and "all" in names else names or None


def _condition(text: str) -> tuple[str, dict[str, Any]]:
    name, _, pairs = (part.strip() for part in text.partition(":"))
    if not name or not pairs:
        raise CognipairError(f"--condition takes a name and settings, as in ten:group_size=10, not '{text}'.")
    settings = {}
    for pair in pairs.split(","):
        key, _, value = (part.strip() for part in pair.partition("="))
        try:
            settings[key] = tomllib.loads(f"value = {value}")["value"]
        except tomllib.TOMLDecodeError:
            settings[key] = value
    return name, settings


def _carry_out(flags: dict[str, Any], home: Any) -> None:
    from cognipair.cli.terminal import carry_out
    from cognipair.store.home import Home

    launch = carry_out(study_from(None, flags), Home(home))

    from cognipair.cli.report import print_report

    print_report(launch)


def experiment(
    name: Annotated[
        str,
        typer.Argument(
            help="learned_helplessness, cognitive_dissonance, foot_in_the_door, social_exclusion or "
            "diffusion_of_responsibility, each with its extension; an extension alone; or all."
        ),
    ],
    variant: Annotated[list[str] | None, typer.Option(help=f"{_CHOICES} Default: all.")] = None,
    repeats: Annotated[int | None, typer.Option(help="Times that each is held. Default: 10.")] = None,
    participants: Annotated[int | None, typer.Option(help="In each condition. Default: the paper's.")] = None,
    condition: Annotated[
        list[str] | None,
        typer.Option(help="Add a condition, as in ten:group_size=10,role=equal. Repeatable."),
    ] = None,
    data: Annotated[
        str | None,
        typer.Option(
            help="Recruit the twins of a file, `columbia` or `synthetic`. Default: fictional people."
        ),
    ] = None,
    seed: SeedOption = None,
    home: HomeOption = None,
    workers: WorkersOption = None,
) -> None:
    """Run PSYA's psychology experiments, and set the twins' effects beside the humans'."""
    if condition and name == "all":
        raise CognipairError("--condition adds to one experiment. Name it, in place of all.")
    settings = given(variants=_variants(variant), repeats=repeats, participants=participants)
    settings |= {"names": [name], "use_cohort": data is not None}
    settings |= {"conditions": {name: dict(map(_condition, condition))}} if condition else {}
    flags = given(scenario="experiment", experiment=settings, data=data, seed=seed, workers=workers)
    _carry_out(flags, home)
