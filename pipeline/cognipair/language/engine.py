"""What an engine does. Calls are awaitable so that encounters can share a remote model."""

from dataclasses import dataclass
from typing import Protocol

from cognipair.mind.preferences import Preferences
from cognipair.mind.session import Session
from cognipair.mind.speech import Intention, Utterance
from cognipair.mind.twin import Twin


@dataclass(frozen=True, slots=True)
class Scorecard:
    # Forecasts, and then one draw. Ratings are in the order of RATINGS.
    p_yes: float
    expected_ratings: tuple[float, ...]
    is_yes: bool
    ratings: tuple[float, ...]


@dataclass(frozen=True, slots=True)
class SurveyAnswers:
    expected: Preferences
    drawn: Preferences


class Dialogue(Protocol):
    """An engine's part in one encounter."""

    async def speak(self, session: Session, intention: Intention) -> Utterance: ...

    async def score(self, session: Session) -> Scorecard: ...


class Engine(Protocol):
    def open(self, first: Session, second: Session) -> Dialogue: ...

    async def survey(self, twin: Twin, occasion: str) -> SurveyAnswers: ...
