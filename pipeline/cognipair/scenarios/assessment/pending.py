"""Calls made while asking. A run's id covers its answers, so these are entered before there is one."""

from cognipair.arm import Arm
from cognipair.naming import short_hash
from cognipair.people.person import Person


def pending_id(person: Person, arm: Arm) -> str:
    return "asking-" + short_hash(repr((person.id, arm.model)))
