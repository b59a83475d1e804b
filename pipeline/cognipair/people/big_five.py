"""A heuristic Big Five from sign-up answers. The study measured no personality, so nothing validates it."""

import numpy as np
import pandas as pd

# All chosen. Answer: a typical value and a typical step away from it, in round numbers.
# They are fixed, so that nobody's traits depend on who else is in the cohort.
ANCHORS = {
    "interest_art": (6.5, 2.0),
    "interest_museums": (7.0, 2.0),
    "interest_theater": (7.0, 2.0),
    "interest_reading": (7.5, 2.0),
    "interest_concerts": (7.0, 2.0),
    "interest_exercise": (6.5, 2.5),
    "interest_gaming": (4.0, 2.5),
    "interest_clubbing": (6.0, 2.5),
    "going_out_frequency": (2.0, 1.0),
    "dating_frequency": (5.0, 1.5),
    "expected_happiness": (5.5, 2.0),
    "importance_attractive": (22.0, 12.0),
    "importance_sincere": (17.0, 7.0),
    "importance_ambitious": (11.0, 6.0),
    "self_attractive": (7.0, 1.5),
    "self_sincere": (8.0, 1.5),
    "self_intelligent": (8.0, 1.0),
    "self_fun": (8.0, 1.5),
    "self_ambitious": (8.0, 2.0),
}
# Chosen. Log-odds of the trait for each step. The two frequencies count down: 1 is most often.
LOADINGS = {
    "openness": {
        "interest_art": 0.25,
        "interest_museums": 0.2,
        "interest_reading": 0.25,
        "interest_theater": 0.15,
        "interest_concerts": 0.15,
    },
    "conscientiousness": {
        "self_ambitious": 0.5,
        "importance_ambitious": 0.35,
        "interest_exercise": 0.25,
        "interest_gaming": -0.2,
    },
    "extraversion": {
        "self_fun": 0.3,
        "interest_clubbing": 0.4,
        "going_out_frequency": -0.35,
        "dating_frequency": -0.2,
    },
    "agreeableness": {"self_sincere": 0.45, "importance_sincere": 0.4, "importance_attractive": -0.25},
    "neuroticism": {"expected_happiness": -0.6, "self_attractive": -0.45, "self_intelligent": -0.15},
}
# Chosen, so that no single answer decides a trait.
MOST_STEPS = 2.5


def infer_traits(answers: pd.DataFrame) -> pd.DataFrame:
    """Each trait from 0 to 1. A blank answer moves nothing."""
    steps = {
        answer: ((answers[answer].astype(float) - typical) / step).clip(-MOST_STEPS, MOST_STEPS).fillna(0)
        for answer, (typical, step) in ANCHORS.items()
    }
    log_odds = pd.DataFrame(
        {
            trait: sum(loading * steps[answer] for answer, loading in loadings.items())
            for trait, loadings in LOADINGS.items()
        }
    )
    return 1 / (1 + np.exp(-log_odds))
