"""The two regressions that the fits use. Both return the intercept first."""

import numpy as np
from sklearn.linear_model import LogisticRegression


def ridge(
    features: np.ndarray, targets: np.ndarray, groups: np.ndarray, penalty: float
) -> tuple[np.ndarray, np.ndarray]:
    """The weights, and each row's prediction with its own group left out.

    Subtracting a group from the normal equations gives every held-out fit for the price of one.
    """
    centre, mean = features.mean(axis=0), targets.mean(axis=0)
    features, targets = features - centre, targets - mean
    members = [groups == group for group in np.unique(groups)]
    blocks = [(features[rows], targets[rows]) for rows in members]
    grams, moments = [x.T @ x for x, _ in blocks], [x.T @ y for x, y in blocks]
    gram, moment = sum(grams) + penalty * np.eye(len(centre)), sum(moments)
    held_out = np.empty_like(targets)
    for rows, (x, _), own_gram, own_moment in zip(members, blocks, grams, moments, strict=True):
        held_out[rows] = x @ np.linalg.solve(gram - own_gram, moment - own_moment)
    weights = np.linalg.solve(gram, moment)
    return np.vstack([mean - centre @ weights, weights]), held_out + mean


def logistic(features: np.ndarray, decisions: np.ndarray, penalty: float) -> list[float]:
    model = LogisticRegression(C=1 / penalty, solver="newton-cholesky").fit(features, decisions)
    return [*model.intercept_.tolist(), *model.coef_[0].tolist()]
