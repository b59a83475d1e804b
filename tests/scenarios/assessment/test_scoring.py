import asyncio
from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np
import pytest
from scipy import integrate, special, stats

from cognipair.people.person import Person
from cognipair.scenarios.assessment import algorithm
from cognipair.scenarios.assessment.analysts import BuiltinAnalyst
from cognipair.scenarios.assessment.belief import Belief, chance_of_choice, chance_of_signs
from cognipair.scenarios.assessment.journal import Journal
from cognipair.scenarios.assessment.pool import LETTERS, pool
from cognipair.scenarios.assessment.recovery import careless, logit, misread, recover
from cognipair.vocabulary import TRAITS

ADVENTURES = pool().adventures.values()


@dataclass
class Respondent:
    pick: object
    text: str = ""
    is_present: bool = True
    asked: list = field(default_factory=list)

    def choose(self, adventure, number):
        self.asked.append(adventure.id)
        return self.pick(adventure)

    def reply(self, adventure, choice, question):
        return self.text


def sit(respondent, journal=None):
    journal = journal or Journal(person=Person(id="ada", name="Ada"))
    return asyncio.run(algorithm.assess(journal, BuiltinAnalyst(), respondent))


def test_the_pool_covers_every_trait_and_many_domains():
    assert Counter(adventure.trait for adventure in ADVENTURES) == dict.fromkeys(TRAITS, 7)
    assert len({adventure.domain for adventure in ADVENTURES}) >= 10
    options = [option for adventure in ADVENTURES for option in adventure.options.values()]
    assert len({option.follow_up for option in options}) == len(options)
    assert all(option.follow_up.endswith("?") and set(option.loadings) <= set(TRAITS) for option in options)
    for adventure in ADVENTURES:
        own = [option.loadings[adventure.trait] for option in adventure.options.values()]
        assert min(own) < 0 < max(own)


@pytest.mark.parametrize("letter", LETTERS)
def test_an_options_place_says_nothing_of_a_trait(letter):
    for trait in TRAITS:
        own = [each.options[letter].loadings[trait] for each in ADVENTURES if each.trait == trait]
        assert abs(np.mean(own)) < 0.3


def test_an_update_agrees_with_numerical_integration():
    def moment(power):
        return integrate.quad(
            lambda z: z**power * stats.norm.pdf(z) * (0.9 * special.expit(2 * z) + 0.05), -8, 8
        )[0]

    mean = moment(1) / moment(0)
    estimates = Belief.prior().updated(chance_of_signs({"extraversion": 2})).estimates
    assert estimates["extraversion"] == pytest.approx((mean, moment(2) / moment(0) - mean**2), abs=0.015)
    assert (estimates["openness"].value, estimates["openness"].confidence) == pytest.approx(
        (0.5, 0), abs=1e-6
    )


def test_the_chances_of_a_scenarios_options_add_up_to_one():
    for adventure in ADVENTURES:
        assert np.allclose(sum(chance_of_choice(adventure, letter) for letter in LETTERS), 1)


def test_each_scenario_is_new_and_for_the_least_certain_trait():
    steps = sit(Respondent(lambda adventure: "B"))
    assert 12 <= len({step.adventure.id for step in steps}) == len(steps) <= 15
    for before, step in pairwise(steps):
        assert before.estimates[step.adventure.trait].confidence == min(
            e.confidence for e in before.estimates.values()
        )


@pytest.mark.parametrize(("enough", "asked"), [(0, 12), (1, 15)])
def test_asking_stops_between_12_and_15_once_every_trait_is_covered(monkeypatch, enough, asked):
    monkeypatch.setattr(algorithm, "ENOUGH_CONFIDENCE", enough)
    assert len(sit(Respondent(lambda adventure: "A"))) == asked


def test_the_builtin_engine_keeps_the_text_and_does_not_score_it():
    silent, wordy = (sit(Respondent(lambda adventure: "C", text)) for text in ("", "I adore parties."))
    assert wordy[-1].estimates == silent[-1].estimates
    assert {(step.answer.text, step.text_reading) for step in wordy} == {("I adore parties.", None)}


def test_a_journal_is_taken_up_where_it_stopped():
    whole = sit(Respondent(lambda adventure: "D"))
    journal = Journal(person=Person(id="ada", name="Ada"), answers=[step.answer for step in whole[:5]])
    assert sit(later := Respondent(lambda adventure: "D"), journal) == whole
    assert later.asked == [step.adventure.id for step in whole[5:]]


@pytest.mark.parametrize("chooser", [misread, pytest.param(logit, marks=pytest.mark.slow)])
def test_known_traits_are_recovered_when_one_choice_in_four_is_not_the_best(chooser):
    result = recover(chooser, departures=0.25, people=120)
    assert result.departures == pytest.approx(0.25, abs=0.03)
    assert min(result.correlations.values()) >= 0.8
    assert result.coverage >= 0.9


def test_random_answers_recover_nothing():
    # Three standard errors of a correlation of zero.
    assert max(map(abs, recover(careless, departures=0.75, people=64).correlations.values())) < 3 / 8
