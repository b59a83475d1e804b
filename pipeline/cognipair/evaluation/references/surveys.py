"""Forecasts of the later surveys from T1 alone: repeating it, and ridge regression fitted on other folds."""

import numpy as np
import pandas as pd
from sklearn.linear_model import RidgeCV
from threadpoolctl import threadpool_limits

from cognipair.evaluation.folds import assign_folds
from cognipair.evaluation.references.features import standardize, survey_answers
from cognipair.people.cohort import Cohort

COLUMNS = ["model", "wave", "participant_id", "survey", "measure", "attribute", "expected"]
# The penalty is picked from these by cross-validation within the training folds.
PENALTIES = np.logspace(-1, 4, 11)
FEWEST_TRAINING_PEOPLE = 3


def reference_surveys(cohort: Cohort) -> pd.DataFrame:
    """The rows of `raw.reference_surveys`, for everyone who answered at T1."""
    first = survey_answers(cohort, "t1")
    waves = cohort.participants.set_index("participant_id")["wave"]
    folds = waves.map(assign_folds(waves)).to_numpy()
    is_male = cohort.participants["gender"].isin(["male"]).to_numpy()
    inputs = np.column_stack([first.to_numpy(), is_male])
    frames = []
    with threadpool_limits(1):
        for survey in ("mid", "t2", "t3"):
            later = survey_answers(cohort, survey)
            for measure in ("importance", "self_rating"):
                change = _ridge(inputs, (later[measure] - first[measure]).to_numpy(), folds)
                for model, expected in (("repeat_t1", first[measure]), ("ridge", first[measure] + change)):
                    rows = expected.stack().dropna().rename("expected").reset_index()
                    frames.append(rows.assign(model=model, survey=survey, measure=measure))
    return pd.concat(frames, ignore_index=True).join(waves, on="participant_id")[COLUMNS]


def _ridge(inputs: np.ndarray, change: np.ndarray, folds: np.ndarray) -> np.ndarray:
    """Forecasts the change, so that the penalty pulls toward T1 and not toward the average person."""
    answered = ~np.isnan(change).any(axis=1)
    forecast = np.full(change.shape, np.nan)
    for fold in np.unique(folds):
        test = folds == fold
        train = answered & ~test
        if train.sum() >= FEWEST_TRAINING_PEOPLE:
            design = standardize(inputs, train)
            forecast[test] = RidgeCV(alphas=PENALTIES).fit(design[train], change[train]).predict(design[test])
    return forecast
