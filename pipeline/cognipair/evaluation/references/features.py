"""What the reference models know about each side of a date, at each level of evidence."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from cognipair.people.cohort import Cohort
from cognipair.vocabulary import ATTRIBUTES, RATINGS, SELF_ATTRIBUTES, Evidence

OUTCOMES = ("decision", *RATINGS)
# What the partner gave and the rater received bear on a decision less directly, so fewer of them are kept.
REVERSE_COLUMNS = [OUTCOMES.index(name) for name in ("decision", "attractive", "liking")]
# Chosen: a mean over earlier rounds is shrunk as if it held this many average dates as well.
PRIOR_DATES = 2


@dataclass(frozen=True)
class Features:
    """One row for each side. Whatever is learnt from the rows, even a mean, comes from `train` alone."""

    evidence: Evidence
    # The rater's answers, the partner's, then what describes the pair; and where the last two start.
    survey: np.ndarray
    survey_splits: list[int]
    # The rater's T1 importance as shares, and the partner's self-ratings.
    importance: np.ndarray
    self_ratings: np.ndarray
    outcomes: np.ndarray
    # OUTCOMES in earlier rounds: given by the rater, received by the partner, and the reverse of each.
    earlier_sums: np.ndarray
    earlier_counts: np.ndarray

    def observed(self, train: np.ndarray) -> np.ndarray:
        """What the level adds to the surveys."""
        if self.evidence == "survey":
            return np.empty((len(train), 0))
        given, received, *reverse = self._earlier(train)
        earlier = [given, received, *(view[:, REVERSE_COLUMNS] for view in reverse)]
        if self.evidence == "evening":
            return np.hstack(earlier)
        card = self.outcomes[:, 1:]
        return np.hstack([*earlier, centre(card, train), np.isnan(card).mean(axis=1, keepdims=True)])

    def utility(self, train: np.ndarray) -> np.ndarray:
        """Stated importance times the best account of the partner that the level allows."""
        if self.evidence == "survey":
            ratings = self.self_ratings
        elif self.evidence == "evening":
            ratings = (self._earlier(train)[1] + _means(self.outcomes[train]))[:, 1 : 1 + len(ATTRIBUTES)]
        else:
            ratings = self.outcomes[:, 1 : 1 + len(ATTRIBUTES)]
        ratings = centre(ratings, train) + _means(ratings[train])
        return (self.importance[:, : ratings.shape[1]] * ratings).sum(axis=1, keepdims=True)

    def _earlier(self, train: np.ndarray) -> np.ndarray:
        surplus = self.earlier_sums - self.earlier_counts * _means(self.outcomes[train])
        return surplus / (self.earlier_counts + PRIOR_DATES)


class FeatureSource:
    """Gives the features of some sides at a time: a large cohort's would not fit in memory all at once."""

    def __init__(self, cohort: Cohort, sides: pd.DataFrame, evidence: Evidence) -> None:
        """`sides` are human dates in the order of their rounds."""
        self._evidence = evidence
        answers, people = survey_answers(cohort, "t1"), cohort.participants.set_index("participant_id")
        self._rater, self._partner = (
            people.index.get_indexer(sides[id_]) for id_ in ("rater_id", "partner_id")
        )
        numbers = people.drop(columns=["wave", "gender", "field_of_study", "career", "hometown", "goal"])
        self._person = np.hstack([_floats(numbers), _floats(answers)])
        self._importance = (answers["importance"].fillna(100 / len(ATTRIBUTES)) / 100).to_numpy()
        self._self_ratings = answers["self_rating"].to_numpy()
        self._pair = _pair_features(people, cohort.seating, sides, self._rater, self._partner)
        self._outcomes = _floats(sides[list(OUTCOMES)])
        self._given, self._received = (
            _earlier_rounds(self._outcomes, who) for who in (self._rater, self._partner)
        )
        self._other_side = pd.MultiIndex.from_arrays([self._rater, self._partner]).get_indexer(
            pd.MultiIndex.from_arrays([self._partner, self._rater])
        )

    def of(self, rows: np.ndarray) -> Features:
        rater, partner, other = self._rater[rows], self._partner[rows], self._other_side[rows]
        views = [tallies[rows] for tallies in (self._given, self._received)]
        views += [
            np.where(other[:, None] < 0, 0, tallies[other]) for tallies in (self._given, self._received)
        ]
        sums, counts = np.split(np.stack(views), 2, axis=2)
        width = self._person.shape[1]
        return Features(
            evidence=self._evidence,
            survey=np.hstack([self._person[rater], self._person[partner], self._pair[rows]]),
            survey_splits=[width, 2 * width],
            importance=self._importance[rater],
            self_ratings=self._self_ratings[partner],
            outcomes=self._outcomes[rows],
            earlier_sums=sums,
            earlier_counts=counts,
        )


def survey_answers(cohort: Cohort, survey: str) -> pd.DataFrame:
    """One row for each participant, and a column for each measure and attribute. Blank is NaN."""
    columns = [("importance", name) for name in ATTRIBUTES] + [
        ("self_rating", name) for name in SELF_ATTRIBUTES
    ]
    answers = cohort.human_surveys[cohort.human_surveys["survey"] == survey]
    wide = answers.pivot(index="participant_id", columns=["measure", "attribute"], values="value")
    return wide.reindex(
        index=cohort.participants["participant_id"],
        columns=pd.MultiIndex.from_tuples(columns, names=["measure", "attribute"]),
    ).astype(float)


def centre(values: np.ndarray, train: np.ndarray) -> np.ndarray:
    """Each column less its training mean, with blanks at that mean."""
    return np.where(np.isnan(values), 0.0, values - _means(values[train]))


def standardize(values: np.ndarray, train: np.ndarray) -> np.ndarray:
    centred = centre(values, train)
    spread = centred[train].std(axis=0)
    return centred / np.where(spread > 1e-9, spread, np.inf)


def _means(values: np.ndarray) -> np.ndarray:
    return np.nansum(values, axis=0) / np.maximum((~np.isnan(values)).sum(axis=0), 1)


def _floats(frame: pd.DataFrame | pd.Series) -> np.ndarray:
    return frame.to_numpy(dtype=float, na_value=np.nan)


def _earlier_rounds(outcomes: np.ndarray, person: np.ndarray) -> np.ndarray:
    """The sums of a person's outcomes before each row, then their counts."""
    tallies = pd.DataFrame(np.hstack([np.nan_to_num(outcomes), ~np.isnan(outcomes)]))
    # Nobody dates twice in a round, so a person's earlier rows are their earlier rounds.
    return tallies.groupby(person).shift(fill_value=0).groupby(person).cumsum().to_numpy()


def _pair_features(
    people: pd.DataFrame, seating: pd.DataFrame, sides: pd.DataFrame, rater: np.ndarray, partner: np.ndarray
) -> np.ndarray:
    is_male = _floats(people["gender"].isin(["male"]))
    age = _floats(people["age"])
    tastes = people.filter(like="interest_").astype(float)
    tastes = _floats(tastes.sub(tastes.mean(axis=1), axis=0).div(tastes.std(axis=1), axis=0))
    shared = [pd.factorize(people[column])[0] for column in ("field_of_study", "career", "goal")]
    budgets = seating.groupby("wave")["yes_budget"].first()
    pair = [
        is_male[rater],
        np.abs(age[rater] - age[partner]),
        (age[rater] - age[partner]) * (2 * is_male[rater] - 1),
        np.nansum(tastes[rater] * tastes[partner], axis=1),
        *[(codes[rater] == codes[partner]) & (codes[rater] >= 0) for codes in shared],
        _floats(sides["round"]),
        _floats(sides.groupby("rater_id")["round"].transform("size")),
        np.nan_to_num(_floats(budgets.reindex(sides["wave"])), nan=1.0),
    ]
    return np.column_stack(pair)
