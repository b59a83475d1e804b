"""The match scenario in the pipeline."""

from cognipair.defs.scenarios.base import Scenario


class MatchScenario(Scenario):
    page = "match"
