"""Spreading a study's missing parts over workers."""

import os
from collections.abc import Generator, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, wait
from itertools import islice

from cognipair.defs.launch import Launch
from cognipair.defs.model_runs import play_on_model
from cognipair.defs.scenarios.base import Job
from cognipair.defs.worker import open_pool, play_part
from cognipair.errors import CognipairError
from cognipair.store.parts import Part
from cognipair.store.runs import Run

# Enough to keep a worker busy while this process checks or plans, and few enough to bound memory.
QUEUED_PER_WORKER = 6


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def missing_parts(launch: Launch) -> dict[str, list[int]]:
    """By run, the parts that are still to be simulated."""

    def is_done(part: Part) -> bool:
        retries = launch.study.endpoint.retry_failed
        return part.is_intact() and not (retries and launch.scenario.has_failures(part))

    return {
        run.run_id: [
            number for number in launch.sizes[run.run_id] if not is_done(run.part(launch.home, number))
        ]
        for _, run in launch.runs
    }


def _plans(launch: Launch, missing: dict[str, list[int]], engine: str) -> Iterator[Job]:
    for arm, run in launch.runs:
        if arm.engine == engine and (numbers := missing[run.run_id]):
            for number, plan in launch.scenario.plans(arm, run, numbers):
                yield run, number, plan


def play_missing(launch: Launch, missing: dict[str, list[int]]) -> Generator[tuple[Run, int], None, None]:
    """Simulate these parts of each run, and yield each run and number once the part is written."""
    if on_model := list(_plans(launch, missing, "openai")):
        play_on_model(launch, on_model)
        yield from ((run, number) for run, number, _ in on_model)
    left = sum(map(len, missing.values())) - len(on_model)
    workers = max(1, min(launch.study.workers or _cores(), left))
    plans, pool = _plans(launch, missing, "builtin"), open_pool(workers)
    queued: dict[Future[None], tuple[Run, int]] = {}
    try:
        while True:
            for run, number, plan in islice(plans, workers * QUEUED_PER_WORKER - len(queued)):
                part = run.part(launch.home, number)
                queued[pool.submit(play_part, launch.scenario.play, plan, part)] = run, number
            if not queued:
                return
            for future in wait(queued, return_when=FIRST_COMPLETED).done:
                future.result()
                yield queued.pop(future)
    except BrokenExecutor:
        raise CognipairError(
            "A worker died, perhaps for lack of memory. Finished work is kept: try fewer --workers."
        ) from None
    finally:
        pool.shutdown(cancel_futures=True)
