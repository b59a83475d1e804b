"""A roster to start from."""

import json
from pathlib import Path

from cognipair.errors import CognipairError
from cognipair.saving import save
from cognipair.spreadsheets import write_sheet
from cognipair.vocabulary import ATTRIBUTES, SELF_ATTRIBUTES, TRAITS

# Each heading, with the answers of two fictional people. The second shows how little is needed.
_EXAMPLES: dict[str, tuple[object, object]] = {
    "name": ("Odile Marsh", "Tobias Wren"),
    "id": ("p1", "p2"),
    "gender": ("female", "male"),
    "age": (29, 32),
    "interested in": ("men", "women, nonbinary"),
    "min age": (25, None),
    "max age": (38, None),
    "interests": ("hiking, museums, tv: 3", "movies, hiking"),
    "goal": ("serious relationship", None),
    "field": ("biology", None),
    "career": ("researcher", None),
    "hometown": ("Halifax", None),
    **{f"{name} (0-100)": (x, None) for name, x in zip(TRAITS, (80, 60, 40, 70, 30), strict=True)},
    **{
        f"importance_{n} (0-100)": (x, None) for n, x in zip(ATTRIBUTES, (15, 25, 20, 20, 5, 15), strict=True)
    },
    **{f"self_{name} (1-10)": (x, None) for name, x in zip(SELF_ATTRIBUTES, (7, 9, 8, 7, 6), strict=True)},
    "profile": (None, None),
    "fictional": ("yes", "yes"),
}


def write_template(path: Path) -> None:
    if path.suffix.lower() not in (".csv", ".xlsx", ".json"):
        raise CognipairError(f"{path}: the ending chooses the format. Use .csv, .xlsx or .json.")
    if path.exists():
        raise CognipairError(f"{path} exists already. Move it or give another path.")
    rows = list(zip(*_EXAMPLES.values(), strict=True))
    if path.suffix.lower() == ".json":
        people = [{key: x for key, x in zip(_EXAMPLES, row, strict=True) if x is not None} for row in rows]
        save(path, json.dumps(people, indent=2).encode() + b"\n")
    else:
        write_sheet(path, list(_EXAMPLES), rows)
