"""`cognipair experiment` and `cognipair town`: studies of the other scenarios, from flags alone."""

import tomllib
from pathlib import Path
from typing import Annotated, Any

import typer

from cognipair.cli import endpoint as flag
from cognipair.cli.launching import given, launch_study, study_from
from cognipair.cli.options import HomeOption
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


def experiment(
    context: typer.Context,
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
    engine: flag.Engine = None,
    model: flag.Model = None,
    prompts: flag.Prompts = None,
    base_url: flag.BaseUrl = None,
    max_calls: flag.MaxCalls = None,
    max_cost: flag.MaxCost = None,
    price: flag.Price = None,
    concurrency: flag.Concurrency = None,
    timeout: flag.Timeout = None,
    max_failed_share: flag.MaxFailedShare = None,
    retry_failed: flag.RetryFailed = False,
    replay_only: flag.ReplayOnly = False,
    estimate: flag.Estimate = False,
) -> None:
    """Run PSYA's psychology experiments, and set the twins' effects beside the humans'."""
    if condition and name == "all":
        raise CognipairError("--condition adds to one experiment. Name it, in place of all.")
    settings = given(variants=_variants(variant), repeats=repeats, participants=participants)
    settings |= {"names": [name], "use_cohort": data is not None}
    settings |= {"conditions": {name: dict(map(_condition, condition))}} if condition else {}
    flags = given(scenario="experiment", experiment=settings, data=data, seed=seed, workers=workers)
    launch_study(study_from(None, flags, {}, context.params), home, is_estimate=estimate)


town_app = typer.Typer()


@town_app.callback(invoke_without_command=True)
def town(
    context: typer.Context,
    variant: Annotated[list[str] | None, typer.Option(help=f"{_CHOICES} Default: full.")] = None,
    episode: Annotated[
        list[str] | None,
        typer.Option(help="Play interview, confession, coffee_tasting or all alone. Default: the whole day."),
    ] = None,
    file: Annotated[Path | None, typer.Option(help="Your own places, residents and episodes.")] = None,
    days: Annotated[int | None, typer.Option(help="Times that the day is lived afresh. Default: 1.")] = None,
    judge: Annotated[
        str | None, typer.Option(metavar="MODEL", help="Have a model rate the four criteria as well.")
    ] = None,
    seed: SeedOption = None,
    home: HomeOption = None,
    workers: WorkersOption = None,
    engine: flag.Engine = None,
    model: flag.Model = None,
    depth: flag.Depth = None,
    prompts: flag.Prompts = None,
    embedding_model: flag.EmbeddingModel = None,
    base_url: flag.BaseUrl = None,
    max_calls: flag.MaxCalls = None,
    max_cost: flag.MaxCost = None,
    price: flag.Price = None,
    concurrency: flag.Concurrency = None,
    timeout: flag.Timeout = None,
    retry_failed: flag.RetryFailed = False,
    replay_only: flag.ReplayOnly = False,
    estimate: flag.Estimate = False,
) -> None:
    """Run a day in PSYA's town, and score it on the paper's four criteria."""
    context.obj = home
    if context.invoked_subcommand is None:
        settings = given(variants=_variants(variant), episodes=episode or None, days=days, judge=judge)
        settings |= given(file=file and str(file.expanduser().absolute()))
        flags = given(scenario="town", town=settings, seed=seed, workers=workers)
        launch_study(study_from(None, flags, {}, context.params), home, is_estimate=estimate)


@town_app.command()
def sheet(
    context: typer.Context,
    folder: Annotated[Path, typer.Argument(help="Where sheet.csv and key.csv are written.")],
    run_ids: Annotated[
        list[str] | None, typer.Argument(metavar="[RUN_ID...]", help="Default: every run of the town.")
    ] = None,
    home: HomeOption = None,
) -> None:
    """Export a blind sheet of trajectories for people to rate."""
    from cognipair.store.home import Home
    from cognipair.store.ratings import write_sheet

    items = write_sheet(Home(home or context.obj), run_ids or [], folder / "sheet.csv", folder / "key.csv")
    typer.echo(
        f"Wrote {items} trajectories to {folder / 'sheet.csv'}. Give each rater a copy, to rate from 0 to 5."
    )
    typer.echo(f"Keep {folder / 'key.csv'} from them. Then run `cognipair town ratings KEY SHEET...`.")


@town_app.command()
def ratings(
    context: typer.Context,
    key: Annotated[Path, typer.Argument(help="The key that came with the sheet.")],
    sheets: Annotated[list[Path], typer.Argument(help="A filled sheet for each rater.")],
    home: HomeOption = None,
) -> None:
    """Import filled sheets into the warehouse, and print their means and Cronbach's alpha."""
    from cognipair.cli.bench_report import ratings_report
    from cognipair.cli.terminal import carry_out, plain_console
    from cognipair.store.home import Home
    from cognipair.store.ratings import read_sheets
    from cognipair.study import Study

    place = Home(home or context.obj)
    with place.locked(typer.echo):
        runs, imported = read_sheets(place, sheets, key)
        carry_out(Study(), place, rebuild_only=True)
    for piece in ratings_report(place, runs, imported.agreement.to_pylist()):
        plain_console().print(piece)
