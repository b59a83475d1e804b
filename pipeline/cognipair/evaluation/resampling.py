"""Seeded weights for a bootstrap over waves. The metrics that they weigh are defined in dbt."""

import numpy as np
import pandas as pd
from scipy import stats

from cognipair.evaluation.folds import assign_folds
from cognipair.people.cohort import Cohort
from cognipair.randomness import array_stream

# Chosen: an interval's width is then within about 3% of what endless resampling would give.
RESAMPLES = 500


def wave_resamples(cohort: Cohort) -> dict[str, pd.DataFrame]:
    """The bootstrap's raw tables, by name and less `cohort_id`.

    A run may cover only some waves, and a survey may be missing from some, so there are weights for every
    number of blocks. A figure uses those for the number that it rests on.
    """
    block_of = assign_folds(cohort.participants["wave"])
    sizes = np.arange(1, len(set(block_of.values())) + 1)
    return {
        "wave_blocks": pd.DataFrame({"wave": list(block_of), "block": list(block_of.values())}),
        "resample_weights": pd.concat([_weights(int(size)) for size in sizes], ignore_index=True),
        "interval_multipliers": _multipliers(sizes[1:]),
    }


def _weights(blocks: int) -> pd.DataFrame:
    resamples = RESAMPLES if blocks > 1 else 0
    draws = array_stream("bootstrap", blocks).multinomial(blocks, np.full(blocks, 1 / blocks), resamples)
    weights = np.vstack([np.ones(blocks, dtype=int), draws])
    resample, position = np.indices(weights.shape).reshape(2, -1)
    return pd.DataFrame(
        {"blocks": blocks, "resample": resample, "block_rank": position + 1, "weight": weights.ravel()}
    )


def _multipliers(blocks: np.ndarray) -> pd.DataFrame:
    """Student's t, and the correction for a bootstrap's too small variance. Both matter with few waves."""
    multiplier = stats.t.ppf(0.975, blocks - 1) * np.sqrt(blocks / (blocks - 1))
    return pd.DataFrame({"blocks": blocks, "multiplier": multiplier})
