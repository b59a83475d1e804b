"""The assessment scenario in the pipeline."""

from cognipair.defs.scenarios.base import Scenario


class AssessmentScenario(Scenario):
    page = "assessment"
