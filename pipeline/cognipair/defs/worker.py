"""What a worker process runs. It imports the simulation and the Parquet writer, so it starts quickly."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Mapping
from concurrent.futures import Executor, ProcessPoolExecutor, ThreadPoolExecutor
from typing import Any

import pyarrow as pa

from cognipair.store.parts import Part


def play_part(play: Callable[[Any], Mapping[str, pa.Table]], plan: Any, part: Part) -> None:
    part.write(play(plan))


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
