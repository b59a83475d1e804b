"""What a study says of a scenario other than speed dating: the table of that name in a study file."""

from pathlib import Path
from typing import ClassVar

from pydantic import BaseModel, ConfigDict, Field

from cognipair.vocabulary import Variant

IN_VARIANTS = "The PSYA variants in which each arm is run, unless it names its own."


class Section(BaseModel):
    """Every field needs a default and a description, which the launchpad shows."""

    model_config = ConfigDict(frozen=True, extra="forbid")
    # The fields that hold a path, or a list of paths. In a study file they are relative to it.
    path_fields: ClassVar[tuple[str, ...]] = ()

    variants: list[Variant] = Field(["base"], min_length=1, description=IN_VARIANTS)

    def files(self) -> list[Path]:
        """All that the scenario reads, so that a change to any can start a run."""
        values = [getattr(self, name) or [] for name in self.path_fields]
        return [Path(path) for value in values for path in ([value] if isinstance(value, str) else value)]

    def check(self) -> None:
        """Refuse a bad file before anything is written."""
