"""What an endpoint's error means: try again, give up on this request, or stop the run."""

import math
import re
import time
from collections.abc import Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime

from cognipair.language.openai.calls.request import Fault, RunStopped

# A server that asks for a longer wait has run out of a quota.
LONGEST_WAIT = 300
_NO_QUOTA = re.compile(r"insufficient.quota|billing.hard.limit|credit balance|current quota", re.IGNORECASE)
_NO_MODEL = re.compile(
    r"model.not.found|(unknown|invalid) model|model\b.{0,80}(not found|does not exist)", re.IGNORECASE
)
_BAD_KEY = re.compile(r"(invalid|incorrect).api.key|api key not valid", re.IGNORECASE)
_TOO_LONG = re.compile(r"context.(length|size|window)", re.IGNORECASE)
_UNSUPPORTED = re.compile(r"unsupported|not support", re.IGNORECASE)


def may_blame_a_parameter(status: int, said: str) -> bool:
    if _TOO_LONG.search(said) or _NO_MODEL.search(said):
        return False
    return status in (400, 403, 422) or (status in (500, 501) and bool(_UNSUPPORTED.search(said)))


def retry_after(headers: Mapping[str, str]) -> float | None:
    """In seconds, from any of the three ways of saying it."""
    readings = (
        lambda: float(headers["retry-after-ms"]) / 1000,
        lambda: float(headers["retry-after"]),
        lambda: parsedate_to_datetime(headers["retry-after"]).timestamp() - time.time(),
    )
    for reading in readings:
        with suppress(KeyError, ValueError):
            if math.isfinite(seconds := reading()):
                return max(0.0, seconds)
    return None


def diagnose(status: int, said: str, headers: Mapping[str, str], url: str, model: str) -> Exception:
    def stop(problem: str, cure: str) -> RunStopped:
        return RunStopped(f"{url} {problem}. {cure} It said: {said}")

    if status == 402 or _NO_QUOTA.search(said):
        return stop("says that the quota is used up", "Add credit or raise the limit, then run again.")
    if status == 401 or _BAD_KEY.search(said):
        return stop("did not accept the key", "Set OPENAI_API_KEY to a valid one.")
    if status == 404 or _NO_MODEL.search(said):
        cure = (
            "Check --model (on Ollama, pull it first), and that the address ends as it should, often in /v1."
        )
        return stop(f"does not know the model '{model}'", cure)
    if status == 403:
        return stop(f"does not let this key use '{model}'", "Check the key's project and permissions.")
    wait = retry_after(headers)
    if wait is not None and wait > LONGEST_WAIT:
        return stop(f"asks for a wait of {wait / 60:.0f} minutes", "Run again after that.")
    slower = "Lower --concurrency, or set endpoint.requests_per_minute." if status == 429 else None
    may_pass = status in (408, 409, 429) or status >= 500
    # A gateway that gave up waiting may have left the model at work.
    return Fault(
        f"HTTP {status}: {said}",
        may_pass=may_pass,
        may_be_billed=status in (504, 524),
        wait=wait,
        cure=slower,
    )
