"""The discussion scenario in the pipeline."""

from cognipair.defs.scenarios.base import Scenario


class DiscussionScenario(Scenario):
    page = "discussion"
