"""Everything that is fitted for a fold."""

from functools import cache
from pathlib import Path

from pydantic import BaseModel, ConfigDict

from cognipair.language.builtin.chance import Spread
from cognipair.mind.impression import Taste
from cognipair.mind.preferences import Learning
from cognipair.scenarios.speed_dating.lessons import UsualDate
from cognipair.vocabulary import Evidence

SHIPPED_PATH = Path(__file__).with_name("shipped_parameters.json")
# The key of the learning that serves people of any other gender, or of none given.
ANYONE = "anyone"


class Parameters(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    format_version: int = 1
    training_dates: int
    # From the survey features, after a leading 1, to RATINGS and the chance of a yes: a row for each feature.
    survey_weights: list[list[float]]
    taste: Taste
    # What a blank scorecard, a blank liking, and each blank add to the log-odds of a yes.
    blank_weights: list[float]
    # From the clues of each level of evidence, after a leading 1, to the log-odds of a yes.
    clue_weights: dict[Evidence, list[float]]
    # The yes rates of the raters, as percentiles: they tell what a limit on yeses would cost.
    yes_rates: list[float]
    usual_date: UsualDate
    spread: Spread
    learning: dict[str, Learning]


@cache
def shipped_parameters() -> Parameters:
    """Fitted on the whole Columbia study, for cohorts with too few outcomes of their own."""
    return Parameters.model_validate_json(SHIPPED_PATH.read_bytes())
