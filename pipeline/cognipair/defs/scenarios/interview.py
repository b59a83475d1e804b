"""The interview scenario in the pipeline."""

from cognipair.defs.scenarios.base import Scenario


class InterviewScenario(Scenario):
    page = "interview"
