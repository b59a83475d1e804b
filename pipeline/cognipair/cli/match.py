"""`cognipair match`."""

from pathlib import Path
from typing import Annotated

import typer

from cognipair.cli.endpoint import model_flags
from cognipair.cli.launching import given, launch_study, study_from
from cognipair.cli.options import HomeOption, SeedOption, WorkersOption, path_setting


@model_flags()
def match(
    context: typer.Context,
    roster: Annotated[Path, typer.Argument(help="The people to match: a CSV, xlsx or JSON file.")],
    replicates: Annotated[
        int | None, typer.Option(min=1, max=100, help="Times that each date is simulated. Default: 6.")
    ] = None,
    dates: Annotated[
        int | None,
        typer.Option(
            min=1, help="Shortlist to this many dates a person. Default: only above 500 eligible pairs."
        ),
    ] = None,
    top: Annotated[
        int | None,
        typer.Option(min=1, help="Recommend two people if each is in the other's top so many. Default: 3."),
    ] = None,
    seed: SeedOption = None,
    home: HomeOption = None,
    workers: WorkersOption = None,
) -> None:
    """Simulate a roster's dates, and give each person ranked, mutual recommendations and a report."""
    settings = given(roster=path_setting(roster), replicates=replicates, dates=dates, top=top)
    study = study_from(
        None, given(scenario="match", match=settings, seed=seed, workers=workers), {}, context.params
    )
    for note in study.match.read().notes:
        typer.echo(note)
    launch_study(study, home, is_estimate=context.params["estimate"])
