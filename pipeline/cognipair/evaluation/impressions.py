"""First impressions: the evidence that the gate lets through, as a twin perceives and remembers it."""

import numpy as np
from scipy.special import logit

from cognipair.evaluation.clues import gather_clues
from cognipair.evaluation.evidence import Gate
from cognipair.evaluation.parameters import Parameters
from cognipair.evaluation.scorecards import appeal_of
from cognipair.evaluation.sides import Sides
from cognipair.mind.impression import FirstImpression
from cognipair.mind.preferences import Lesson
from cognipair.vocabulary import RATINGS, Evidence

# What having no yeses left adds to the bar. Chosen: short of certainty, as a rule can be broken.
SPENT_BUDGET = 4.0
# Keeps the last bits of a matrix product, which differ between machines, out of the simulation.
DECIMALS = 6


def survey_forecast(sides: Sides, parameters: Parameters) -> np.ndarray:
    intercept, *weights = parameters.survey_weights
    return sides.features @ np.array(weights) + intercept


def first_impressions(
    sides: Sides, gate: Gate, evidence: Evidence, parameters: Parameters
) -> list[FirstImpression]:
    clues = gather_clues(sides, gate, survey_forecast(sides, parameters), parameters)
    intercept, *weights = parameters.clue_weights[evidence]
    rater_weights, partner_weights = np.split(np.array(weights), [clues.of_rater.shape[1]])

    bar = (
        -intercept - clues.of_rater @ rater_weights + clues.own_doubt * _budget_cost(sides.budget, parameters)
    )
    bar += SPENT_BUDGET * (clues.yeses + 1 > np.ceil(sides.budget * sides.dates))
    # The twin weighs its beliefs for itself; the spark is what the evidence adds to that.
    departures = clues.beliefs - parameters.taste.usual_ratings
    weighed = appeal_of(departures, sides.importance, parameters.taste) + (
        clues.own_weights * departures
    ).sum(axis=1)
    spark = clues.of_partner @ partner_weights - clues.confidence * weighed

    is_rated = evidence == "scorecard"
    columns = (
        clues.beliefs,
        spark,
        bar,
        clues.own_weights,
        clues.confidence,
        clues.own_doubt,
        clues.other_doubt,
    )
    return [
        FirstImpression(tuple(beliefs), spark, bar, tuple(own), confidence, own_doubt, other_doubt, is_rated)
        for beliefs, spark, bar, own, confidence, own_doubt, other_doubt in zip(
            *(column.round(DECIMALS).tolist() for column in columns), strict=True
        )
    ]


def recollections(sides: Sides, gate: Gate, parameters: Parameters) -> list[Lesson | None]:
    """What each real date taught its rater, for a twin to learn once that round is past."""
    outcomes = gate.before(sides.round.max() + 1)
    if not len(outcomes):
        return [None] * len(sides)
    pairs = list(zip(sides.rater_id.tolist(), sides.partner_id.tolist(), strict=True))
    by_pair = dict(zip(pairs, outcomes, strict=True))
    return [
        parameters.usual_date.lived(given, given[len(RATINGS)], by_pair[partner, rater])
        for (rater, partner), given in by_pair.items()
    ]


def _budget_cost(budget: np.ndarray, parameters: Parameters) -> np.ndarray:
    """The log-odds of a yes that people in other waves would have lost under such a limit."""
    rates = np.array(parameters.yes_rates)
    return logit(rates.mean()) - logit(np.minimum(rates, budget[:, None]).mean(axis=1))
