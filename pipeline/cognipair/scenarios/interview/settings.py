"""What a study says of the interview scenario."""

from cognipair.scenarios.section import Section


class InterviewSettings(Section):
    pass
