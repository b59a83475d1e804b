"""What a study says of the assessment scenario."""

from cognipair.scenarios.section import Section


class AssessmentSettings(Section):
    pass
