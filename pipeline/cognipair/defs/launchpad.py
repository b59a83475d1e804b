"""The launchpad's form, derived from the study model so that the two cannot drift apart."""

from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

import dagster as dg
from pydantic import BaseModel


def config_fields(default: BaseModel) -> dict[str, dg.Field]:
    """A described field for each of the model's, which starts at the value that `default` has."""
    values = default.model_dump(mode="json", exclude_none=True)
    fields = {}
    for name, field in type(default).model_fields.items():
        choices = ", ".join(_choices(field.annotation))
        description = f"{field.description} One of: {choices}." if choices else field.description
        start = {"default_value": values[name]} if name in values else {"is_required": False}
        fields[name] = dg.Field(_config_type(field.annotation), description=description, **start)
    return fields


def _choices(annotation: Any) -> list[str]:
    if get_origin(annotation) is Literal:
        return list(get_args(annotation))
    return [choice for inner in get_args(annotation) for choice in _choices(inner)]


def _config_type(annotation: Any) -> Any:
    origin, inner = get_origin(annotation), [arg for arg in get_args(annotation) if arg is not NoneType]
    if origin in (Union, UnionType):
        return dg.Noneable(_config_type(inner[0]))
    if origin is Annotated:
        return _config_type(inner[0])
    if origin in (list, tuple):
        return dg.Array(_config_type(inner[0]))
    if origin is dict:
        return dg.Permissive()
    if origin is Literal:
        return str
    return dg.Shape(config_fields(annotation())) if issubclass(annotation, BaseModel) else annotation
