"""PSYA's variants, as switches."""

from dataclasses import dataclass

from cognipair.vocabulary import Variant


@dataclass(frozen=True, slots=True)
class Layers:
    has_mood: bool = False
    has_simulation: bool = False
    has_self_cognition: bool = False
    has_wandering: bool = False


LAYERS: dict[Variant, Layers] = {
    "base": Layers(),
    "affect": Layers(has_mood=True),
    "simulation": Layers(has_simulation=True),
    "self": Layers(has_self_cognition=True),
    "wandering": Layers(has_wandering=True),
    "full": Layers(True, True, True, True),
}
