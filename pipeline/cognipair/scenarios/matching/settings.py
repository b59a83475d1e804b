"""What a study says of the match scenario."""

from cognipair.scenarios.section import Section


class MatchSettings(Section):
    pass
