"""Fictional people's survey answers, under the study file's column names. Every constant is chosen."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from cognipair.people import columns
from cognipair.vocabulary import HIGHEST_RATING, LOWEST_RATING

TYPICAL_IMPORTANCE = np.array([23.0, 17.0, 20.0, 17.0, 11.0, 12.0])
IMPORTANCE_CONCENTRATION = 0.22
TYPICAL_SELF_VIEW = np.array([7.1, 8.4, 8.5, 7.8, 7.7])
SELF_VIEW_SPREAD = np.array([1.4, 1.5, 1.2, 1.6, 1.9])
# In the order of INTERESTS. Interests of one family (active, cultured, social, at home) go together.
TYPICAL_INTEREST = np.array([6.5, 4.5, 6.5, 8, 7, 6.5, 6, 3.5, 6, 8, 5.5, 7, 8, 7, 8, 5.5, 4.5])
INTEREST_FAMILY = np.array([0, 0, 0, 2, 1, 1, 0, 3, 2, 1, 3, 1, 3, 2, 2, 2, 1])
INTEREST_SPREAD = 2.4
GOAL_SHARES = (0.41, 0.35, 0.08, 0.04, 0.06, 0.06)
DATING_SHARES = (0.02, 0.04, 0.1, 0.24, 0.18, 0.25, 0.17)
GOING_OUT_SHARES = (0.32, 0.36, 0.24, 0.04, 0.02, 0.01, 0.01)
HOMETOWNS = (
    "Ashmere",
    "Brindlewick",
    "Calder Bay",
    "Dunhollow",
    "Eastmarrow",
    "Fennick Falls",
    "Port Aurèle",
)

# Later answers keep this much of a person's distance from the typical answer, then drift.
RETEST_PERSISTENCE = 0.7
IMPORTANCE_DRIFT = np.array([3.0, -1.5, -2.0, 0.0, -0.5, 1.0])
SELF_VIEW_DRIFT = -0.15
RESPONSE_RATES = {"t1": 0.99, "mid": 0.5, "t2": 0.88, "t3": 0.48, "hindsight": 0.25}
BLANK_ANSWER_RATE = 0.01


@dataclass(frozen=True)
class People:
    """What drives each person's dates, and what they wrote down."""

    importance: np.ndarray
    # In standard deviations.
    self_view: np.ndarray
    interests: np.ndarray
    optimism: np.ndarray
    answers: pd.DataFrame


def as_rating(values: np.ndarray) -> np.ndarray:
    return np.clip(np.round(values), LOWEST_RATING, HIGHEST_RATING)


def invent_people(rng: np.random.Generator, count: int, *, is_random: bool) -> People:
    importance = _allocate(rng, np.tile(TYPICAL_IMPORTANCE, (count, 1)), IMPORTANCE_CONCENTRATION)
    self_view = 0.6 * rng.normal(size=(count, 1)) + 0.8 * rng.normal(size=(count, 5))
    interests = 0.6 * rng.normal(size=(count, 4))[:, INTEREST_FAMILY] + 0.8 * rng.normal(size=(count, 17))
    optimism = rng.normal(size=count)

    def code(shares: tuple[float, ...]) -> np.ndarray:
        return rng.choice(len(shares), count, p=shares) + 1

    sign_up = pd.DataFrame(
        {
            "age": np.round(20 + rng.gamma(3, 2.1, count)),
            columns.HOMETOWN: rng.choice(HOMETOWNS, count),
            **{
                name: rng.integers(len(labels), size=count) + 1 for name, (_, labels) in columns.CODED.items()
            },
            "goal": code(GOAL_SHARES),
            "date": code(DATING_SHARES),
            "go_out": code(GOING_OUT_SHARES),
            "exphappy": as_rating(5.5 + 1.7 * optimism),
            "imprelig": as_rating(rng.normal(3, 3.5, count)),
        }
    )
    sign_up[list(columns.INTEREST_RATINGS)] = as_rating(TYPICAL_INTEREST + INTEREST_SPREAD * interests)
    sign_up = sign_up.mask(rng.random(sign_up.shape) < BLANK_ANSWER_RATE)
    sign_up[list(columns.SOUGHT)] = _retest_importance(rng, importance)

    has_answered = {survey: rng.random(count) < rate for survey, rate in RESPONSE_RATES.items()}
    surveys = []
    for (survey, measure), names in columns.SURVEYS.items():
        if measure == "importance":
            values = importance if survey == "t1" else _retest_importance(rng, importance)
        elif survey == "t1":
            values = as_rating(TYPICAL_SELF_VIEW + SELF_VIEW_SPREAD * self_view)
        else:
            retest = RETEST_PERSISTENCE * self_view + 0.6 * rng.normal(size=self_view.shape)
            values = as_rating(TYPICAL_SELF_VIEW + SELF_VIEW_DRIFT + SELF_VIEW_SPREAD * retest)
        if is_random and survey != "t1":
            values = rng.permutation(values)
        surveys.append(
            pd.DataFrame(np.where(has_answered[survey][:, None], values, np.nan), columns=list(names))
        )
    return People(importance, self_view, interests, optimism, pd.concat([sign_up, *surveys], axis=1))


def _retest_importance(rng: np.random.Generator, importance: np.ndarray) -> np.ndarray:
    expected = TYPICAL_IMPORTANCE + IMPORTANCE_DRIFT + RETEST_PERSISTENCE * (importance - TYPICAL_IMPORTANCE)
    return _allocate(rng, expected, 2 * IMPORTANCE_CONCENTRATION)


def _allocate(rng: np.random.Generator, expected: np.ndarray, concentration: float) -> np.ndarray:
    """Whole points that sum to 100: a Dirichlet draw around `expected`, rounded on its running total."""
    shares = rng.gamma(expected * concentration)
    running = np.round(100 * shares.cumsum(axis=1) / shares.sum(axis=1, keepdims=True))
    return np.diff(running, axis=1, prepend=0)
