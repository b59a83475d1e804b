"""Turn-taking between two minds."""

from dataclasses import dataclass

from cognipair.language.engine import Dialogue
from cognipair.mind.session import Session
from cognipair.mind.speech import Utterance
from cognipair.mind.thought import Thought


@dataclass(slots=True)
class Moment:
    """An utterance, with the thought behind it and the speaker's state as it spoke."""

    utterance: Utterance
    thought: Thought
    attraction: float
    valence: float
    arousal: float
    # Whether the speaker knew the topic to be one that the two have in common.
    is_shared: bool


# The affinity above which a topic is common ground. Chosen.
SHARED = 0.3


async def converse(speaker: Session, listener: Session, dialogue: Dialogue, utterances: int) -> list[Moment]:
    moments = []
    for _ in range(utterances):
        utterance = await dialogue.speak(speaker, speaker.intend())
        speaker.said(utterance)
        listener.hear(utterance)
        affect = speaker.context.affect
        is_shared = speaker.ground.affinity.get(utterance.topic or "", 0.0) > SHARED
        moments.append(
            Moment(
                utterance, speaker.thoughts[-1], speaker.attraction, affect.valence, affect.arousal, is_shared
            )
        )
        speaker, listener = listener, speaker
    return moments
