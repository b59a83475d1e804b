"""A free-text answer to "Where are you from?" as words that finish "I'm from ..."."""

import re

LONGEST_PLACE_WORDS = 4

_LEAD_IN = re.compile(r"^(i am |i'm )?(originally )?(from|born in|grew up in) ", re.IGNORECASE)
# Where the first place named ends.
_BREAK = re.compile(r"[,/(;]| - | & ")
_NAME = re.compile(r"[^\W\d_]+([ .'\u2019-]+[^\W\d_]+)*\.?")
# Words that show an answer to be a school, an employer or a remark.
_NOT_PLACES = re.compile(
    r"\b(college$|university|school|science|student|working|citizen|here|everywhere|nowhere|over|"
    r"i|my|not|unknown|other)\b|^\w\.\w\. ",
    re.IGNORECASE,
)
_ABBREVIATIONS = {
    "ca": "California",
    "ct": "Connecticut",
    "dc": "Washington DC",
    "fl": "Florida",
    "hkg": "Hong Kong",
    "la": "Los Angeles",
    "ma": "Massachusetts",
    "md": "Maryland",
    "nj": "New Jersey",
    "ny": "New York",
    "nyc": "New York City",
    "pa": "Pennsylvania",
    "sf": "San Francisco",
    "tn": "Tennessee",
    "tx": "Texas",
    "uk": "UK",
    "us": "US",
    "usa": "USA",
}
_JOINING_WORDS = {"and", "of", "on", "upon", "the", "de", "del", "da"}
_TAKES_THE = re.compile(
    r"(UK|USA?|United .*|Philippines|Netherlands|Bronx|Midwest.*|.* (Republic|Area|Region|Coast|Suburbs))"
)


def speakable_hometown(answer: str | None) -> str | None:
    """The first place named, tidied. None where the answer is not a short place name."""
    place = _BREAK.split(_LEAD_IN.sub("", answer or ""))[0].strip()
    if not _NAME.fullmatch(place) or (_NOT_PLACES.search(place) and place.lower() != "state college"):
        return None
    words = place.rstrip(".").split()
    if len(words) == 1 and words[0].lower() in _ABBREVIATIONS:
        words = [_ABBREVIATIONS[words[0].lower()]]
    elif len(words) > LONGEST_PLACE_WORDS or len(place) < 3:
        return None
    else:
        words = [_tidy(word) for word in words]
    place = " ".join(words)
    return f"the {place}" if _TAKES_THE.fullmatch(place) and not place.startswith("the ") else place


def _tidy(word: str) -> str:
    if word.lower() in _JOINING_WORDS:
        return word.lower()
    if word.lower() in _ABBREVIATIONS and word != "La":
        return word.upper()
    # A capital inside a word is meant only after a proper start, as in McLean.
    return word if word[:2].istitle() and not word.isupper() else word.title()
