"""Running a job in this process, on the home's Dagster instance so that the UI lists it."""

from collections.abc import Iterator
from contextlib import contextmanager

import dagster as dg
from dagster._core.errors import DagsterExecutionInterruptedError

from cognipair.defs.abandoned import HOLDS_HOME
from cognipair.defs.definitions import STUDY_JOB, build_definitions
from cognipair.defs.event_log import PooledEventLog
from cognipair.defs.launch import Launch
from cognipair.defs.triggers import launch_config
from cognipair.store.home import Home

QUIET = {"loggers": {"console": {"config": {"log_level": "CRITICAL"}}}}


@contextmanager
def interruptible() -> Iterator[None]:
    """Dagster turns Ctrl-C into an error of its own."""
    try:
        yield
    except DagsterExecutionInterruptedError:
        raise KeyboardInterrupt from None


def open_instance(home: Home) -> dg.DagsterInstance:
    folder = home.prepare_dagster()
    event_log = {
        "module": PooledEventLog.__module__,
        "class": PooledEventLog.__name__,
        "config": {"base_dir": str(folder / "history" / "runs")},
    }
    return dg.DagsterInstance.local_temp(str(folder), overrides={"event_log_storage": event_log})


def execute(launch: Launch, job: str = STUDY_JOB) -> dg.ExecuteInProcessResult:
    """Raises the first error of any step."""
    # The study is recorded so that the UI shows it, and can launch it again.
    run_config = QUIET | launch_config(launch.study)
    with launch.home.locked(launch.reporter.notify), open_instance(launch.home) as instance, interruptible():
        job_definition = build_definitions(launch).resolve_job_def(job)
        return job_definition.execute_in_process(run_config, instance, tags={HOLDS_HOME: "yes"})
