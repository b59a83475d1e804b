"""Reading human scorecards, which are often partly blank."""

from collections.abc import Sequence

import numpy as np

from cognipair.mind.impression import Taste
from cognipair.vocabulary import ATTRIBUTES, HIGHEST_RATING, LOWEST_RATING, RATINGS

# Chosen: how much of a card's mean departure from the usual is carried over to its blanks.
HALO = 0.7
_LIKING = RATINGS.index("liking")


def filled(ratings: np.ndarray, usual: Sequence[float]) -> np.ndarray:
    departures = ratings - usual
    is_blank = np.isnan(departures)
    halo = np.nansum(departures, axis=1) / np.maximum(1, (~is_blank).sum(axis=1))
    guesses = np.clip(usual + HALO * halo[:, None], LOWEST_RATING, HIGHEST_RATING)
    return np.where(is_blank, guesses, ratings)


def blanks(ratings: np.ndarray) -> np.ndarray:
    """People who leave a card blank seldom say yes."""
    is_blank = np.isnan(ratings)
    return np.column_stack(
        [is_blank[:, : _LIKING + 1].all(axis=1), is_blank[:, _LIKING], is_blank.mean(axis=1)]
    )


def fit_to_wishes(
    departures: np.ndarray, importance: np.ndarray, usual_importance: Sequence[float]
) -> np.ndarray:
    """How far a partner stands out in what this rater cares about more than others do."""
    return (departures[:, : len(ATTRIBUTES)] * (importance - usual_importance)).sum(axis=1)


def appeal_of(departures: np.ndarray, importance: np.ndarray, taste: Taste) -> np.ndarray:
    """`Taste.personal_weights` times the departures, for many sides at once."""
    wishes = fit_to_wishes(departures, importance, taste.usual_importance)
    return (departures * taste.weights).sum(axis=1) + taste.tilt * wishes
