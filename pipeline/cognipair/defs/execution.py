"""Running a job in this process, on the home's Dagster instance so that the UI lists it."""

import dagster as dg
from dagster._core.errors import DagsterExecutionInterruptedError

from cognipair.defs.definitions import STUDY_JOB, build_definitions
from cognipair.defs.event_log import PooledEventLog
from cognipair.defs.launch import Launch
from cognipair.store.home import Home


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
    run_config = {
        "loggers": {"console": {"config": {"log_level": "CRITICAL"}}},
        # Recorded so that the UI shows the study, and can launch it again.
        "resources": {"launch": {"config": launch.study.model_dump(mode="json", exclude_none=True)}},
    }
    with launch.home.locked(launch.reporter.notify), open_instance(launch.home) as instance:
        try:
            return build_definitions(launch).resolve_job_def(job).execute_in_process(run_config, instance)
        except DagsterExecutionInterruptedError:
            raise KeyboardInterrupt from None
