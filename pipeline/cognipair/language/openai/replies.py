"""The forms that a twin's model fills in."""

from functools import cache
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import Field, create_model, model_validator

from cognipair.language.openai.calls.forms import LABEL, NUMBER, Form, Words
from cognipair.mind.speech import QUESTIONS, Act
from cognipair.people.topics import TOPICS
from cognipair.vocabulary import ATTRIBUTES

# The model chooses a word, which small models do better than they choose a number. The values are chosen.
WARMTHS = {"cold": -0.8, "cool": -0.3, "neutral": 0.0, "warm": 0.4, "tender": 0.8}
OTHER = "other"
_UNLISTED = (OTHER, "none")
_ACTS, _TOPICS, _WARMTHS = tuple(act.value for act in Act), (*TOPICS, *_UNLISTED), tuple(WARMTHS)

ActName = Annotated[Literal[_ACTS], LABEL]  # type: ignore[valid-type]
Topic = Annotated[Literal[_TOPICS], LABEL]  # type: ignore[valid-type]
Warmth = Annotated[Literal[_WARMTHS], LABEL]  # type: ignore[valid-type]
Rating = Annotated[int, Field(ge=1, le=10), NUMBER]
Percent = Annotated[int, Field(ge=0, le=100), NUMBER]


def labels_of(form: "Line | Advice | Resolution") -> tuple[Act, str | None, float]:
    """The act, topic and warmth in the mind's terms. A question keeps a topic, so that it can be answered."""
    act = Act(form.act)
    unlisted = OTHER if act in QUESTIONS else None
    return act, unlisted if form.topic in _UNLISTED else form.topic, WARMTHS[form.warmth]


class Line(Form):
    text: Words
    act: ActName
    topic: Topic
    warmth: Warmth
    answered: bool


class Advice(Form):
    """One module's reply."""

    thought: Words
    act: ActName
    topic: Topic
    warmth: Warmth
    salience: Percent


class Resolution(Form):
    """The integration call's reply."""

    strategy: Words
    act: ActName
    topic: Topic
    warmth: Warmth


class TalkForms(NamedTuple):
    # The choices for each label, as the prompts list them.
    labels: dict[str, tuple[str, ...]]
    line: type[Line]
    advice: type[Advice]
    resolution: type[Resolution]


@cache
def talk_forms(topics: tuple[str, ...] = TOPICS) -> TalkForms:
    """The forms for a talk on these topics."""
    choices = tuple(dict.fromkeys((*topics, *_UNLISTED)))
    topic: Any = Annotated[Literal[choices], LABEL]
    forms: list[Any] = [
        create_model(form.__name__, __base__=form, __doc__=form.__doc__, topic=topic)
        for form in (Line, Advice, Resolution)
    ]
    return TalkForms({"act": _ACTS, "topic": choices, "warmth": _WARMTHS}, *forms)


class Card(Form):
    # First, so that its log probabilities are a forecast and not an echo of the ratings just drawn.
    decision: Annotated[Literal["yes", "no"], LABEL]
    chance_of_yes: Percent
    attractive: Rating
    sincere: Rating
    intelligent: Rating
    fun: Rating
    ambitious: Rating
    shared_interests: Rating
    liking: Rating
    perceived_interest: Rating


class Survey(Form):
    attractive_points: Percent
    sincere_points: Percent
    intelligent_points: Percent
    fun_points: Percent
    ambitious_points: Percent
    shared_interests_points: Percent
    self_attractive: Rating
    self_sincere: Rating
    self_intelligent: Rating
    self_fun: Rating
    self_ambitious: Rating

    @property
    def points(self) -> list[int]:
        return [getattr(self, f"{attribute}_points") for attribute in ATTRIBUTES]

    @model_validator(mode="after")
    def _gives_some_points(self) -> Self:
        if not any(self.points):
            raise ValueError("the points must add up to 100")
        return self
