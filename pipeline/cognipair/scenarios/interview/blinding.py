"""A résumé without the person. Only sentences that tell of work done may be quoted, and those are cleaned."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cognipair.scenarios.interview.job import Skill
from cognipair.scenarios.interview.lexicon import (
    ACRONYMS,
    HEADING_WORDS,
    NEUTRAL,
    PAST_VERBS,
    PRESENT_VERBS,
    sentences,
    unaccented,
)
from cognipair.scenarios.interview.mentions import find_mentions

# Chosen: more years than these would tell an age; and the lengths, in words, of a line worth quoting.
MOST_YEARS = 10
QUOTED_WORDS = range(3, 46)

_BULLET = re.compile(r"\s*(?:[-*\u2013\u2014\u2022\u00b7\u25aa\u25cf\u25e6\uf0b7]+|\d{1,2}[.)](?= ))\s*")
_UNFINISHED = re.compile(r"(?:,|\b(?:and|or|in|with|of|for|to|the|an?|using|on|from|by|at))$")
_LINK = re.compile(r"(?:https?://|www\.)\S+|(?<![@\w.-])[\w.-]+\.(?:com\b|org\b|[a-z]{2,3}/)(?!\S*@)\S*")
_CONTACT = re.compile(
    r"\S@\S|\+\d[\d ()-]{7,}|\(?\d{3}\)?[ .-]\d{3}[ .-]\d{4}|^\d+ [A-Z]\w+ (?:Street|St|Road|Rd|Ave|Avenue)\b"
)
_PERSONAL = re.compile(
    r"(?:(?:full )?name|address|age|born|date of birth|dob|place of birth|gender|sex|pronouns|race|ethnicity"
    r"|nationality|citizenship|home ?town|location|marital status|religion|references?)\s*:",
    re.IGNORECASE,
)
_ORIGIN = re.compile(r"\b(?i:born|raised|grew up|lives?|living|originally|native) (?:in|from|of) [A-Z]\w+")
_SCHOOLING = re.compile(r"\b(?:degree|diploma|class of|[BM]\.?(?:Sc?|A|Eng)|MBA|Ph\.?D)\b")
_TITLE = re.compile(r"\b(?:Mrs?|Ms|Mx|Miss|Dr|Prof|Sir|Dame)\b\.? (?=\w)")
_DATE = r"(?:(?:early|late|mid|\d\d?/)[ -]?)?(?:19|20)\d\d"
_DATES = re.compile(
    rf"(?:\b(?:in|since|from|during|between|until) (?:[A-Z]\w+ )?|(?<=the )|(?<=\()|, ){_DATE}"
    rf"(?: ?(?:[-\u2013\u2014]|to|and) ?(?:{_DATE}|\d\d|(?i:present|now)))?\b"
    rf"|(?<=\ba ){_DATE}\b|\b(?:19[4-9]|20[0-4])\d\b(?! \w+s\b)"
    r"|(?:\bas an? )?\b\d+[- ]years?[- ]old\b|\b(?:at (?:the )?age(?: of)?|aged) \d+"
)
# Private-use characters: where the person's name stood, where another name did, and a skill set aside.
_SELF, _GAP, _KEPT = "\ue000", "\ue001", "\ue002"
_GAPS = rf"{_GAP}(?:(?:[ -]| (?:of|in|de|for|&|and)(?: the)? |, ){_GAP})*"

# What shows that a name was the whole of a phrase, as in "at Acme for a year".
_ENDS = (
    r" *(?:$|[,;.)(]|(?:at|in|for|from|with|to|on|by|as|and|that|which|where|when|after|before|over|across"
    r"|within|without|through|every|each|the|an?|last|twice|using|\w+ly)\b)"
)


class Statement(NamedTuple):
    # For finding skills. It is never shown to a twin.
    text: str
    # The same as a twin may say it, if it tells of work done.
    deed: str | None


def statements(resume: str, name: str, skills: Sequence[Skill]) -> Iterator[Statement]:
    lines = _lines(_TITLE.sub("Mx ", _LINK.sub("", re.sub("[\ue000-\ue002]", "", resume))))
    names = [_TITLE.sub("", name)]
    if len(lines) > 1 and (heading := _name_in(lines[0][0], skills)):
        names.append(_TITLE.sub("", heading))
        lines[0] = lines[0][0].removeprefix(heading), False
    for line, is_bullet in lines:
        if _PERSONAL.match(line):
            continue
        for sentence in sentences(_without_names(_ORIGIN.sub("", line), names, skills)):
            if not _CONTACT.search(sentence):
                yield Statement(sentence, _deed(sentence, is_bullet, skills))


def _lines(resume: str) -> list[tuple[str, bool]]:
    """Each line, and whether it is a bullet. Lines that were wrapped are joined again."""
    lines: list[tuple[str, bool]] = []
    is_open = False
    for raw in resume.splitlines():
        bullet = _BULLET.match(raw)
        text = " ".join(raw[bullet.end() if bullet else 0 :].split()).replace("**", "").lstrip("# ")
        last, is_in_bullet = lines[-1] if lines else ("", False)
        # A lone bullet, as a PDF gives, belongs to the next line.
        is_wrapped = (text[:1].islower() and last.count(" ") > 2) or (is_in_bullet and raw[:1].isspace())
        runs_on = is_wrapped or _UNFINISHED.search(last)
        stands_alone = _CONTACT.search(text) or _CONTACT.search(last) or _PERSONAL.match(text)
        if text and not bullet and is_open and (not last or (runs_on and not stands_alone)):
            lines[-1] = f"{last} {text}".strip(), is_in_bullet
        elif text or bullet:
            lines.append((text, bool(bullet)))
        is_open = bool(text or bullet)
    return lines


def _name_in(first_line: str, skills: Sequence[Skill]) -> str | None:
    start = re.split(r" ?[|,(\u2013\u2014]| - ", first_line)[0]
    words = start.split()
    is_name = 1 < len(words) < 6 and words[0][0].isupper() and words[-1][0].isupper()
    is_heading = ":" in start or (HEADING_WORDS | PAST_VERBS) & set(unaccented(start).lower().split())
    return start if is_name and not is_heading and len(find_mentions(start, skills)) < len(words) else None


def _without_names(line: str, names: Sequence[str], skills: Sequence[Skill]) -> str:
    """Ruby Chen goes, and so does the Ruby of "Ruby built", but not that of "built in Ruby"."""
    parts = {part for name in names for part in re.findall(r"\w[\w'\u2019-]+", name)}
    parts |= {part.title() for part in parts}
    if not parts:
        return line
    part = "|".join(map(re.escape, sorted(parts, key=lambda part: (-len(part), part))))
    whole = rf"(?:Mx |(?i:{part})[ ._](?:[A-Z]\.? )?)+(?i:{part})"
    line = re.sub(rf"(?<!\w){whole}(?!\w)", _SELF, line)

    def replace(found: re.Match[str]) -> str:
        is_first = not line[: found.start()].strip() or line[: found.start()].endswith(". ")
        following = (found[3] or "").strip()
        acts = is_first and (following in PAST_VERBS or following in ("has", "is", "was", "also"))
        is_word = found[1].islower() or (is_first and found[1].lower() in PAST_VERBS | PRESENT_VERBS)
        if not acts and not found[2] and (is_word or find_mentions(found[1], skills)):
            return found[0]
        return "the" if found[2] else _SELF

    line = re.sub(rf"(?<!\w)({part})(['\u2019]s)?(?!\w)(?=( \w+)?)", replace, line)
    return re.sub(rf"{_SELF}['\u2019]s", "the", line)


def _deed(sentence: str, is_bullet: bool, skills: Sequence[Skill]) -> str | None:
    subject = rf"(?:(?:In|Since) {_DATE},? )?(?:(?:{_SELF}|I|He|She|They) (?:also )?(?:ha(?:s|ve) )?)?"
    verb, _, rest = re.sub(f"^{subject}", "", sentence).partition(" ")
    verb = verb.lower()
    stem = verb.removeprefix("co-").removesuffix(",")
    if stem not in PAST_VERBS and not (is_bullet and (stem in PRESENT_VERBS or stem == "responsible")):
        return None
    if _SCHOOLING.search(rest):
        return None
    rest = _cleaned(re.sub("^(?:his|her|their) ", "my ", rest), skills)
    if len(rest.split()) + 1 not in QUOTED_WORDS:
        return None
    return f"I {verb} {rest}" if stem in PAST_VERBS else f"my résumé has the line “{verb.title()} {rest}”"


def _cleaned(text: str, skills: Sequence[Skill]) -> str:
    """Without dates, ages, gendered words, or any proper name but those of the job's skills."""
    mentions = find_mentions(f"did {text}", skills)
    kept = [text[mention.start - 4 : mention.end - 4] for mention in mentions]
    for mention in reversed(mentions):
        text = text[: mention.start - 4] + _KEPT + text[mention.end - 4 :]
    text = _DATES.sub("", text).replace(_SELF, _GAP)
    text = re.sub(r"(?:over |more than )?\b(?:1[1-9]|[2-9]\d)\+? years", f"over {MOST_YEARS} years", text)
    text = re.sub(r"\bA/B\b|\b[^\W\d_]\w*(?:['\u2019.]\w+)*[+#]*", lambda word: _unless_proper(word[0]), text)
    for pattern, neutral in NEUTRAL.items():
        text = re.sub(rf"(?<![\w-])(?:{pattern})(?![\w-])", neutral or _GAP, text)
    for pattern, filling in (
        (_GAPS, _GAP),
        (rf"(?:,| and| or|/) ?{_GAP}(?! [a-z]{{4}})|{_GAP}(?:,| and| or|/) ?(?={_KEPT})", ""),
        (rf"\b(?:at|in|for|from|with|to|on|of|by|using|as|near) (?:the |an? )?{_GAP}(?={_ENDS})", ""),
        (rf"\( *{_GAP}? *\)|, *{_GAP}(?= *(?:,|\.?$))", ""),
        # Any other name that is a whole phrase leaves a mark, or the sentence would change its sense.
        (rf"(?:\b(?:the|an?) )?{_GAP}(?={_ENDS}| (?:ha[ds]|was|is)\b)", "[name withheld]"),
        (rf"\ban? {_GAP}[ -](?=[aeio])", "an "),
        (rf"\ban? {_GAP}[ -]", "a "),
        (rf"{_GAP}-?|[“”]", ""),
        (r" +", " "),
        (r" (?=[,;)])|[ ,;:.!?\u2013\u2014-]+$", ""),
    ):
        text = re.sub(pattern, filling, text)
    # Only gaps were taken out, so every skill still has its place.
    return re.sub(_KEPT, lambda _: kept.pop(0), text).strip()


def _unless_proper(word: str) -> str:
    return word if word.islower() or word in ("I", "A/B") or word.removesuffix("s") in ACRONYMS else _GAP
