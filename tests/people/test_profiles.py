import math
from dataclasses import replace

import pandas as pd
import pytest

from cognipair.people import columns
from cognipair.people.big_five import ANCHORS, infer_traits
from cognipair.people.hometown import speakable_hometown
from cognipair.people.profile import Profile
from cognipair.people.profiles import load_profiles


def test_a_profile_needs_nothing_but_its_own_sign_up_answers(sample_cohort):
    alone = replace(
        sample_cohort,
        participants=sample_cohort.participants.query("participant_id == 3"),
        human_surveys=sample_cohort.human_surveys.query("participant_id == 3 and survey == 't1'"),
        human_dates=sample_cohort.human_dates[:0],
    )
    assert load_profiles(alone) == {3: load_profiles(sample_cohort)[3]}


def test_a_profile_holds_what_was_said_and_is_neutral_on_the_rest(sample, read):
    sample.loc[sample["iid"].isin(["1", "2"]), list(columns.ANSWERS)] = None
    answers = {"tvsports": "9", "field_cd": "5", "age": "31", "from": "calder bay, EAST"}
    answers |= {"attr3_1": "3", "sinc3_1": "4", "fun3_1": "6", "intel3_1": "5", "amb3_1": "7"}
    sample.loc[sample["iid"] == "2", list(answers)] = list(answers.values())
    profiles = load_profiles(read(sample))
    assert profiles[1] == Profile(1, gender="female")
    assert profiles[2].interests == {"watching_sports": 9}
    assert profiles[2].self_view == (3, 4, 5, 6, 7)
    assert (profiles[2].field_of_study, profiles[2].age, profiles[2].hometown) == (
        "engineering",
        31,
        "Calder Bay",
    )


def test_a_trait_is_the_logistic_of_its_weighted_steps():
    answers = pd.DataFrame([{"interest_clubbing": 8.5, "going_out_frequency": 7}], columns=list(ANCHORS))
    traits = infer_traits(answers).iloc[0]
    # One step up on clubbing; five steps down on going out, which count as 2.5.
    assert traits["extraversion"] == pytest.approx(1 / (1 + math.exp(-(0.4 - 0.35 * 2.5))))
    assert set(traits.drop("extraversion")) == {0.5}


@pytest.mark.parametrize(
    ("answer", "spoken"),
    [
        ("sAN aNTONIO", "San Antonio"),
        ("LYON, FRANCE", "Lyon"),
        ("McLean (for now)", "McLean"),
        ("I'm from tx", "Texas"),
        ("netherlands/Peru", "the Netherlands"),
        ("stratford upon avon", "Stratford upon Avon"),
        ("São Paulo", "São Paulo"),
        ("10027", None),
        ("Oberlin College", None),
        ("all over", None),
        ("a small farm a long way off", None),
        ("<b>Rome</b>", None),
        (None, None),
    ],
)
def test_a_hometown_finishes_i_am_from(answer, spoken):
    assert speakable_hometown(answer) == spoken
