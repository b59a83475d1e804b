from math import dist

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cognipair.mind.inner.feeling import Feeling, moved_mood, personality_baseline
from cognipair.people.profile import Traits


def test_the_baseline_follows_mehrabians_equations():
    # On -1..1: openness 0.6, conscientiousness -0.4, extraversion 1, agreeableness 0.2, neuroticism -0.5.
    traits = Traits(0.8, 0.3, 1.0, 0.6, 0.25)
    assert personality_baseline(traits) == pytest.approx((0.423, -0.135, 0.618))


@given(st.floats(0, 0.9), st.floats(0.01, 0.1))
@settings(derandomize=True, max_examples=30)
def test_higher_neuroticism_gives_lower_pleasure_and_higher_arousal(low, step):
    calm, anxious = (personality_baseline(Traits(neuroticism=level)) for level in (low, low + step))
    assert anxious[0] < calm[0]
    assert anxious[1] > calm[1]


def test_the_emotion_centre_is_the_intensity_weighted_mean():
    feeling = Feeling(Traits(), has_mood=False)
    feeling.feel({"happiness": 0.2, "fear": 0.6})
    assert feeling.centre == pytest.approx((-0.38, 0.5, -0.2975))


def test_a_mood_short_of_the_centre_is_pulled_towards_it():
    # 0.6 * 0.5 = 0.3 of the way from (0.1, 0, 0) to (0.4, 0.2, 0.1).
    assert moved_mood((0.1, 0, 0), (0.4, 0.2, 0.1), 0.5) == pytest.approx((0.19, 0.06, 0.03))


def test_a_mood_past_the_centre_is_pushed_further_and_clipped():
    # 0.2 * 0.5 = 0.1 of the way beyond.
    assert moved_mood((0.8, 0.4, 0.2), (0.4, 0.2, 0.1), 0.5) == pytest.approx((0.84, 0.42, 0.21))
    assert moved_mood((0.99, 0, 0), (0.4, 0, 0), 1.0)[0] == 1.0


def test_one_event_moves_the_mood_by_the_mean_intensity():
    feeling = Feeling(Traits(), has_mood=True)
    feeling.feel({"sadness": 0.6})
    # Mean intensity 0.1, so 0.06 of the way to (-0.6, -0.4, -0.5).
    assert feeling.mood == pytest.approx((-0.036, -0.024, -0.03))
    assert feeling.octant == "bored"


def test_mood_outlasts_emotion_and_both_return_to_the_baseline():
    feeling = Feeling(Traits(extraversion=0.9), has_mood=True)
    feeling.feel({"fear": 0.8})
    shaken = dist(feeling.mood, feeling.baseline)
    feeling.pass_time(30)
    assert feeling.emotions["fear"] == pytest.approx(0.8 / 1024, rel=0.2)
    assert dist(feeling.mood, feeling.baseline) == pytest.approx(shaken * 0.5 ** (30 / 240))
    feeling.pass_time(7 * 24 * 60)
    assert feeling.mood == pytest.approx(feeling.baseline)


def test_a_low_mood_deepens_sadness_and_without_the_layer_there_is_none():
    def second_blow(has_mood):
        feeling = Feeling(Traits(), has_mood)
        for _ in range(10):
            feeling.feel({"sadness": 0.5})
        feeling.pass_time(60)
        feeling.feel({"sadness": 0.5})
        return feeling.emotions["sadness"]

    assert second_blow(False) == pytest.approx(0.5, abs=1e-4)
    assert second_blow(True) > 0.6


@pytest.mark.parametrize(
    ("mood", "octant"),
    [
        ((1, 1, 1), "exuberant"),
        ((1, 1, -1), "dependent"),
        ((1, -1, 1), "relaxed"),
        ((1, -1, -1), "docile"),
        ((-1, 1, 1), "hostile"),
        ((-1, 1, -1), "anxious"),
        ((-1, -1, 1), "disdainful"),
        ((-1, -1, -1), "bored"),
    ],
)
def test_the_octant_follows_the_signs(mood, octant):
    feeling = Feeling(Traits(), has_mood=True)
    feeling.mood = mood
    assert feeling.octant == octant
