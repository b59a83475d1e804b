"""The waves of a study's model arms, all in one event loop, with their progress and spend."""

import asyncio
import time
from collections import deque
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, wait

from cognipair.defs.launch import Launch
from cognipair.language.openai.calls.budget import Tally
from cognipair.language.openai.calls.client import open_client
from cognipair.language.openai.calls.request import RunStopped
from cognipair.scenarios.speed_dating.estimate import duration
from cognipair.scenarios.speed_dating.evening import Evening
from cognipair.scenarios.speed_dating.model_waves import hold_waves
from cognipair.scenarios.speed_dating.plan import WavePlan
from cognipair.scenarios.speed_dating.records import tables_of
from cognipair.store.files import remove
from cognipair.store.runs import Run

TICK_SECONDS = 0.5
# The time left is judged from the pace over this many ticks.
PACE_TICKS = 600
# The questions that every depth asks, so that their number is known in advance.
_STEPS = ("utterance", "scorecard", "survey")


class Pace:
    def __init__(self, plans: Sequence[WavePlan], tally: Tally) -> None:
        self._tally, self._dates = tally, sum(plan.dates for plan in plans)
        self._steps = sum(plan.dates * (plan.arm.utterances + 2) + len(plan.entrants) for plan in plans)
        self._history: deque[tuple[float, int]] = deque(maxlen=PACE_TICKS)

    def report(self, now: float) -> tuple[str, int, int]:
        """The activity, and the dates' worth of work done and in all. Stored replies do not set the pace."""
        asked = sum(self._tally.asked[purpose] for purpose in _STEPS)
        done = asked + sum(self._tally.recalled[purpose] for purpose in _STEPS)
        self._history.append((now, asked))
        then, asked_then = self._history[0]
        activity = f"Asking the model: {self._tally}"
        if asked > asked_then:
            activity += f", about {duration((self._steps - done) * (now - then) / (asked - asked_then))} left"
        return activity, self._dates * done // self._steps, self._dates


def play_on_model(launch: Launch, plans: Sequence[tuple[Run, WavePlan]]) -> None:
    """Write each wave's part as it ends."""
    endpoint, home, tally = launch.study.endpoint, launch.home, launch.tally
    runs = {run.run_id: run for run, _ in plans}
    launch.study.check_models()

    def keep(run_id: str, evening: Evening) -> None:
        remove(runs[run_id].recalibrated(home))
        runs[run_id].part(home, evening.plan.wave).write(tables_of(evening))

    async def play() -> None:
        async with open_client(endpoint, home.replies, tally, launch.reporter.notify) as client:
            await hold_waves([(run.run_id, plan) for run, plan in plans], client, endpoint.concurrency, keep)

    # The loop has a thread of its own, so that an interrupt lands here and can stop all of its spending.
    loop, pace = asyncio.new_event_loop(), Pace([plan for _, plan in plans], tally)
    task = loop.create_task(play())
    try:
        with ThreadPoolExecutor(1) as thread:
            try:
                playing = thread.submit(loop.run_until_complete, task)
                while wait([playing], TICK_SECONDS).not_done:
                    launch.reporter.progress(*pace.report(time.monotonic()))
            finally:
                loop.call_soon_threadsafe(task.cancel)
        playing.result()
    except RunStopped as stop:
        raise RunStopped(f"{stop}\nThis launch made {tally}." if tally.calls else str(stop)) from None
    finally:
        loop.close()
