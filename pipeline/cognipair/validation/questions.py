"""What a sheet asks. Each row has a code that says whose it is, so files may be renamed, sorted or joined."""

import re
from collections.abc import Iterator, Sequence

from cognipair.vocabulary import TRAITS

FORMAT = 1
HEADER = ("Question", "How to answer", "Answer", "Code")
CODE = re.compile(r"v(?P<format>\d{1,4})-(?P<run_id>[0-9a-f]{12})-(?P<person>\d{1,9})-(?P<item>\w+)")
LOWEST, HIGHEST = 1, 7
# The paper names its four ratings, and does not give their wording.
RATINGS = {
    "behavioral_fidelity": "My twin behaved as I would have.",
    "conversational_authenticity": "My twin talked as I do.",
    "state_tracking": "My twin's mood and focus, line by line, were what mine would have been.",
    "overall_realism": "All in all, my twin was a realistic version of me.",
}
DECISIONS = {
    "match": "Date {}: would you want to see this person again?",
    "interview": "After this interview, would you accept the job if it were offered?",
}


def questions(
    scenario: str, run_id: str, participant_id: int, tokens: Sequence[str], trait_scale: tuple[int, int]
) -> Iterator[tuple[str, str, None, str]]:
    """A person's blank sheet. Their decisions come first, as the page shows the twin's state after those."""
    start = f"v{FORMAT}-{run_id}-{participant_id}-"
    for number, token in enumerate(tokens, 1):
        yield DECISIONS[scenario].format(number), "yes or no", None, start + token
    for item, statement in RATINGS.items():
        yield statement, f"{LOWEST} (strongly disagree) to {HIGHEST} (strongly agree)", None, start + item
    for trait in TRAITS:
        question = "Your {} ({}-{})".format(trait, *trait_scale)
        yield question, "Optional: your score on a Big Five questionnaire", None, start + trait
