"""All that the evidence says about each side just before its date, gathered round by round."""

from dataclasses import dataclass

import numpy as np
from scipy.special import logit

from cognipair.evaluation.evidence import Gate
from cognipair.evaluation.parameters import Parameters
from cognipair.evaluation.scorecards import appeal_of, blanks, filled
from cognipair.evaluation.sides import Sides
from cognipair.evaluation.standing import SHARPNESS, Records, Standards
from cognipair.vocabulary import HIGHEST_RATING, LOWEST_RATING, RATINGS

_DECISION = len(RATINGS)
_LOOKS, _LIKING, _INTEREST = (RATINGS.index(name) for name in ("attractive", "liking", "perceived_interest"))
# Puts a departure in the chance of a yes on about the scale of log-odds and of rating points.
_UNITS = np.array([1.0] * len(RATINGS) + [4.0])


@dataclass(frozen=True)
class Clues:
    """One row for each side."""

    beliefs: np.ndarray
    own_weights: np.ndarray
    confidence: np.ndarray
    own_doubt: np.ndarray
    other_doubt: np.ndarray
    # How many of the rater's earlier decisions are known to be yes.
    yeses: np.ndarray
    # Predictors of the decision: those about the rater alone, and those about the partner and the pair.
    of_rater: np.ndarray
    of_partner: np.ndarray


def gather_clues(sides: Sides, gate: Gate, expected: np.ndarray, parameters: Parameters) -> Clues:
    """`expected` is what the surveys alone predict for each side's ratings and decision."""
    taste, usual = parameters.taste, parameters.taste.usual_ratings
    ids = np.unique(sides.rater_id)
    raters, partners = np.searchsorted(ids, sides.rater_id), np.searchsorted(ids, sides.partner_id)
    records, standards = Records(len(ids), _DECISION + 1), Standards(len(ids))
    yeses, last_surprise = np.zeros(len(ids)), np.zeros((len(ids), _DECISION + 1))
    surprises = np.zeros_like(expected)
    base_odds = logit(parameters.usual_date.yes_rate)
    chemistry = np.array(parameters.spread.pair)[:_DECISION].T @ taste.weights

    def weigh(rows: slice, ratings: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        departures = filled(ratings, usual) - usual
        appeal = appeal_of(departures, sides.importance[rows], taste)
        return base_odds + appeal + (blanks(ratings) * parameters.blank_weights).sum(axis=1), departures

    def take_in(rows: slice, outcomes: np.ndarray) -> None:
        rater, ratings, decisions = raters[rows], outcomes[:, :_DECISION], outcomes[:, _DECISION]
        surprises[rows] = np.column_stack([filled(ratings, usual), decisions]) - expected[rows]
        last_surprise[rater] = surprises[rows] - records.reputation[partners[rows]]
        yeses[rater] += decisions
        standards.update(rater, *weigh(rows, ratings), decisions)
        records.update(raters[: rows.stop], partners[: rows.stop], surprises[: rows.stop])

    rounds, known = [], 0
    for round_ in np.unique(sides.round):
        earlier = gate.before(round_)
        if len(earlier) > known:
            take_in(slice(known, len(earlier)), earlier[known:])
            known = len(earlier)

        rows = slice(*np.searchsorted(sides.round, [round_, round_ + 1]))
        rater, partner = raters[rows], partners[rows]
        leniency, reputation = records.leniency[rater], records.reputation[partner]
        ratings, unknown = gate.scorecards(round_), 0.0
        if ratings is None:
            ratings = np.clip(
                (expected[rows] + leniency + reputation)[:, :_DECISION], LOWEST_RATING, HIGHEST_RATING
            )
            unknown = float(chemistry @ chemistry)
        appeal, departures = weigh(rows, ratings)
        judgement, flattening = standards.judge(rater, appeal, departures, unknown)
        survey_odds = _UNITS[_DECISION] * (expected[rows, _DECISION] - parameters.usual_date.yes_rate)
        settled = 1 - records.own_doubt[rater]
        of_rater = [
            leniency * _UNITS,
            settled * leniency[:, _DECISION] * _UNITS[_DECISION],
            # The sought-after are choosier.
            (records.reputation[rater] * _UNITS)[:, [_LOOKS, _LIKING, _DECISION]],
            # Contrast with the date before.
            (last_surprise[rater] * _UNITS)[:, [_LOOKS, _LIKING, _DECISION]],
            settled,
        ]
        of_partner = [
            judgement,
            appeal,
            survey_odds,
            settled * survey_odds,
            reputation * _UNITS,
            settled * reputation[:, _DECISION] * _UNITS[_DECISION],
            # Reciprocity: how readily the partner likes people.
            (records.leniency[partner] * _UNITS)[:, [_LIKING, _INTEREST, _DECISION]],
        ]
        rounds.append(
            (
                departures + usual,
                standards.mean[rater, 1:] / SHARPNESS,
                flattening * SHARPNESS,
                records.own_doubt[rater],
                records.other_doubt[partner],
                yeses[rater],
                np.column_stack(of_rater),
                np.column_stack(of_partner),
            )
        )
    return Clues(*(np.concatenate(column) for column in zip(*rounds, strict=True)))
