"""What a user should know about how their roster was read."""

import difflib
import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from cognipair.people.cells import loose
from cognipair.people.person import Person
from cognipair.people.roster_columns import NAMES
from cognipair.vocabulary import ATTRIBUTES, SELF_ATTRIBUTES, TRAITS

MOST_NAMED = 3
RACE = re.compile(r"(?<![a-z])(race|racial|ethnic)", re.IGNORECASE)
# What pandas and R call an index column.
_INDEX = re.compile(r"Unnamed: \d+|X|\.\.\.\d+|index|__index_level_\d+__")

_Gaps = dict[str, Callable[[Person], bool]]
_FILLED: _Gaps = {
    "traits": lambda person: len(person.traits) < len(TRAITS),
    "importance": lambda person: not any(person.importance.values()),
    "self-ratings": lambda person: len(person.self_view) < len(SELF_ATTRIBUTES),
}
_ZEROED: _Gaps = {
    "importance": lambda person: any(person.importance.values()) and len(person.importance) < len(ATTRIBUTES)
}
_UNKNOWN: _Gaps = {
    "gender": lambda person: person.gender is None,
    "age": lambda person: person.age is None,
    "interests": lambda person: not person.interests,
}


def notes_on(
    people: Sequence[Person], unread: Iterable[str], unknown: Sequence[tuple[str, str]]
) -> Iterator[str]:
    leads = {"Filled in with neutral values": _FILLED, "Blanks taken as 0": _ZEROED, "Not given": _UNKNOWN}
    for lead, gaps in leads.items():
        who = {gap: [person.name for person in people if lacks(person)] for gap, lacks in gaps.items()}
        parts = [
            f"{gap} ({'everyone' if len(names) == len(people) else _some(names)})"
            for gap, names in who.items()
            if names
        ]
        if parts:
            yield f"{lead}: {'; '.join(parts)}."
    for column in sorted({column for column, _ in unknown}):
        words = _some(sorted({repr(word[:40]) for each, word in unknown if each == column}))
        fate = "left out" if column == "interests" else "taken as other"
        yield f"Not known as {column}, so {fate}: {words}."
    headings = [heading for heading in dict.fromkeys(unread) if not _INDEX.fullmatch(heading)]
    if others := [_with_guess(heading) for heading in headings if not RACE.search(heading)]:
        yield f"Columns not read: {_some(others, 12)}."
    if race := [f"`{heading}`" for heading in headings if RACE.search(heading)]:
        yield f"Race is never read: {_some(race)} played no part."


def _with_guess(heading: str) -> str:
    close = difflib.get_close_matches(loose(heading), NAMES, n=1, cutoff=0.8)
    return f"`{heading:.40}`" + (f" (did you mean `{NAMES[close[0]]}`?)" if close else "")


def _some(words: Sequence[str], most: int = MOST_NAMED) -> str:
    return ", ".join(words[:most]) + (f" and {len(words) - most:,} more" if len(words) > most else "")
