"""Plain statistical models that the twins are measured against, on the same evidence and folds."""

from cognipair.evaluation.references.decisions import reference_forecasts
from cognipair.evaluation.references.surveys import reference_surveys

__all__ = ["reference_forecasts", "reference_surveys"]
