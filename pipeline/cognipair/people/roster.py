"""Users' own people, from a roster or a profile file."""

import json
from dataclasses import dataclass
from pathlib import Path

from cognipair.people.person import Person


@dataclass(frozen=True)
class Roster:
    # In the order of their ids, so that the order of a file's rows changes nothing.
    people: tuple[Person, ...]
    # For the user: what was filled in, and which columns were not read.
    notes: tuple[str, ...] = ()


def read_roster(path: Path) -> Roster:
    people = map(Person.model_validate, json.loads(path.read_bytes()))
    return Roster(tuple(sorted(people, key=lambda person: person.id)))


def read_person(path: Path) -> Person:
    return Person.model_validate_json(path.read_bytes())
