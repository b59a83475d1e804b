"""What a study says of the chat scenario."""

from cognipair.scenarios.section import Section


class ChatSettings(Section):
    pass
