"""The flags that say which model is used, how it is reached, and what it may cost."""

from pathlib import Path
from typing import Annotated, Any

import typer

from cognipair.errors import CognipairError


def endpoint_option(text: str, *names: str, metavar: str | None = None) -> Any:
    return typer.Option(*names, help=text, metavar=metavar, rich_help_panel="Reaching a language model")


def arm_option(text: str, metavar: str | None = None) -> Any:
    return typer.Option(help=text, metavar=metavar, rich_help_panel="Any of these runs that one arm")


# A command lists these under the names that `study_from` reads from its parameters.
Engine = Annotated[str | None, arm_option("Where words and judgements come from: builtin or openai.")]
Model = Annotated[str | None, arm_option("The language model. It implies --engine openai.")]
Depth = Annotated[str | None, arm_option("lean (the default), adaptive or full.", "LEVEL")]
Prompts = Annotated[Path | None, arm_option("Templates to use in place of the shipped.", "FOLDER")]
EmbeddingModel = Annotated[str | None, arm_option("Find memories by this model's embeddings.")]
BaseUrl = Annotated[str | None, endpoint_option("Default: OPENAI_BASE_URL, else OpenAI.")]
MaxCalls = Annotated[int | None, endpoint_option("Send at most this many requests.")]
MaxCost = Annotated[float | None, endpoint_option("Spend at most this many dollars.")]
Price = Annotated[
    list[str] | None, endpoint_option("Dollars for a million tokens.", metavar="[MODEL=]IN,OUT")
]
Concurrency = Annotated[int | None, endpoint_option("Requests in flight. Default: 8.")]
Timeout = Annotated[float | None, endpoint_option("Seconds to wait for a reply. Default: 120.")]
MaxFailedShare = Annotated[float | None, endpoint_option("Of a run's dates or participants. Default: 0.1.")]
RetryFailed = Annotated[bool, endpoint_option("Ask again where a call failed.", "--retry-failed")]
ReplayOnly = Annotated[bool, endpoint_option("Use stored replies, and no key.", "--replay-only")]
Estimate = Annotated[bool, endpoint_option("Only bound the calls, tokens and dollars.", "--estimate")]


def parse_prices(texts: list[str], models: set[str]) -> dict[str, dict[str, float]]:
    """Each text is [MODEL=]INPUT,OUTPUT[,CACHED_INPUT]. The name may be left out where there is one model."""
    prices = {}
    for text in texts:
        model, _, amounts = text.rpartition("=")
        try:
            numbers = [float(amount.strip().removeprefix("$")) for amount in amounts.split(",")]
        except ValueError:
            numbers = []
        if len(numbers) not in (2, 3):
            raise CognipairError(
                f"--price takes dollars for a million input and output tokens, such as 2.5,10, not '{text}'."
            )
        if not model and len(models) != 1:
            raise CognipairError(f"Say which model costs {text}: --price MODEL={text}.")
        prices[model or min(models)] = dict(zip(("input", "output", "cached_input"), numbers, strict=False))
    return prices
