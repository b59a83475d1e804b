"""Running a job in this process, on the home's Dagster instance so that the UI lists it."""

import dagster as dg
from dagster._core.errors import DagsterExecutionInterruptedError

from cognipair.defs.definitions import STUDY_JOB, build_definitions
from cognipair.defs.launch import Launch


def execute(launch: Launch, job: str = STUDY_JOB) -> dg.ExecuteInProcessResult:
    """Raises the first error of any step."""
    home = launch.home
    run_config = {
        "loggers": {"console": {"config": {"log_level": "CRITICAL"}}},
        # Recorded so that the UI shows the study, and can launch it again.
        "resources": {"launch": {"config": launch.study.model_dump(mode="json", exclude_none=True)}},
    }
    with (
        home.locked(launch.reporter.notify),
        dg.DagsterInstance.from_config(str(home.prepare_dagster())) as instance,
    ):
        definitions = build_definitions(launch)
        try:
            return definitions.resolve_job_def(job).execute_in_process(run_config, instance)
        except DagsterExecutionInterruptedError:
            raise KeyboardInterrupt from None
