"""A user's own person: a row of a roster, or the profile file that an assessment saves."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from cognipair.people.profile import Profile, Traits
from cognipair.vocabulary import ATTRIBUTES, CAREERS, FIELDS, GOALS, INTERESTS, SELF_ATTRIBUTES, TRAITS

ADULT_AGE = 18

Gender = Literal["female", "male", "nonbinary"]
Age = Annotated[int, Field(ge=ADULT_AGE, le=120)]
Share = Annotated[float, Field(ge=0, le=1)]
Rating = Annotated[float, Field(ge=1, le=10)]
Frequency = Annotated[int, Field(ge=1, le=7)]
_NEUTRAL = Profile(participant_id=0)


class Person(BaseModel):
    """None, or a missing key, means that they did not say. The scales are those of `Profile`."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    format: Literal[1] = 1
    id: str
    name: str
    is_fictional: bool = False
    gender: Gender | None = None
    age: Age | None = None
    # Whom they would date.
    seeks: tuple[Gender, ...] | None = None
    min_age: Age | None = None
    max_age: Age | None = None
    traits: dict[Literal[TRAITS], Share] = {}  # type: ignore[valid-type]
    # From an assessment.
    trait_confidence: dict[Literal[TRAITS], Share] = {}  # type: ignore[valid-type]
    importance: dict[Literal[ATTRIBUTES], Annotated[float, Field(ge=0, le=100)]] = {}  # type: ignore[valid-type]
    self_view: dict[Literal[SELF_ATTRIBUTES], Rating] = {}  # type: ignore[valid-type]
    interests: dict[Literal[INTERESTS], Rating] = {}  # type: ignore[valid-type]
    goal: Literal[GOALS] | None = None  # type: ignore[valid-type]
    field_of_study: Literal[FIELDS] | None = None  # type: ignore[valid-type]
    career: Literal[CAREERS] | None = None  # type: ignore[valid-type]
    hometown: str | None = None
    dating_frequency: Frequency | None = None
    going_out_frequency: Frequency | None = None
    expected_happiness: Rating | None = None

    def profile(self, participant_id: int) -> Profile:
        """What their twin knows. Neutral values stand where they did not say."""
        points = [self.importance.get(name, 0.0) for name in ATTRIBUTES]
        neutral_view = zip(SELF_ATTRIBUTES, _NEUTRAL.self_view, strict=True)
        facts = {"gender", "age", "goal", "field_of_study", "career", "hometown"}
        habits = {"dating_frequency", "going_out_frequency", "expected_happiness"}
        return Profile(
            participant_id,
            Traits(**self.traits),
            tuple(100 * point / sum(points) for point in points) if any(points) else _NEUTRAL.importance,
            tuple(self.self_view.get(name, neutral) for name, neutral in neutral_view),
            {name: self.interests[name] for name in INTERESTS if name in self.interests},
            **self.model_dump(include=facts | habits),
        )
