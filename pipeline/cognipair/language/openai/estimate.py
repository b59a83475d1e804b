"""The calls that are left of a run, in dollars and in time."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from cognipair.arm import Arm
from cognipair.language.openai.calls.dry_run import Demand
from cognipair.language.openai.calls.request import EMBEDDING
from cognipair.language.openai.settings import Endpoint

# Assumed until the home has seen the model reply.
SECONDS_PER_CALL = 2.0


@dataclass
class Estimate:
    """The work that is left of one run, before any repair or retry."""

    arm: Arm
    dates: int = 0
    demands: dict[str, Demand] = field(default_factory=lambda: defaultdict(Demand))
    # By purpose: the seconds that a call takes, and the calls that must follow one another.
    latencies: dict[str, float] = field(default_factory=dict)
    chains: list[dict[str, float]] = field(default_factory=list)

    def total(self) -> Demand:
        total = Demand()
        for demand in self.demands.values():
            total.add(demand)
        return total

    def model_for(self, purpose: str) -> str:
        return str(self.arm.language.embedding_model if purpose == EMBEDDING else self.arm.model)

    def dollars(self, endpoint: Endpoint) -> float | None:
        """None if a price is unknown. No discount for cached prefixes is assumed."""
        total = 0.0
        for purpose, demand in self.demands.items():
            if price := endpoint.prices.get(self.model_for(purpose)):
                total += price.of(demand.prompt_tokens, demand.completion_tokens)
            elif demand.calls:
                return None
        return total

    def seconds_of(self, calls: Mapping[str, float]) -> float:
        return sum(count * self.latencies.get(purpose, SECONDS_PER_CALL) for purpose, count in calls.items())


def duration(seconds: float) -> str:
    if seconds < 90:
        return f"{seconds:.0f} s"
    return f"{seconds / 60:.0f} min" if seconds < 90 * 60 else f"{seconds / 3600:.1f} h"


def seconds_for(estimates: Iterable[Estimate], endpoint: Endpoint) -> float:
    """The tightest of four bounds: the concurrency, the longest chain of calls, and the two rate limits."""
    work = chain = calls = tokens = 0.0
    for estimate in estimates:
        work += estimate.seconds_of({purpose: demand.calls for purpose, demand in estimate.demands.items()})
        chain = max([chain, *map(estimate.seconds_of, estimate.chains)])
        total = estimate.total()
        calls += total.calls
        tokens += total.prompt_tokens + total.calls * estimate.arm.language.max_tokens
    limits = (calls, endpoint.requests_per_minute), (tokens, endpoint.tokens_per_minute)
    return max(work / endpoint.concurrency, chain, *(60 * used / limit for used, limit in limits if limit))
