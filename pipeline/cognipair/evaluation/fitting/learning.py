"""How far an evening moves people's answers from T1 to T2, and how much their own dates matter."""

from collections.abc import Mapping

import numpy as np
import pandas as pd

from cognipair.evaluation.parameters import ANYONE
from cognipair.evaluation.sides import Sides
from cognipair.mind.preferences import Drift, Learning
from cognipair.people.profile import Profile
from cognipair.scenarios.speed_dating.lessons import UsualDate
from cognipair.vocabulary import ATTRIBUTES, SELF_ATTRIBUTES

MIN_RESPONDENTS = 40
# Chosen: bounds that keep eq. 3 a step towards experience, whatever a small sample says.
REACH_BOUNDS = (0.02, 0.95)
MIN_EFFECT = 0.02
GENDERS = ("female", "male")


def retests(human_surveys: pd.DataFrame) -> dict[str, pd.DataFrame]:
    """For each measure, the people who answered twice: the T1 columns, then the T2 columns."""
    frames = {}
    for measure, attributes in (("importance", ATTRIBUTES), ("self_rating", SELF_ATTRIBUTES)):
        answers = human_surveys[human_surveys["measure"] == measure]
        wide = answers.pivot(index="participant_id", columns=["survey", "attribute"], values="value")
        frames[measure] = wide.reindex(
            columns=pd.MultiIndex.from_product([("t1", "t2"), attributes])
        ).dropna()
    return frames


def fit_learning(
    sides: Sides,
    outcomes: np.ndarray,
    answers: Mapping[str, pd.DataFrame],
    profiles: Mapping[int, Profile],
    usual: UsualDate,
) -> tuple[dict[str, Learning], tuple[float, ...]] | None:
    """The learning of each gender and the scatter of an answer around it. None if too few answered T2."""
    experiences = {
        "importance": pd.DataFrame(usual.drivers_of(outcomes, outcomes[:, -1]) - usual.drivers).groupby(
            sides.rater_id
        ),
        "self_rating": pd.DataFrame(usual.feedback_of(outcomes)).groupby(sides.partner_id),
    }
    drifts, scatter = [], []
    for measure, by_person in experiences.items():
        retest, experience = answers[measure].align(by_person.mean(), join="inner", axis=0)
        if len(retest) < MIN_RESPONDENTS:
            return None
        before, after = np.hsplit(retest.to_numpy(float), 2)
        genders = np.array([profiles[person].gender for person in retest.index])
        drift, errors = _fit_drift(before, after, experience.to_numpy(), genders)
        drifts.append(drift)
        variance = errors.var(axis=0)
        if measure == "importance":
            variance = np.log1p(variance / ((after - errors) ** 2).mean(axis=0))
        scatter.extend(np.sqrt(variance).tolist())
    importance, self_view = drifts
    return {group: Learning(importance[group], self_view[group]) for group in importance}, tuple(scatter)


def _fit_drift(
    before: np.ndarray, after: np.ndarray, experience: np.ndarray, genders: np.ndarray
) -> tuple[dict[str, Drift], np.ndarray]:
    """Over an evening, eq. 3 sums to: after = before + reach * (anchor - before) + effect * experience."""
    groups = {gender: genders == gender for gender in GENDERS if (genders == gender).any()}

    def centred(values: np.ndarray) -> np.ndarray:
        values = values.copy()
        for rows in groups.values():
            values[rows] -= values[rows].mean(axis=0)
        return values

    count = before.shape[1]
    design = np.column_stack(
        [(centred(before)[:, :, None] * np.eye(count)).reshape(-1, count), centred(experience).ravel()]
    )
    *kept, effect = np.linalg.lstsq(design, centred(after).ravel())[0]
    reach, effect = np.clip(1 - np.array(kept), *REACH_BOUNDS), max(MIN_EFFECT, effect)
    rest = after - (1 - reach) * before - effect * experience
    drifts = {
        group: Drift(
            *(tuple(values.tolist()) for values in (reach, rest[rows].mean(axis=0) / reach, effect / reach))
        )
        for group, rows in {**groups, ANYONE: np.full(len(rest), True)}.items()
    }
    return drifts, centred(rest)
