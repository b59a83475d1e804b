import random

import numpy as np
import pytest
from scipy.special import softmax

from cognipair.mind import attention as attention_module
from cognipair.mind.architectures import chain, debate, hierarchy
from cognipair.mind.attention import Attention, integrate
from cognipair.mind.conflict import incompatibility
from cognipair.mind.parameters import MindParameters
from cognipair.mind.speech import Act
from cognipair.mind.thought import Cycle, Proposal
from cognipair.mind.workspace import global_workspace
from cognipair.people.profile import Traits


class Steady:
    """A module that always proposes the same, and notes what it is told."""

    def __init__(self, name, act, urge, topic=None):
        self.name, self.proposal, self.received = name, Proposal(name, act, topic, urge), []

    def propose(self):
        return self.proposal

    def receive(self, broadcast):
        self.received.append(broadcast.source)


class Restless(Steady):
    def receive(self, broadcast):
        self.proposal = self.proposal.with_urge(self.proposal.urge + 0.1)


@pytest.fixture(autouse=True)
def no_flicker(monkeypatch):
    monkeypatch.setattr(attention_module, "FLICKER", 0.0)


def think(modules, wiring=global_workspace, traits=None, **settings):
    parameters = MindParameters(**{"trait_gain": 0, **settings})
    attention = Attention(
        [module.name for module in modules], traits or Traits(), {}, parameters, random.Random(0)
    )
    return wiring(modules, attention, parameters)


def test_weights_are_the_mean_of_the_two_softmaxes_of_algorithm_4():
    modules = [
        Steady("emotion", Act.ASK, 0.7),
        Steady("memory", Act.ASK, 0.2),
        Steady("planning", Act.ASK, 0.4),
    ]
    cycle = think(modules, traits=Traits(neuroticism=0.1, openness=0.9, conscientiousness=0.5)).cycles[0]
    assert cycle.weights == pytest.approx((softmax([0.7, 0.2, 0.4]) + softmax([0.1, 0.9, 0.5])) / 2)


def test_a_trait_raises_the_salience_of_its_own_module():
    modules = [Steady("emotion", Act.ASK, 0.5), Steady("memory", Act.ASK, 0.5)]
    cycle = think(modules, traits=Traits(neuroticism=1.0), trait_gain=0.4).cycles[0]
    assert cycle.saliences == pytest.approx([0.7, 0.5])


def test_the_most_salient_proposal_is_broadcast_to_every_module():
    modules = [Steady("emotion", Act.FOLLOW_UP, 0.3), Steady("memory", Act.ASK, 0.8)]
    thought = think(modules)
    assert [cycle.broadcast for cycle in thought.cycles] == [1, 1]
    assert [module.received for module in modules] == [["memory", "memory"]] * 2
    assert thought.act is Act.ASK


def test_nothing_is_broadcast_below_the_ignition_threshold():
    modules = [Steady("emotion", Act.JOKE, 0.3), Steady("memory", Act.ASK, 0.6)]
    thought = think(modules, ignition_threshold=0.61)
    assert [cycle.broadcast for cycle in thought.cycles] == [None]
    assert modules[0].received == []


def test_proposals_that_keep_changing_are_cut_off_at_the_last_cycle():
    modules = [Steady("emotion", Act.ASK, 0.9), Restless("memory", Act.ASK, 0.0)]
    assert len(think(modules, max_cycles=6).cycles) == 6
    assert len(think(modules, max_cycles=6, convergence=0.11).cycles) == 2


def test_conflict_is_incompatibility_times_the_geometric_mean_of_salience():
    modules = [Steady("emotion", Act.DISMISS, 0.9), Steady("social_norms", Act.COMPLIMENT, 0.4, "art")]
    assert think(modules).cycles[0].conflicts == pytest.approx([0.6])
    assert incompatibility(modules[0].proposal, modules[0].proposal) == 0


@pytest.mark.parametrize(("threshold", "act"), [(0.4, Act.EMPATHISE), (1.0, Act.DISMISS)])
def test_personality_settles_a_conflict_against_the_more_salient_party(threshold, act):
    modules = [Steady("emotion", Act.DISMISS, 0.8), Steady("social_norms", Act.EMPATHISE, 0.7)]
    assert (
        think(modules, traits=Traits(agreeableness=0.9, neuroticism=0.2), conflict_threshold=threshold).act
        is act
    )


def test_both_parties_to_a_conflict_lose_weight_to_the_bystander():
    def weights(threshold):
        modules = [
            Steady("emotion", Act.DISMISS, 0.8),
            Steady("social_norms", Act.EMPATHISE, 0.7),
            Steady("memory", Act.ASK, 0.1),
        ]
        return np.array(think(modules, conflict_threshold=threshold).cycles[0].weights)

    assert np.sign(weights(0.4) - weights(1.0)).tolist() == [-1, -1, 1]
    assert weights(0.4).sum() == pytest.approx(1)


@pytest.mark.parametrize(("gain", "act", "warmth"), [(0.0, Act.ASK, 0.4), (1.0, Act.JOKE, 0.7)])
def test_integration_follows_equation_2(gain, act, warmth):
    proposals = [
        Proposal("emotion", Act.JOKE, None, 0.9, warmth=1.0),
        Proposal("memory", Act.ASK, "art", 0.5, warmth=0.0),
        Proposal("planning", Act.ASK, "art", 0.5, warmth=0.0),
    ]
    thought = integrate([Cycle(proposals, [0.9, 0.5, 0.5], [0.4, 0.3, 0.3], [], broadcast=0)], gain)
    assert (thought.act, thought.warmth) == (act, pytest.approx(warmth))


def test_in_a_chain_each_stage_sees_only_the_draft_before_it():
    modules = [
        Steady("memory", Act.ASK, 0.4),
        Steady("emotion", Act.JOKE, 0.6),
        Steady("planning", Act.ASK, 0.5),
    ]
    assert think(modules, chain).act is Act.JOKE
    assert [module.received for module in modules] == [[], ["memory"], ["emotion"]]


def test_in_a_debate_two_allies_outvote_a_louder_loner():
    def modules():
        return [
            Steady("emotion", Act.DISMISS, 0.62),
            Steady("memory", Act.ASK, 0.6),
            Steady("planning", Act.ASK, 0.6),
        ]

    assert think(modules(), debate).act is Act.ASK
    assert think(modules(), chain).act is Act.DISMISS


@pytest.mark.parametrize(("urge", "act"), [(0.51, Act.ASK), (0.6, Act.JOKE)])
def test_in_a_hierarchy_a_report_needs_a_margin_to_overturn_an_order(urge, act):
    assert (
        think([Steady("goal_tracking", Act.ASK, 0.5), Steady("emotion", Act.JOKE, urge)], hierarchy).act
        is act
    )
