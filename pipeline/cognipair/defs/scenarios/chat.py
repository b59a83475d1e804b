"""The chat scenario in the pipeline."""

from cognipair.defs.scenarios.base import Scenario


class ChatScenario(Scenario):
    page = "chat"
