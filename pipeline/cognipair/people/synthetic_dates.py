"""Fictional people's seating and scorecards, under the file's column names. Every constant is chosen."""

import numpy as np
import pandas as pd

from cognipair.people import columns
from cognipair.people.synthetic_people import TYPICAL_IMPORTANCE, People, as_rating

FEWEST_PEOPLE = 4
LARGEST_SIDE = 21
SIDE_DIFFERENCES = (0, 0, 0, 0, 1, -1, 2)

TYPICAL_RATING = np.array([6.2, 7.2, 7.4, 6.4, 6.8, 5.5])
RATING_SPREAD = np.array([1.95, 1.75, 1.55, 1.95, 1.8, 2.2])
# Shares of a rating's variance. The rest belongs to the pair.
RATER_SHARE = np.array([0.24, 0.34, 0.34, 0.28, 0.32, 0.34])
PARTNER_SHARE = np.array([0.3, 0.08, 0.11, 0.18, 0.12, 0.08])
# How far a partner's effect follows their own self-rating.
SELF_INSIGHT = np.array([0.35, 0.0, 0.1, 0.35, 0.2, 0.0])
# The share of each effect that is common to the six attributes.
HALO = 0.5
LIKING_WEIGHTS = np.array([0.32, 0.11, 0.09, 0.27, 0.0, 0.25])
# For the six attributes, liking and perceived interest.
BLANK_RATES = np.array([0.02, 0.03, 0.03, 0.04, 0.08, 0.12, 0.03, 0.04])
# The log-odds of a yes to typical ratings, for women and for men.
TYPICAL_THRESHOLD = np.array([-0.85, -0.25])


def seat(rng: np.random.Generator, count: int) -> pd.DataFrame:
    """Both sides of every date. Within a wave each woman meets each man, in rotation."""
    waves = []
    next_id = 1
    for wave, (women, men) in enumerate(_wave_sizes(rng, count), start=1):
        woman, man = np.indices((women, men)).reshape(2, -1)
        slot = (woman + man) % max(women, men)
        waves.append(
            np.stack([np.full_like(slot, wave), slot, next_id + woman, next_id + women + man], axis=1)
        )
        next_id += women + men
    dates = pd.DataFrame(np.concatenate(waves), columns=["wave", "slot", "iid", "pid"]).rename_axis("pair")
    mirrored = dates.rename(columns={"iid": "pid", "pid": "iid"})
    sides = pd.concat([dates.assign(gender=0), mirrored.assign(gender=1)]).sort_values(["iid", "slot"])
    sides["order"] = sides.groupby("iid").cumcount() + 1
    return sides.reset_index()[["iid", "gender", "wave", "order", "pid", "pair"]]


def _wave_sizes(rng: np.random.Generator, count: int) -> list[tuple[int, int]]:
    # A small cohort gets small waves, so that there are other waves to fit on.
    largest = min(LARGEST_SIDE, max(2, count // 10))
    sizes = []
    while count:
        women = int(rng.integers(max(2, largest // 3), largest + 1))
        men = max(2, women + int(rng.choice(SIDE_DIFFERENCES)))
        if count - women - men < FEWEST_PEOPLE:
            women, men = count // 2, count - count // 2
        sizes.append((women, men))
        count -= women + men
    return sizes


def rate(rng: np.random.Generator, sides: pd.DataFrame, people: People) -> pd.DataFrame:
    """Each side's eight ratings: a rater effect, a partner effect and a pair effect, with some left blank."""
    rater, partner, pair = sides["iid"].to_numpy() - 1, sides["pid"].to_numpy() - 1, sides["pair"].to_numpy()
    count = len(people.optimism)

    def effect(common: np.ndarray) -> np.ndarray:
        return _blend(common[:, None], rng.normal(size=(len(common), 6)), HALO**0.5)

    generosity = effect(_blend(people.optimism, rng.normal(size=count), 0.3))
    appeal = _blend(np.pad(people.self_view, ((0, 0), (0, 1))), effect(rng.normal(size=count)), SELF_INSIGHT)
    chemistry = effect(_blend(rng.normal(size=len(pair))[pair], rng.normal(size=len(pair)), 0.6))
    overlap = np.einsum("ij,ij->i", people.interests[rater], people.interests[partner]) / 5
    chemistry[:, -1] = _blend(overlap, chemistry[:, -1], 0.2)
    latent = (
        RATER_SHARE**0.5 * generosity[rater]
        + PARTNER_SHARE**0.5 * appeal[partner]
        + (1 - RATER_SHARE - PARTNER_SHARE) ** 0.5 * chemistry
    )
    attributes = TYPICAL_RATING + RATING_SPREAD * latent
    warmth = (attributes - TYPICAL_RATING) @ LIKING_WEIGHTS + rng.normal(0, 1.0, len(pair))
    hope = 0.5 * warmth + rng.normal(0, 1.3, count)[rater] + rng.normal(0, 1.4, len(pair))
    ratings = as_rating(np.column_stack([attributes, 6.1 + warmth, 5.2 + hope]))
    ratings[rng.random(ratings.shape) < BLANK_RATES] = np.nan
    return pd.DataFrame(ratings, columns=list(columns.SCORECARD))


def decide(
    rng: np.random.Generator,
    sides: pd.DataFrame,
    people: People,
    ratings: pd.DataFrame,
    weights: np.ndarray,
    threshold_spread: float,
    importance_tilt: float,
) -> np.ndarray:
    """A logistic draw on the six recorded ratings, in which a blank counts as the typical rating."""
    rater = sides["iid"].to_numpy() - 1
    own_weights = weights + importance_tilt * (people.importance - TYPICAL_IMPORTANCE)
    above_typical = np.nan_to_num(ratings.to_numpy()[:, :6] - TYPICAL_RATING)
    threshold = (
        TYPICAL_THRESHOLD[sides["gender"]] + threshold_spread * rng.normal(size=len(own_weights))[rater]
    )
    log_odds = threshold + (own_weights[rater] * above_typical).sum(axis=1)
    return (rng.logistic(size=len(rater)) < log_odds).astype(int)


def _blend(signal: np.ndarray, noise: np.ndarray, correlation: float | np.ndarray) -> np.ndarray:
    """From two independent standard normals, a third with this correlation to the first."""
    return correlation * signal + np.sqrt(1 - correlation**2) * noise
