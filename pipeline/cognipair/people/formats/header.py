"""Finding a table's header among its first rows, and the wanted columns in it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from cognipair.errors import CognipairError
from cognipair.people.cells import loose, tidy

HEADER_SEARCH_ROWS = 30
LONGEST_HEADING = 200
# Each spelling of a wanted column, made `loose`, and the caller's name for it.
Names = Mapping[str, str]


@dataclass(frozen=True)
class Header:
    # From 1.
    row: int
    headings: Sequence[str]
    # For each heading, the caller's name, or None if it is not wanted.
    names: Sequence[str | None]

    @classmethod
    def of(cls, row: int, cells: Iterable[str], names: Names) -> "Header":
        headings = [tidy(cell[:LONGEST_HEADING]) for cell in cells]
        return cls(row, headings, [names.get(loose(heading)) for heading in headings])

    @property
    def found(self) -> int:
        return len(set(self.names) - {None})

    @property
    def unread(self) -> list[str]:
        return [
            heading for heading, name in zip(self.headings, self.names, strict=True) if heading and not name
        ]

    def positions(self, source: Path | str) -> dict[str, int]:
        positions: dict[str, int] = {}
        for position, name in enumerate(self.names):
            if name and (first := positions.setdefault(name, position)) != position:
                raise CognipairError(
                    f"{source}: two columns are named `{name}` "
                    f"('{self.headings[first]}' and '{self.headings[position]}'). Keep one."
                )
        return positions


def find_header(rows: Iterable[Iterable[str]], names: Names) -> Header:
    """The first row with the most wanted names, which passes over any title."""
    candidates = (
        Header.of(row, cells, names) for row, cells in enumerate(islice(rows, HEADER_SEARCH_ROWS), 1)
    )
    return max(candidates, key=lambda header: header.found, default=Header(1, (), ()))
