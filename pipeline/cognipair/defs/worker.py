"""What a worker process runs. It imports the simulation and the Parquet writer, so it starts quickly."""

import multiprocessing
import os
import signal
import threading
from concurrent.futures import Executor, ProcessPoolExecutor, ThreadPoolExecutor

from cognipair.scenarios.experiments.repeat import RepeatPlan, play_repeat
from cognipair.scenarios.speed_dating.plan import WavePlan
from cognipair.scenarios.speed_dating.wave import play_wave
from cognipair.scenarios.town.day import TownPlan, play_day
from cognipair.store.parts import Part

Plan = WavePlan | RepeatPlan | TownPlan


def play_part(plan: Plan, part: Part) -> None:
    match plan:
        case WavePlan():
            part.write(play_wave(plan))
        case RepeatPlan():
            part.write(play_repeat(plan))
        case TownPlan():
            part.write(play_day(plan))


def _end_with_parent() -> None:
    """Ctrl-C ends a worker without a traceback, and a killed run leaves none behind."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


def open_pool(workers: int) -> Executor:
    if workers == 1:
        return ThreadPoolExecutor(1)
    return ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _end_with_parent)
