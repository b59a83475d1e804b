"""An arm: one choice of everything that makes one set of twins differ from another."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from cognipair.mind.parameters import MindParameters
from cognipair.scenarios.environment import Environment
from cognipair.vocabulary import ArchitectureName, Evidence, Evolution


class Arm(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    engine: Literal["builtin"] = Field("builtin", description="Where words and judgements come from.")
    architecture: ArchitectureName = Field("gnwt", description="How the mind is wired.")
    evidence: Evidence = Field("survey", description="What a twin may draw on.")
    evolution: Evolution = Field("full", description="What a twin's dates may change.")
    control: Literal["no_conversation", "shuffled_profiles"] | None = Field(
        None, description="Take away the talk, or give each twin another person's profile."
    )
    mind: MindParameters = Field(MindParameters(), description="The mind's parameters.")
    environment: Environment = Field(Environment(), description="Where the dates take place.")
