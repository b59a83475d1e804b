"""The sides of a cohort's dates as arrays: who sits with whom and when, and their sign-up answers.

Nothing here was recorded after T1.
"""

from collections.abc import Mapping
from dataclasses import dataclass, fields

import numpy as np
import pandas as pd

from cognipair.people.profile import Profile
from cognipair.vocabulary import FIELDS, INTERESTS

# Chosen: a typical value, which also stands in for a blank, and a typical spread.
_ANCHORS = {
    "age": (26.0, 3.5),
    "dating_frequency": (5.0, 1.5),
    "going_out_frequency": (2.0, 1.1),
    "expected_happiness": (5.5, 1.7),
}
_INTEREST, _IMPORTANCE, _SELF_VIEW = (5.5, 2.3), (100 / 6, 7.0), (7.8, 1.4)
# A survey answer is seen in hundreds of people, but a likeness in thousands of pairs and gender in
# everyone. Scaling these up lightens the penalty on them. Chosen.
_PAIR_SCALE, _GENDER_SCALE, _FIELD_SCALE = 2.0, 10.0, 2.0


@dataclass(frozen=True)
class Sides:
    """One entry for each side, in the order of the rounds."""

    wave: np.ndarray
    round: np.ndarray
    rater_id: np.ndarray
    partner_id: np.ndarray
    # Which of the rater's dates this is, from 0, and how many the rater has.
    order: np.ndarray
    dates: np.ndarray
    # The share of those that the rater may say yes to.
    budget: np.ndarray
    importance: np.ndarray
    features: np.ndarray

    def __len__(self) -> int:
        return len(self.wave)

    def where(self, mask: np.ndarray) -> "Sides":
        return Sides(*(getattr(self, field.name)[mask] for field in fields(self)))


def sides_of(seating: pd.DataFrame, profiles: Mapping[int, Profile]) -> Sides:
    both = pd.concat(
        seating.rename(columns={rater: "rater_id", partner: "partner_id"})
        for rater, partner in (("first_id", "second_id"), ("second_id", "first_id"))
    ).sort_values(["round", "wave", "rater_id"])
    rater_id, partner_id = both["rater_id"].to_numpy(int), both["partner_id"].to_numpy(int)
    order = both.groupby("rater_id").cumcount().to_numpy()
    dates = both.groupby("rater_id")["round"].transform("size").to_numpy()

    ids = np.unique(rater_id)
    people = [profiles[person] for person in ids.tolist()]
    rater, partner = np.searchsorted(ids, rater_id), np.searchsorted(ids, partner_id)
    answers = np.array([_answers(person) for person in people])
    position = np.column_stack([order / dates, order == 0, order == dates - 1, dates / 8])
    features = np.column_stack(
        [
            answers[rater],
            answers[partner],
            _PAIR_SCALE * np.hstack([_likeness(people, rater, partner), position]),
        ]
    )
    # The effects of gender were fitted on women with men, so no other pair is given them.
    signs = np.array([_gender_sign(person) for person in people])
    gendered = [0, answers.shape[1], features.shape[1] - position.shape[1] - 1]
    features[np.ix_(signs[rater] * signs[partner] >= 0, gendered)] = 0.0
    return Sides(
        both["wave"].to_numpy(int),
        both["round"].to_numpy(int),
        rater_id,
        partner_id,
        order,
        dates,
        both["yes_budget"].astype(float).fillna(1.0).to_numpy(),
        np.array([person.importance for person in people])[rater],
        features,
    )


def _scaled(value: float | None, anchor: tuple[float, float]) -> float:
    return 0.0 if value is None else max(-3.0, min(3.0, (value - anchor[0]) / anchor[1]))


def _gender_sign(person: Profile) -> float:
    return {"female": -0.5, "male": 0.5}.get(person.gender or "", 0.0)


def _answers(person: Profile) -> list[float]:
    return [
        _GENDER_SCALE * _gender_sign(person),
        *(_scaled(getattr(person, name), anchor) for name, anchor in _ANCHORS.items()),
        *(_scaled(person.interests.get(interest), _INTEREST) for interest in INTERESTS),
        *(_scaled(points, _IMPORTANCE) for points in person.importance),
        *(_scaled(rating, _SELF_VIEW) for rating in person.self_view),
        *(_FIELD_SCALE * (person.field_of_study == field) for field in FIELDS),
    ]


def _likeness(people: list[Profile], rater: np.ndarray, partner: np.ndarray) -> np.ndarray:
    """The correlation of two people's interests, what else they share, and their difference in age."""
    interests = np.array(
        [[_scaled(person.interests.get(name), _INTEREST) for name in INTERESTS] for person in people]
    )
    interests -= interests.mean(axis=1, keepdims=True)
    interests /= np.maximum(np.linalg.norm(interests, axis=1, keepdims=True), 1e-9)
    columns = [3 * (interests[rater] * interests[partner]).sum(axis=1)]
    for name in ("field_of_study", "career", "goal"):
        codes = pd.factorize(pd.Series([getattr(person, name) for person in people], dtype=object))[0]
        columns.append((codes[rater] == codes[partner]) & (codes[rater] >= 0))
    age = np.array([_scaled(person.age, _ANCHORS["age"]) for person in people])
    gap = age[rater] - age[partner]
    return np.column_stack(
        [*columns, abs(gap), gap * np.array([_gender_sign(person) for person in people])[rater]]
    )
