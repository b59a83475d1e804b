"""The flags that say how a model is reached, and what it may cost."""

from typing import Any

import typer

from cognipair.errors import CognipairError


def endpoint_option(text: str, *names: str, metavar: str | None = None) -> Any:
    return typer.Option(*names, help=text, metavar=metavar, rich_help_panel="Reaching a language model")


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
