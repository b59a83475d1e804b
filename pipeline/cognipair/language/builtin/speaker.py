"""One side of a conversation: their stance bands, hometown and generated details, and what they have told."""

import re
from functools import lru_cache
from zlib import crc32

from cognipair.language.builtin.phrasebook import UNKNOWN, Facet, Line, Lines, Sheet, sections, sheet
from cognipair.people.profile import Profile
from cognipair.people.topics import enthusiasm, fact

# Chosen: ratings of 7 and up are keen, 4 and down averse.
KEEN_FROM = 0.3
LONGEST_PLACE_IN_WORDS = 5
_PREAMBLE = re.compile(r"^(i am |i'm )?(from|born in|grew up in) ", re.IGNORECASE)
_AFTERTHOUGHT = re.compile(r",|;| ?\(| - |-\d|(?<!<)/")


class Speaker:
    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        self.place = spoken_place(fact(profile, "hometown"))
        self.told: set[str] = set()
        # The topic on which their latest utterance last revealed something.
        self.just_told: str | None = None
        self._bands: dict[str, str] = {}
        self._facets_told: set[tuple[str, str]] = set()

    def band(self, topic: str) -> str:
        if topic not in self._bands:
            self._bands[topic] = band(self.profile, topic)
        return self._bands[topic]

    def sheet(self, topic: str) -> Sheet:
        return sheet(topic, self.band(topic))

    def fresh_facet(self, topic: str, used: set[str], chance: float) -> Facet | None:
        """A facet they have not spoken of, on which their answer would echo nothing said so far."""
        facets = self.sheet(topic).facets
        # Squaring favors the first facets, which are the topic's own.
        start = int(chance * chance * len(facets))
        for index in range(start - len(facets), start):
            facet = facets[index]
            if (topic, facet.name) not in self._facets_told and (
                detail(self.profile.participant_id, topic, facet).template not in used
            ):
                return facet
        return None

    def answer(self, topic: str, facet: Facet) -> Lines:
        if facet is self.sheet(topic).last_resort:
            return facet.answers
        self._facets_told.add((topic, facet.name))
        return (detail(self.profile.participant_id, topic, facet),)


def band(profile: Profile, topic: str) -> str:
    """Which wording fits this person: keen, mild or averse, a fact's label, local or away, or unknown."""
    level = enthusiasm(profile, topic)
    if level is not None:
        return "keen" if level >= KEEN_FROM else "averse" if level <= -KEEN_FROM else "mild"
    label = fact(profile, topic)
    if topic == "hometown":
        place = spoken_place(label)
        return UNKNOWN if not place else "local" if place in sections()["places"]["local"] else "away"
    return label if label and label in sections()[topic]["bands"] else UNKNOWN


@lru_cache(maxsize=4096)
def spoken_place(hometown: str | None) -> str:
    """A hometown as one would say it ("boston, ma" is "Boston"). Empty if it does not read as a place."""
    places = sections()["places"]
    text = _AFTERTHOUGHT.split(_PREAMBLE.sub("", " ".join((hometown or "").split())))[0]
    words = re.sub(r"[.?!]", "", text).strip(" :").split()
    place = " ".join(words)
    if (
        len(words) > LONGEST_PLACE_IN_WORDS
        or not any(letter.isalpha() for letter in place)
        or any(word.lower() in places["not_places"] for word in words)
    ):
        return ""
    is_miscased = place[0].islower() or (place.isupper() and len(place) > 3)
    return places["spoken"].get(place.lower(), place.title() if is_miscased else place)


def detail(participant_id: int, topic: str, facet: Facet) -> Line:
    """This person's answer to a deeper question. It is generated, and the same on every date."""
    checksum = crc32(f"{participant_id} {topic} {facet.name}".encode())
    # The checksum is linear, so its low bits alone would tie one facet's answer to another's.
    return facet.answers[checksum % 1009 % len(facet.answers)]
