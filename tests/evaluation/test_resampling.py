from dataclasses import replace

import pandas as pd
import pytest

from cognipair.evaluation.resampling import RESAMPLES, wave_resamples
from cognipair.people.cohort import Cohort

NOBODY = Cohort("test", "test", True, *[pd.DataFrame()] * 5)


def resamples_of(waves):
    return wave_resamples(replace(NOBODY, participants=pd.DataFrame({"wave": range(1, waves + 1)})))


def test_each_resample_draws_as_many_blocks_as_there_are():
    draws = resamples_of(5)["resample_weights"].groupby(["blocks", "resample"])["weight"].sum().reset_index()
    assert draws["weight"].equals(draws["blocks"])
    assert len(draws) == 1 + 4 * (RESAMPLES + 1)


def test_resample_zero_is_the_data_and_the_rest_vary_like_a_multinomial():
    weights = resamples_of(10)["resample_weights"].query("blocks == 10")
    assert weights.query("resample == 0")["weight"].tolist() == [1] * 10
    assert weights.query("resample > 0")["weight"].var() == pytest.approx(0.9, abs=0.06)


def test_the_weights_are_the_same_every_time():
    assert resamples_of(4)["resample_weights"].equals(resamples_of(4)["resample_weights"])


def test_many_waves_share_a_bounded_number_of_even_blocks():
    assert resamples_of(2100)["wave_blocks"]["block"].value_counts().tolist() == [100] * 21


def test_few_waves_widen_the_interval():
    multipliers = resamples_of(21)["interval_multipliers"].set_index("blocks")["multiplier"]
    assert multipliers[[2, 21]].tolist() == pytest.approx([12.706 * 2**0.5, 2.086 * 1.05**0.5], abs=0.001)


def test_one_wave_cannot_be_resampled():
    tables = resamples_of(1)
    assert tables["resample_weights"]["resample"].tolist() == [0]
    assert tables["interval_multipliers"].empty
