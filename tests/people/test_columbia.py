import pandas as pd
import pytest

from cognipair.people.profiles import build_profiles
from cognipair.vocabulary import ATTRIBUTES, SELF_ATTRIBUTES, TRAITS


def printed(values):
    return [round(value, 2) for value in values]


def test_the_study_has_its_published_shape(columbia):
    dates = columbia.human_dates
    assert (columbia.label, columbia.is_synthetic) == ("columbia", False)
    assert columbia.participants["gender"].value_counts().to_dict() == {"male": 277, "female": 274}
    assert (len(columbia.seating), len(dates), dates["is_match"].sum()) == (4184, 8368, 2 * 690)
    assert (dates["wave"].nunique(), dates["round"].max()) == (21, 22)
    assert not dates.duplicated(["rater_id", "round"]).any()
    answered = columbia.human_surveys.query("measure == 'importance'").groupby("survey")["participant_id"]
    assert answered.nunique().to_dict() == {"t1": 541, "mid": 281, "t2": 484, "t3": 263, "hindsight": 124}


def test_ratings_match_the_reference_figures(columbia):
    ratings = columbia.human_dates[[*ATTRIBUTES, "liking"]]
    assert printed(ratings.mean()) == [6.19, 7.18, 7.37, 6.40, 6.78, 5.47, 6.13]
    assert printed(ratings.std()) == [1.95, 1.74, 1.55, 1.95, 1.79, 2.16, 1.84]
    assert printed(ratings.corr()["liking"]) == [0.67, 0.52, 0.51, 0.69, 0.44, 0.66, 1]


def test_surveys_match_the_reference_figures(columbia):
    answers = columbia.human_surveys.pivot(
        index="participant_id", columns=["measure", "survey", "attribute"], values="value"
    ).sort_index(axis=1)

    def change(measure, names):
        both = answers[measure][["t1", "t2"]].dropna()
        return len(both), (100 * (both["t2"].mean() / both["t1"].mean() - 1))[list(names)].round(1).tolist()

    assert change("importance", ATTRIBUTES) == (477, [16.4, -8.4, -11.6, -0.2, -6.8, 7.6])
    assert change("self_rating", SELF_ATTRIBUTES) == (480, [0.2, -4.0, -2.2, -1.6, -1.4])
    own = answers["self_rating"]
    received = columbia.human_dates.groupby("partner_id")[list(SELF_ATTRIBUTES)].mean()
    assert printed(received.corrwith(own["t1"])[list(SELF_ATTRIBUTES)]) == [0.29, -0.01, 0.05, 0.28, 0.16]
    assert printed((own[survey] - received).mean(axis=None) for survey in ("t1", "t2")) == [1.00, 0.84]


def test_the_yes_budget_follows_the_seating_and_not_the_outcomes(columbia, columbia_path, read):
    cells = pd.read_csv(columbia_path, encoding="mac_roman", dtype=str).query("wave == '12'")
    seating = read(cells.assign(dec="1")).seating
    pd.testing.assert_frame_equal(seating, columbia.seating.dropna().reset_index(drop=True))
    assert set(seating["yes_budget"]) == {0.5}


def test_traits_are_spread_out_and_distinct(columbia):
    traits = build_profiles(columbia)[list(TRAITS)]
    assert traits.mean().tolist() == pytest.approx([0.5] * 5, abs=0.05)
    assert traits.std().between(0.15, 0.2).all()
    assert (traits.corr().abs() > 0.35).sum(axis=None) == len(TRAITS)
