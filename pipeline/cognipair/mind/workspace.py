"""The global workspace: the loop of CogniPair's Algorithm 1."""

from collections.abc import Sequence

from cognipair.mind.attention import Attention, integrate
from cognipair.mind.conflict import incompatibility, pairs
from cognipair.mind.modules.module import Proposer
from cognipair.mind.parameters import MindParameters
from cognipair.mind.thought import Cycle, Proposal, Thought

# Chosen: the share of its weight that a party to a full conflict loses, and how far fitting what is
# already in the workspace counts in settling it.
CONFLICT_COST = 0.3
CONTINUITY = 0.05


def global_workspace(
    modules: Sequence[Proposer], attention: Attention, parameters: MindParameters
) -> Thought:
    content: Proposal | None = None
    cycles: list[Cycle] = []
    for _ in range(parameters.max_cycles):
        cycle = attention.review([module.propose() for module in modules])  # lines 8-12
        cycles.append(cycle)
        winner = cycle.saliences.index(max(cycle.saliences))  # lines 13-14
        if max(cycle.conflicts, default=0.0) > parameters.conflict_threshold:  # lines 15-17
            winner = resolve_conflict(cycle, content)
        if cycle.saliences[winner] < parameters.ignition_threshold:
            break  # Nothing ignites, so another cycle would be the same.
        cycle.broadcast, content = winner, cycle.proposals[winner]  # line 18
        for module in modules:  # lines 19-22
            module.receive(content)
        if len(cycles) > 1 and change(cycles[-2].proposals, cycle.proposals) < parameters.convergence:
            break  # lines 23-25
    return integrate(cycles, parameters.broadcast_gain)  # line 28


def resolve_conflict(cycle: Cycle, content: Proposal | None) -> int:
    """Settle the sharpest conflict by personality as well as salience, and take weight from both parties."""
    sharpest = max(cycle.conflicts)
    parties = pairs(len(cycle.proposals))[cycle.conflicts.index(sharpest)]
    weights = cycle.weights

    def standing(position: int) -> float:
        misfit = incompatibility(cycle.proposals[position], content) if content else 0.0
        return weights[position] - CONTINUITY * misfit

    winner = max(parties, key=standing)
    for position in parties:
        weights[position] *= 1 - CONFLICT_COST * sharpest
    total = sum(weights)
    cycle.weights = [weight / total for weight in weights]
    # A third proposal that is more salient than either party is not held up by their quarrel.
    leader = cycle.saliences.index(max(cycle.saliences))
    return winner if leader in parties else leader


def change(before: list[Proposal], after: list[Proposal]) -> float:
    """The most that any module's response has moved."""
    largest = 0.0
    for old, new in zip(before, after, strict=True):
        if old is not new:
            largest = max(largest, incompatibility(old, new) + abs(old.urge - new.urge))
    return largest
