"""A user's TOML or JSON file as a validated model."""

import json
import tomllib
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from cognipair.errors import CognipairError
from cognipair.people.decoding import read_text
from cognipair.people.mistakes import explain

Model = TypeVar("Model", bound=BaseModel)


def read_toml(path: Path, model: type[Model]) -> Model:
    """JSON if the path ends in .json, and otherwise TOML. Any encoding will do."""
    return validated(read_values(path, is_json=path.suffix.lower() == ".json"), model, str(path))


def read_values(path: Path, *, is_json: bool) -> Any:
    text, language = read_text(path), "JSON" if is_json else "TOML"
    try:
        return json.loads(text, object_pairs_hook=_once_each) if is_json else tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        cure = "Use straight quotes." if "\u201c" in text else "Mend it there."
        raise CognipairError(f"{path}: not valid {language}: {error}. {cure}") from None


def validated(values: object, model: type[Model], source: str) -> Model:
    """`source` says where the values came from, for the message."""
    try:
        return model.model_validate(values)
    except ValidationError as invalid:
        place, problem = explain(invalid, model)
        raise CognipairError(f"{source}, {place}: {problem}" if place else f"{source}: {problem}") from None


def _once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for key, value in pairs:
        if key in values:
            raise ValueError(f"one object has the key {key!r:.60} twice")
        values[key] = value
    return values
