"""`cognipair run` and `cognipair estimate`, which take the same flags and study file."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from cognipair.cli.endpoint import endpoint_option, parse_prices
from cognipair.cli.options import DataOption, HomeOption, StudyArgument
from cognipair.errors import CognipairError
from cognipair.vocabulary import MODULES, ArchitectureName, Evidence, Evolution

if TYPE_CHECKING:
    from cognipair.study import Study


def _arm_option(text: str, metavar: str | None = None) -> Any:
    return typer.Option(help=text, metavar=metavar, rich_help_panel="Any of these runs that one arm")


def _given(**settings: Any) -> dict[str, Any]:
    return {name: value for name, value in settings.items() if value is not None}


def _wave_numbers(text: str) -> list[int]:
    try:
        return [int(wave) for wave in text.split(",")]
    except ValueError:
        raise CognipairError(
            f"--waves takes numbers with commas between, such as 1,2,6, not '{text}'."
        ) from None


def _study(path: Path | None, flags: dict[str, Any], endpoint: dict[str, Any], prices: list[str]) -> "Study":
    from cognipair.study import NAMED_SOURCES, Study, parse_study, read_study

    settings = (read_study(path) if path else Study()).model_dump() | flags
    # Spelt out, so that launching this run again from the UI reads the same file.
    if data := settings["data"] or os.environ.get("COGNIPAIR_DATA"):
        settings["data"] = data if data in NAMED_SOURCES else str(Path(data).expanduser().absolute())
    if "people" in flags and settings["data"] not in (None, "synthetic"):
        raise CognipairError("--people sets the size of a synthetic cohort. Add --data synthetic.")
    if "people" in flags:
        settings["data"] = "synthetic"
    settings["endpoint"] |= endpoint
    models = {arm["model"] for arm in settings["arms"] if arm.get("model")}
    settings["endpoint"]["prices"] |= parse_prices(prices, models)
    return parse_study(settings, "Command line")


def run(
    context: typer.Context,
    study: StudyArgument = None,
    data: DataOption = None,
    home: HomeOption = None,
    waves: Annotated[str | None, typer.Option(help="Simulate only these waves, such as 1,2,6.")] = None,
    seed: Annotated[int | None, typer.Option(help="The seed of the simulation. Default: 0.")] = None,
    replicates: Annotated[int | None, typer.Option(help="Runs of each arm. Default: 1.")] = None,
    workers: Annotated[int | None, typer.Option(help="Waves at once. Default: one for each core.")] = None,
    people: Annotated[int | None, typer.Option(help="Size of a synthetic cohort. Default: 551.")] = None,
    engine: Annotated[
        str | None, _arm_option("Where words and judgements come from: builtin or openai.")
    ] = None,
    model: Annotated[str | None, _arm_option("The language model. It implies --engine openai.")] = None,
    depth: Annotated[str | None, _arm_option("lean (the default), adaptive or full.", "LEVEL")] = None,
    prompts: Annotated[
        Path | None, _arm_option("Templates to use in place of the shipped.", "FOLDER")
    ] = None,
    embedding_model: Annotated[str | None, _arm_option("Find memories by this model's embeddings.")] = None,
    architecture: Annotated[
        ArchitectureName | None, _arm_option("gnwt, sequential, memory, debate or hierarchical.", "NAME")
    ] = None,
    evidence: Annotated[Evidence | None, _arm_option("survey, evening or scorecard.", "LEVEL")] = None,
    evolution: Annotated[Evolution | None, _arm_option("static, partial or full.", "LEVEL")] = None,
    silence: Annotated[
        list[str] | None, _arm_option(f"Leave out {', '.join(MODULES)}. Repeatable.", "MODULE")
    ] = None,
    control: Annotated[str | None, _arm_option("no_conversation or shuffled_profiles.", "NAME")] = None,
    base_url: Annotated[str | None, endpoint_option("Default: OPENAI_BASE_URL, else OpenAI.")] = None,
    max_calls: Annotated[int | None, endpoint_option("Send at most this many requests.")] = None,
    max_cost: Annotated[float | None, endpoint_option("Spend at most this many dollars.")] = None,
    price: Annotated[
        list[str] | None, endpoint_option("Dollars for a million tokens.", metavar="[MODEL=]IN,OUT")
    ] = None,
    concurrency: Annotated[int | None, endpoint_option("Requests in flight. Default: 8.")] = None,
    timeout: Annotated[float | None, endpoint_option("Seconds to wait for a reply. Default: 120.")] = None,
    max_failed_share: Annotated[float | None, endpoint_option("Of a run's dates. Default: 0.1.")] = None,
    retry_failed: Annotated[
        bool, endpoint_option("Ask again where a call failed.", "--retry-failed")
    ] = False,
    replay_only: Annotated[bool, endpoint_option("Use stored replies, and no key.", "--replay-only")] = False,
) -> None:
    """Simulate a study, score it against the humans, and build the warehouse and the dashboards."""
    from cognipair.cli.terminal import carry_out
    from cognipair.store.home import Home

    arm = _given(
        engine=engine, architecture=architecture, evidence=evidence, evolution=evolution, control=control
    )
    arm |= _given(model=model, depth=depth, engine=engine or ("openai" if model or depth else None))
    language = _given(
        prompts=prompts and str(prompts.expanduser().absolute()), embedding_model=embedding_model
    )
    arm |= {"language": language} if language else {}
    arm |= {"mind": {"silenced": silence}} if silence else {}
    flags = _given(data=data, seed=seed, replicates=replicates, workers=workers, people=people)
    flags |= _given(waves=None if waves is None else _wave_numbers(waves), arms=[arm] if arm else None)
    endpoint = _given(base_url=base_url, max_calls=max_calls, max_cost=max_cost, concurrency=concurrency)
    endpoint |= _given(timeout=timeout, max_failed_share=max_failed_share)
    endpoint |= _given(retry_failed=retry_failed or None, replay_only=replay_only or None)
    chosen = _study(study, flags, endpoint, price or [])
    if context.command.name == "estimate":
        from cognipair.cli.estimate import print_estimate

        print_estimate(chosen, Home(home))
        return
    chosen.check_models()
    launch = carry_out(chosen, Home(home))

    from cognipair.cli.report import print_report

    print_report(launch)
