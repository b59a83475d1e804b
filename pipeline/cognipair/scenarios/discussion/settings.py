"""What a study says of the discussion scenario."""

from cognipair.scenarios.section import Section


class DiscussionSettings(Section):
    pass
