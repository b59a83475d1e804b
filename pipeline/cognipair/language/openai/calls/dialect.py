"""What one model's server accepts, learnt from what it rejects."""

import json
import re
from collections.abc import Callable
from typing import Any

from cognipair.language.openai.calls.request import Request, RunStopped

TOP_LOGPROBS = 20
# How an error names each parameter that can be done without.
_NAMES = {
    "response_format": r"response.?format|json.?schema|json.?object|structured output|grammar",
    "logprobs": r"log.?prob",
    "max_tokens": r"max_tokens",
    "max_completion_tokens": r"max_completion_tokens",
    "temperature": r"temperature",
    "top_p": r"top_p\b",
    "seed": r"\bseed\b",
    "reasoning_effort": r"reasoning.?effort|support thinking",
}


class Dialect:
    def __init__(self, model: str, notify: Callable[[str], None]) -> None:
        self._model, self._notify = model, notify
        self._rejected: set[str] = set()

    def body(self, request: Request) -> dict[str, Any]:
        messages = [{"role": role, "content": text} for role, text in request.conversation]
        body = {"model": request.model, "messages": messages, **request.options}
        body["seed"] = int(request.attempt_key[:7], 16)
        if request.weighed and "logprobs" not in self._rejected:
            body |= {"logprobs": True, "top_logprobs": TOP_LOGPROBS}
        # The older name goes first, because Ollama ignores the newer one without a word.
        if "max_tokens" in self._rejected:
            body["max_completion_tokens"] = request.max_tokens
        schema = request.schema
        if "json_schema" not in self._rejected:
            described = {"name": request.form.__name__, "strict": True, "schema": json.loads(schema)}
            body["response_format"] = {"type": "json_schema", "json_schema": described}
        else:
            messages[-1]["content"] += f"\nJSON schema: {schema}"
            if "json_object" not in self._rejected:
                body["response_format"] = {"type": "json_object"}
        return {name: value for name, value in body.items() if name not in self._rejected}

    def adapt(self, body: dict[str, Any], complaint: str) -> str | None:
        """Give up the parameter of this body that the complaint names first, and say which it was."""
        named = {
            name: found.start()
            for name, pattern in _NAMES.items()
            if name in body and (found := re.search(pattern, complaint, re.IGNORECASE))
        }
        if not named:
            return None
        name = min(named, key=named.__getitem__)
        if name == "max_completion_tokens":
            raise RunStopped(
                f"The endpoint accepts no limit on the length of {self._model}'s replies, so no cap could "
                f"hold. Check language.max_tokens. It said: {complaint}"
            )
        name = body[name]["type"] if name == "response_format" else name
        if name not in self._rejected:
            self._rejected.add(name)
            self._notify(f"The endpoint rejects {name} for {self._model}. Going on without it.")
        return name
