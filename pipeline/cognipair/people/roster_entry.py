"""One row of a roster, or one profile in JSON, to a `Person`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from cognipair.errors import CognipairError
from cognipair.people import roster_answers as answers
from cognipair.people.cells import BLANKS, tidy
from cognipair.people.formats.header import Header
from cognipair.people.person import FORMAT, Person
from cognipair.people.roster_columns import AGES, CATEGORIES, FREQUENCIES, NAMES, SCALED
from cognipair.people.toml_file import validated
from cognipair.spreadsheets import unguarded

_TABLES = ("traits", "trait_confidence", "importance", "self_view", "interests")
# Other columns build on these, or override them.
_READ_FIRST = ("gender", "interests", "age_range")
_UNSAID = BLANKS | {"prefer not to say", "not stated", "unknown"}
# Na and Nan are names, so only the spellings that programs write are blanks there.
_NO_NAME = {"", "NA", "NaN", "N/A", "n/a", "#N/A", "NULL", "-"}
_READERS = {
    "gender": answers.gender,
    "seeks": answers.seeks,
    "is_fictional": answers.yes_or_no,
    **dict.fromkeys(AGES, answers.whole_number),
    **dict.fromkeys(FREQUENCIES, answers.frequency),
}


@dataclass
class Entry:
    # The file, and the row in it.
    source: str
    # By column, without blanks.
    cells: dict[str, str]
    headings: Mapping[str, str]
    # What a profile in JSON nests, which is taken as it is.
    tables: dict[str, Any] = field(default_factory=dict)
    # Filled by `person`: each column and answer that has no word of ours.
    unknown: list[tuple[str, str]] = field(default_factory=list)

    def person(self, profile: Person | None = None) -> Person:
        """The entry's own values override the profile's."""
        values = self._values()
        if profile:
            saved = profile.model_dump()
            for name in values.get("traits", ()):
                # An assessment's confidence is in its own estimate, not in one that replaced it.
                saved["trait_confidence"].pop(name, None)
            values = saved | values | {name: saved[name] | values.get(name, {}) for name in _TABLES}
        elif not {"id", "name"} & values.keys():
            raise CognipairError(f"{self.source}: there is no name and no id. Add one of them.")
        return validated(values, Person, self.source)

    def _values(self) -> dict[str, Any]:
        values: dict[str, Any] = {name: dict(table) for name, table in self.tables.items()}
        for column in sorted(self.cells, key=lambda column: column not in _READ_FIRST):
            try:
                self._take(column, self.cells[column], values)
            except ValueError as problem:
                raise CognipairError(
                    f"{self.source}: `{self.headings[column]}` is {self.cells[column][:40]!r}, {problem}."
                ) from None
        return values

    def _take(self, column: str, text: str, values: dict[str, Any]) -> None:
        if scaled := SCALED.get(column):
            table = values.setdefault(scaled.field, {}) if scaled.key else values
            table[scaled.key or scaled.field] = answers.on_scale(text, scaled, self.headings[column])
        elif column in _READERS:
            value = _READERS[column](text)
            if values.setdefault(column, value) != value:
                raise ValueError("but the age range says otherwise. Keep one of them")
        elif column == "orientation" and "seeks" not in self.cells:
            values["seeks"] = answers.orientation(text, values.get("gender"))
        elif column == "age_range":
            values |= answers.age_range(text)
        elif column == "interests":
            ratings, unknown = answers.interests(text)
            values.setdefault(column, {}).update(ratings)
            self.unknown += [(column, word) for word in unknown]
        elif column in CATEGORIES:
            values[column] = (found := answers.category(text, column)) or "other"
            self.unknown += [] if found else [(column, text)]
        elif column == "id":
            # pandas writes whole numbers so once a column has a blank.
            values[column] = re.sub(r"^(\d+)[.,]0$", r"\1", text)
        elif column in ("first_name", "last_name", "name"):
            parts = (self.cells.get("first_name", self.cells.get("name")), self.cells.get("last_name"))
            is_whole = "name" in self.cells and self.cells["name"].endswith(parts[1] or "")
            values["name"] = self.cells["name"] if is_whole else " ".join(filter(None, parts))
        elif column == "hometown":
            values[column] = text


def said(cells: Mapping[str, str]) -> dict[str, str]:
    """The cells that say something, tidied."""
    texts = {column: unguarded(tidy(text)) for column, text in cells.items()}
    return {column: text for column, text in texts.items() if not _is_blank(column, text)}


def _is_blank(column: str, text: str) -> bool:
    if column == "id" or column.endswith("name"):
        return text in _NO_NAME
    return text.lower() in _UNSAID and (column, text.lower()) != ("seeks", "none")


def check_format(source: str, values: Mapping[str, Any]) -> None:
    if (found := values.get("format", FORMAT)) != FORMAT:
        raise CognipairError(
            f"{source} is of format {found!r:.20}, and this version reads format {FORMAT}. Upgrade cognipair."
        )


def json_entry(source: str, values: object) -> tuple[Entry, list[str]]:
    """A profile, with or without a roster's flat columns; and the keys that were not read."""
    if not isinstance(values, dict):
        raise CognipairError(f'{source} is not one person. Write it like {{"name": "Ada", "age": 30}}.')
    check_format(source, values)
    tables = {key: value for key, value in values.items() if key in _TABLES and isinstance(value, dict)}
    for key in _TABLES[:-1]:
        if key not in tables and values.get(key) is not None:
            raise CognipairError(f'{source}, {key}: it must name its numbers. Write it like {{"name": 0.5}}.')
    flat = {key: value for key, value in values.items() if key not in ("format", *_TABLES[:-1], *tables)}
    header = Header.of(0, flat, NAMES)
    positions, texts = header.positions(source), list(flat.values())
    cells = said({column: _text(column, texts[at]) for column, at in positions.items()})
    headings = {column: header.headings[at] for column, at in positions.items()}
    return Entry(source, cells, headings, tables), header.unread


def _text(column: str, value: object) -> str:
    if column == "seeks" and value == []:
        return "nobody"
    if isinstance(value, list):
        return ("-" if column == "age_range" else ", ").join(map(str, value))
    return "" if value is None else str(value)
