import asyncio
import re
from pathlib import Path

import pytest

from cognipair.api import Arm, CognipairError, Profile, simulate_date

HIKER = Profile(1, gender="female", interests={"hiking": 10, "tv": 2}, field_of_study="law")
READER = Profile(2, gender="male", interests={"hiking": 9, "reading": 9}, hometown="Ohio")


def test_the_documented_example_prints_a_whole_date(capsys):
    page = (Path(__file__).parents[1] / "docs" / "mind.md").read_text()
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], {})
    assert len(re.findall(r"^[12]: ", capsys.readouterr().out, re.MULTILINE)) == 16


def test_a_date_can_be_held_inside_a_running_event_loop():
    async def notebook_cell():
        return simulate_date(HIKER, READER, seed=3)

    assert asyncio.run(notebook_cell()).transcript == simulate_date(HIKER, READER, seed=3).transcript


def test_people_who_said_nothing_about_themselves_can_still_meet():
    date = simulate_date(Profile(1), Profile(2))
    assert len(date.moments) == 16
    assert all(0.05 < side.scorecard.p_yes < 0.95 for side in date.sides)


@pytest.mark.parametrize(
    ("other", "arm", "cure"),
    [(HIKER, Arm(), "their own"), (READER, Arm(evidence="evening"), "cognipair run")],
)
def test_an_impossible_date_is_refused_with_the_cure(other, arm, cure):
    with pytest.raises(CognipairError, match=cure):
        simulate_date(HIKER, other, arm)
