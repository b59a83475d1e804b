"""The gate: the only way by which a wave's human outcomes reach its twins."""

import numpy as np
import pandas as pd

from cognipair.evaluation.sides import Sides
from cognipair.vocabulary import RATINGS, Evidence


def outcomes_of(sides: Sides, human_dates: pd.DataFrame | None) -> np.ndarray:
    """A row for each side: RATINGS, then the decision. NaN is a blank."""
    if human_dates is None:
        return np.full((len(sides), len(RATINGS) + 1), np.nan)
    recorded = human_dates.set_index(["rater_id", "partner_id"])[[*RATINGS, "decision"]].astype(float)
    return recorded.reindex(pd.MultiIndex.from_arrays([sides.rater_id, sides.partner_id])).to_numpy()


class Gate:
    def __init__(self, evidence: Evidence, sides: Sides, outcomes: np.ndarray) -> None:
        self._evidence, self._rounds, self._outcomes = evidence, sides.round, outcomes

    def before(self, round_: int) -> np.ndarray:
        """Everyone's ratings and decisions from earlier rounds: the first rows of the sides, or none."""
        count = 0 if self._evidence == "survey" else np.searchsorted(self._rounds, round_)
        return self._outcomes[:count].copy()

    def scorecards(self, round_: int) -> np.ndarray | None:
        """The raters' own ratings in this round, never their decisions."""
        if self._evidence != "scorecard":
            return None
        return self._outcomes[self._rounds == round_, : len(RATINGS)]
