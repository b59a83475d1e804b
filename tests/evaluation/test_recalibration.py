import numpy as np
import pandas as pd
import pytest
from pytest import approx
from scipy.special import expit, logit

from cognipair.evaluation.recalibration import recalibrate


@pytest.fixture
def dates():
    """Three waves of humans, and a model that is three times too sure and far too keen."""
    rng = np.random.default_rng(0)
    truth = rng.uniform(0.1, 0.8, 3000)
    keys = pd.DataFrame({"wave": np.arange(3000) % 3, "rater_id": np.arange(3000), "partner_id": 0})
    humans = keys.assign(decision=(rng.random(3000) < truth).astype(int))
    return keys.assign(p_yes=expit(3 * logit(truth) + 2)), humans, truth


def test_an_overconfident_model_is_brought_back_to_the_true_chances(dates):
    sides, humans, truth = dates
    assert recalibrate(sides, humans)["p_yes"].to_numpy() == approx(truth, abs=0.05)


def test_a_waves_own_decisions_do_not_move_its_forecasts(dates):
    sides, humans, _ = dates
    flipped = humans.assign(decision=humans["decision"].where(humans["wave"] != 1, 1 - humans["decision"]))
    is_same = recalibrate(sides, humans)["p_yes"] == recalibrate(sides, flipped)["p_yes"]
    assert is_same.groupby(sides["wave"]).all().tolist() == [False, True, False]


def test_certainty_is_rescaled_too(dates):
    sides, humans, _ = dates
    assert recalibrate(sides.assign(p_yes=sides["p_yes"].round()), humans)["p_yes"].between(0.1, 0.9).all()


def test_without_other_waves_to_learn_from_there_is_no_recalibration(dates):
    sides, humans, _ = dates
    assert recalibrate(sides.query("wave == 1"), humans).empty
    assert recalibrate(sides, humans.assign(decision=0)).empty
    assert recalibrate(sides, humans.head(0)).empty
