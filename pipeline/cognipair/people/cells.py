"""A cell's text as people type it: spacing, blanks, numbers and names."""

import re
import unicodedata

BLANKS = {"", "na", "n/a", "#n/a", "<na>", "nan", "null", "none", "\\n", ".", "?", "-", "\u2013", "\u2014"}
YES_NO = {"true": True, "yes": True, "y": True, "false": False, "no": False, "n": False}
# As in the heading "Openness (1-5)".
SCALE = re.compile(r"[(\[\uff08]\s*(\d{1,3})\s*(?:-|\u2013|to)\s*(\d{1,3})\s*[)\]\uff09]", re.IGNORECASE)

_INVISIBLE = re.compile(
    r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\u200b\u200e\u200f\u202a-\u202e\ufeff\ud800-\udfff]"
)
_NUMBER = re.compile(r"[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d{1,2})?", re.IGNORECASE)
# The last is a byte order mark, as R leaves it in the first heading.
_ASIDE = re.compile(rf"{SCALE.pattern}|\((years|optional|required)\)|^\xef\.\.", re.IGNORECASE)


def tidy(text: str) -> str:
    """Single spaces, one spelling of each accent, and nothing invisible."""
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split())


def number(text: str) -> float | None:
    """Nothing that we read as a quantity reaches a thousand, so a comma is a decimal mark."""
    text = text.replace("\u2212", "-").replace("\uff0e", ".")
    return float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else None


def loose(name: str) -> str:
    """A name's letters and digits, so that `Min. age (years)` meets `min_age`."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKD", _ASIDE.sub("", tidy(name))).casefold())
