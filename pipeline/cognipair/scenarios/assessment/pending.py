"""Calls made while asking. A run's id covers its answers, so these are entered before there is one."""

import hashlib

from cognipair.arm import Arm
from cognipair.people.person import Person


def pending_id(person: Person, arm: Arm) -> str:
    return "asking-" + hashlib.sha256(repr((person.id, arm.model)).encode()).hexdigest()[:12]
