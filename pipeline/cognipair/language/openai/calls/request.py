"""What the layers pass to one another."""

import hashlib
import json
import re
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, Protocol, TypeVar

from cognipair.errors import CognipairError
from cognipair.language.openai.calls.forms import Form, wire_schema

F = TypeVar("F", bound=Form)
EMBEDDING = "embedding"
KEY_FORMAT = 1

# Close to how byte-pair tokenizers cut English: a short word, a digit, a little punctuation, a line break.
_TOKEN = re.compile(r"[^\W\d_]{1,8}|\d|[^\w\s]{1,2}|_|\n")
_TOKENS_PER_MESSAGE = 6
# Room for a chat template, and for the words that introduce a schema.
_TEMPLATE_TOKENS = 200


def count_tokens(text: str) -> int:
    return len(_TOKEN.findall(text))


@dataclass(frozen=True, slots=True)
class Origin:
    """Whom a request is for. It is recorded, and shapes no reply."""

    run_id: str = ""
    # The wave, or whatever else is the scenario's unit of work.
    part: int = 0
    encounter_id: str | None = None
    people: tuple[int, ...] = ()
    # How many encounters must follow this one. The longest backlog is served first, which shortens the run.
    backlog: int = 0


@dataclass(frozen=True)
class Request(Generic[F]):
    purpose: str
    model: str
    # Each is a role and its text.
    messages: tuple[tuple[str, str], ...]
    form: type[F]
    options: Mapping[str, Any] = field(default_factory=dict)
    # What tells it from another request in the same words: the seed, the replicate, the place.
    draw: tuple[object, ...] = ()
    # The field, if any, whose alternatives are wanted with their probabilities.
    weighed: str | None = None
    origin: Origin = Origin()
    # How often the question has failed before, and which repair of this try it is.
    attempt: tuple[int, int] = (0, 0)
    # A rejected reply and what was wrong with it, which follow the messages.
    correction: tuple[tuple[str, str], ...] = ()

    @cached_property
    def key(self) -> str:
        """A hash of all that shapes the question. Every attempt at it has the same."""
        shape = (self.purpose, self.model, self.messages, self.options, self.draw, self.weighed)
        text = json.dumps([KEY_FORMAT, *shape], sort_keys=True) + self.schema
        return hashlib.sha256(text.encode()).hexdigest()[:32]

    @property
    def schema(self) -> str:
        form: type[Form] = self.form
        return wire_schema(form)

    @property
    def attempt_key(self) -> str:
        return hashlib.sha256(f"{self.key}{self.attempt}".encode()).hexdigest()[:32]

    @property
    def conversation(self) -> tuple[tuple[str, str], ...]:
        return *self.messages, *self.correction

    @property
    def max_tokens(self) -> int:
        return self.options.get("max_tokens", 0)

    def likely_prompt_tokens(self) -> int:
        return sum(count_tokens(text) + _TOKENS_PER_MESSAGE for _, text in self.conversation)

    def most_prompt_tokens(self) -> int:
        """No token is shorter than a byte."""
        texts = [self.schema, *(text for _, text in self.conversation)]
        return _TEMPLATE_TOKENS + sum(len(text.encode()) + _TOKENS_PER_MESSAGE for text in texts)


@dataclass(frozen=True, slots=True)
class Usage:
    prompt_tokens: int
    completion_tokens: int
    cached_tokens: int = 0


@dataclass(slots=True)
class Reply:
    text: str
    # What the server itself says went wrong, such as a refusal.
    flaw: str | None = None
    # The probability of each way in which the weighed field could have begun.
    alternatives: dict[str, float] | None = None
    usage: Usage | None = None
    # Its row in the ledger.
    receipt: int = 0


@dataclass(frozen=True, slots=True)
class Answer(Generic[F]):
    form: F
    alternatives: dict[str, float] | None = None


Send = Callable[[Request], Awaitable[Reply]]


class Client(Protocol):
    async def ask(self, request: Request[F]) -> Answer[F]:
        """A valid answer. Otherwise CallFailed, which costs an encounter, or RunStopped."""


class RunStopped(CognipairError):
    """No further request can succeed, or may be sent."""


class Fault(Exception):
    """A request that brought no reply."""

    def __init__(
        self,
        reason: str,
        *,
        may_pass: bool = True,
        may_be_billed: bool = False,
        wait: float | None = None,
        cure: str | None = None,
    ) -> None:
        super().__init__(reason)
        self.may_pass, self.may_be_billed, self.wait = may_pass, may_be_billed, wait
        # Set where the fault is the endpoint's and not the request's, so that the run stops if it lasts.
        self.cure = cure


class Adapted(Fault):
    """The server rejected a parameter, which the next request will do without."""
