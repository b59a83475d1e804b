"""Calls made while asking. A run's id covers its answers, so these are entered before there is one."""

import hashlib

from cognipair.arm import Arm
from cognipair.language.openai.calls.ledger import Ledger
from cognipair.people.person import Person


def pending_id(person: Person, arm: Arm) -> str:
    return "asking-" + hashlib.sha256(repr((person.id, arm.model)).encode()).hexdigest()[:12]


class PendingLedger(Ledger):
    def hand_over(self, pending: str, run_id: str) -> None:
        self._database.execute("update calls set run_id = ? where run_id = ?", (run_id, pending))
