"""Profiles from the sign-up survey (T1). Each depends on that person's own answers alone."""

from dataclasses import astuple
from typing import Any

import pandas as pd

from cognipair.people import columns
from cognipair.people.big_five import infer_traits
from cognipair.people.cleaning import CleaningLog
from cognipair.people.cohort import Cohort
from cognipair.people.hometown import speakable_hometown
from cognipair.people.profile import Profile, Traits
from cognipair.vocabulary import ATTRIBUTES, INTERESTS, SELF_ATTRIBUTES, TRAITS

_PREFIXES = {"importance": "importance_", "self_rating": "self_"}
_IMPORTANCE = [f"importance_{name}" for name in ATTRIBUTES]
_SELF_VIEW = [f"self_{name}" for name in SELF_ATTRIBUTES]
_BLANK = Profile(participant_id=0)
_NEUTRAL = dict(zip(_IMPORTANCE + _SELF_VIEW, _BLANK.importance + _BLANK.self_view, strict=True))


def build_profiles(cohort: Cohort) -> pd.DataFrame:
    """The `agent_profiles` frame."""
    people = cohort.participants.set_index("participant_id")
    answers = _t1_answers(cohort.participants, cohort.human_surveys)
    traits = infer_traits(people.join(answers))
    if given := cohort.profiles:
        stated = [given[person] for person in people.index]
        traits[list(TRAITS)] = [astuple(profile.traits) for profile in stated]
        answers[list(_NEUTRAL)] = [profile.importance + profile.self_view for profile in stated]
    return pd.concat([people["wave"], traits, answers.fillna(_NEUTRAL)], axis=1).reset_index()


def load_profiles(cohort: Cohort) -> dict[int, Profile]:
    """Each person's profile, by participant id."""
    if cohort.profiles:
        return dict(cohort.profiles)
    people = build_profiles(cohort).merge(cohort.participants.drop(columns="wave"), on="participant_id")
    records = people.astype(object).where(people.notna(), None).to_dict("records")
    return {person["participant_id"]: _profile(person) for person in records}


def log_profile_fills(
    people: pd.DataFrame, participants: pd.DataFrame, surveys: pd.DataFrame, log: CleaningLog
) -> None:
    """List the neutral values that `build_profiles` uses. `people` are the file's rows for `participants`."""
    is_blank = _t1_answers(participants, surveys).isna()
    for measure, prefix in _PREFIXES.items():
        for column, attribute in columns.SURVEYS["t1", measure].items():
            log.add(
                "filled",
                column,
                people[is_blank[prefix + attribute].to_numpy()],
                "no complete answer at sign-up: the twin's profile takes a neutral value",
                new=_NEUTRAL[prefix + attribute],
            )


def _t1_answers(participants: pd.DataFrame, surveys: pd.DataFrame) -> pd.DataFrame:
    t1 = surveys[surveys["survey"] == "t1"]
    named = t1.assign(answer=t1["measure"].replace(_PREFIXES) + t1["attribute"])
    answers = named.pivot(index="participant_id", columns="answer", values="value")
    return answers.reindex(index=participants["participant_id"], columns=list(_NEUTRAL)).rename_axis(
        columns=None
    )


def _profile(person: dict[str, Any]) -> Profile:
    interests = {name: person[f"interest_{name}"] for name in INTERESTS}
    return Profile(
        participant_id=person["participant_id"],
        traits=Traits(*(person[name] for name in TRAITS)),
        importance=tuple(person[name] for name in _IMPORTANCE),
        self_view=tuple(person[name] for name in _SELF_VIEW),
        interests={name: rating for name, rating in interests.items() if rating is not None},
        gender=person["gender"],
        age=person["age"],
        goal=person["goal"],
        field_of_study=person["field_of_study"],
        career=person["career"],
        hometown=speakable_hometown(person["hometown"]),
        dating_frequency=person["dating_frequency"],
        going_out_frequency=person["going_out_frequency"],
        expected_happiness=person["expected_happiness"],
    )
