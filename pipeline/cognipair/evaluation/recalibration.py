"""A model's `p_yes`, rescaled by how the same run's forecasts fared on its other waves (Platt scaling)."""

import pandas as pd
from scipy.special import expit, logit

from cognipair.evaluation.fitting.regression import logistic
from cognipair.evaluation.folds import assign_folds

KEYS = ["wave", "rater_id", "partner_id"]
# Models state 0 and 100, which have no log-odds.
MARGIN = 1e-6
PENALTY = 1.0


def recalibrate(sides: pd.DataFrame, human_dates: pd.DataFrame) -> pd.DataFrame:
    """A row for every side, or for none unless each wave has a human yes and a no in the other waves."""
    sides = sides[[*KEYS, "p_yes"]]
    if sides.empty or human_dates.empty:
        return sides.head(0)
    decisions = sides.merge(human_dates, "left", KEYS)["decision"].to_numpy(float, na_value=float("nan"))
    log_odds = logit(sides["p_yes"].clip(MARGIN, 1 - MARGIN).to_numpy())
    folds = sides["wave"].map(assign_folds(sides["wave"])).to_numpy()
    rescaled = log_odds.copy()
    for fold in set(folds):
        others = (folds != fold) & pd.notna(decisions)
        if len(set(decisions[others])) < 2:
            return sides.head(0)
        intercept, slope = logistic(log_odds[others, None], decisions[others], PENALTY)
        rescaled[folds == fold] = intercept + slope * log_odds[folds == fold]
    return sides.assign(p_yes=expit(rescaled).round(6))
