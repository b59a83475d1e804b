"""`cognipair reproduce`."""

from pathlib import Path
from typing import Annotated

import typer

from cognipair.cli.options import HomeOption
from cognipair.cli.runs import RunArgument


def reproduce(
    run_id: RunArgument,
    data: Annotated[str | None, typer.Option(help="Where the data is now, if it has moved.")] = None,
    study: Annotated[Path | None, typer.Option(help="A study file to use in place of the recorded.")] = None,
    home: HomeOption = None,
) -> None:
    """Compute a run again from scratch, and say whether every table comes out identical."""
    from cognipair.cli.terminal import attended
    from cognipair.store.home import Home
    from cognipair.store.runs import find_run
    from cognipair.store.tables import PART_NAMES
    from cognipair.study import read_study

    place = Home(home)
    run = find_run(place, run_id)
    with attended(place, stopped="Stopped. The home is as it was.") as reporter:
        from cognipair.defs import reproduction

        chosen = read_study(study) if study else reproduction.recorded_study(place, run)
        chosen = chosen.model_copy(update={"data": data or chosen.data})
        found = reproduction.reproduce(place, run, chosen, reporter)
    typer.echo(f"Run {run.run_id} ({run.label}): {'DIFFERENT' if found.tables else 'identical'}")
    if found.tables:
        typer.echo("\n  ".join(["These tables differ:", *found.tables]))
    if found.inputs:
        lead = "These inputs differ:" if found.tables else "These inputs differ, and changed no table:"
        typer.echo("\n  ".join([lead, *found.inputs]))
    elif found.tables:
        suspect = "the stored replies, and " * (run.settings["engine"] == "openai")
        typer.echo(f"No recorded input differs. What is left is {suspect}the computer's arithmetic or disk.")
    if found.unhashed:
        numbers = ", ".join(map(str, found.unhashed))
        typer.echo(
            f"Not compared: {PART_NAMES[run.scenario]} {numbers}, from a launch that did not finish. "
            "Run that study again."
        )
    raise typer.Exit(1 if found.tables else 0)
