"""What earlier rounds tell about each person: how they rate, how they are rated, and what wins their yes."""

import numpy as np
from scipy.sparse import csr_array
from scipy.special import expit

from cognipair.vocabulary import RATINGS

# Chosen: how many dates' worth of "just average" a rater's and a partner's record start with.
RATER_PRIOR, PARTNER_PRIOR = 2.5, 3.5
BACKFITS = 2
# Chosen: the prior variance of a person's own bar and of each own weight, in log-odds; and how much more
# sharply one person's decisions follow their ratings than everyone's together do.
BAR_VARIANCE, WEIGHT_VARIANCE = 5.0, 0.08
SHARPNESS = 1.5


class Records:
    """Each person's leniency and reputation, in every outcome, each net of whom they happened to meet."""

    def __init__(self, people: int, outcomes: int) -> None:
        self.leniency = np.zeros((people, outcomes))
        self.reputation = np.zeros((people, outcomes))
        self.own_doubt, self.other_doubt = np.ones(people), np.ones(people)

    def update(self, raters: np.ndarray, partners: np.ndarray, surprises: np.ndarray) -> None:
        """From all the sides known so far, and how far each departed from what the surveys predicted."""
        ones, sides = np.ones(len(raters)), np.arange(len(raters))
        shape = (len(self.leniency), len(raters))
        gave, received = (
            csr_array((ones, (raters, sides)), shape),
            csr_array((ones, (partners, sides)), shape),
        )
        given, met = gave @ ones + RATER_PRIOR, received @ ones + PARTNER_PRIOR
        for _ in range(BACKFITS):
            self.leniency = gave @ (surprises - self.reputation[partners]) / given[:, None]
            self.reputation = received @ (surprises - self.leniency[raters]) / met[:, None]
        self.own_doubt, self.other_doubt = RATER_PRIOR / given, PARTNER_PRIOR / met


class Standards:
    """Each person's own bar and weights, by Bayesian logistic regression, one decision at a time."""

    def __init__(self, people: int) -> None:
        prior = np.diag([BAR_VARIANCE] + [WEIGHT_VARIANCE] * len(RATINGS))
        self.mean = np.zeros((people, len(prior)))
        self._covariance = np.tile(prior, (people, 1, 1))

    def judge(
        self, raters: np.ndarray, appeal: np.ndarray, departures: np.ndarray, unknown: float = 0.0
    ) -> tuple[np.ndarray, np.ndarray]:
        """The log-odds of a yes, and the factor by which uncertainty has flattened them.

        `appeal` is the log-odds for people in general, and `unknown` its variance.
        """
        inputs, spread = self._project(raters, departures)
        variance = (spread * inputs).sum(axis=1) + SHARPNESS**2 * unknown
        flattening = 1 / np.sqrt(1 + np.pi / 8 * variance)
        return flattening * (SHARPNESS * appeal + (self.mean[raters] * inputs).sum(axis=1)), flattening

    def update(
        self, raters: np.ndarray, appeal: np.ndarray, departures: np.ndarray, decisions: np.ndarray
    ) -> None:
        """From one round, in which nobody decides twice."""
        log_odds, flattening = self.judge(raters, appeal, departures)
        expected, (_, spread) = expit(log_odds), self._project(raters, departures)
        self.mean[raters] += spread * (flattening * (decisions - expected))[:, None]
        information = flattening**2 * expected * (1 - expected)
        self._covariance[raters] -= spread[:, :, None] * spread[:, None, :] * information[:, None, None]

    def _project(self, raters: np.ndarray, departures: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        inputs = np.column_stack([np.ones(len(raters)), departures])
        return inputs, np.einsum("nij,nj->ni", self._covariance[raters], inputs)
