"""How outcomes scatter between raters, between partners and within pairs: a social relations model."""

import numpy as np
import pandas as pd
from scipy.special import ndtri

from cognipair.evaluation.sides import Sides
from cognipair.language.builtin.chance import Matrix, Spread
from cognipair.vocabulary import RATINGS

# Rounding a draw to a whole rating puts this variance back.
ROUNDING_VARIANCE = 1 / 12
_LIKING = RATINGS.index("liking")


def fit_spread(sides: Sides, outcomes: np.ndarray, expected: np.ndarray, survey: tuple[float, ...]) -> Spread:
    """By the method of moments: two sides that share only a rater covary by that rater's taste, and so on."""
    residuals = outcomes - expected
    # From the scale of a yes or no to that of the normal leaning behind it.
    leanings = ndtri(np.clip(expected[:, -1], 0.05, 0.95))
    residuals[:, -1] /= np.mean(np.exp(-(leanings**2) / 2) / np.sqrt(2 * np.pi))
    is_known = (~np.isnan(residuals)).astype(float)
    residuals = np.nan_to_num(residuals)
    own_pairs = pd.MultiIndex.from_arrays([sides.rater_id, sides.partner_id])
    opposite = own_pairs.get_indexer(own_pairs.swaplevel())
    people = np.unique(sides.rater_id, return_inverse=True)[1]

    def products(values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Sums of products of what is given and received: within one date, and across a person's dates."""
        both = np.hstack([values, values[opposite]])
        totals = np.column_stack([np.bincount(people, column) for column in both.T])
        within = both.T @ both
        return within, totals.T @ totals - within

    within, person = (
        total / np.maximum(count, 1)
        for total, count in zip(products(residuals), products(is_known), strict=True)
    )
    width = outcomes.shape[1]
    given, received = slice(width), slice(width, None)
    total = within[given, given] - ROUNDING_VARIANCE * np.eye(width)
    total[-1, -1] = 1.0
    pair = total - person[given, given] - person[received, received]
    mutual = within[given, received] - person[given, received] - person[received, given]
    reciprocity = np.clip(mutual[_LIKING, _LIKING] / max(pair[_LIKING, _LIKING], 1e-6), -0.9, 0.9)
    return Spread(_square_root(person), _square_root(pair), float(reciprocity), survey)


def _square_root(covariance: np.ndarray) -> Matrix:
    """Moment estimates can imply a slightly negative variance, which is taken as none."""
    values, vectors = np.linalg.eigh(covariance)
    return tuple(map(tuple, ((vectors * np.sqrt(np.maximum(values, 0))) @ vectors.T).tolist()))
