"""From the raw file to the twins' profiles and their fitted parameters."""

import dagster as dg
import pandas as pd

from cognipair.defs.launch import Launch
from cognipair.defs.metadata import described, raw_key
from cognipair.defs.stages import Events, check_and_keep, dating_assets, idle, raw_assets
from cognipair.defs.suites import check_calibration
from cognipair.defs.validation import check_spec, stop_if_failed
from cognipair.evaluation.calibration import calibrate
from cognipair.people.profiles import build_profiles
from cognipair.store.checks import keep_passed
from cognipair.store.files import write_text

_READ_TABLES = ("participants", "seating", "human_dates", "human_surveys", "cleaning_log")
CALIBRATION = dg.AssetKey("calibration")
HUMAN_OUTCOMES = [raw_key("human_dates"), raw_key("human_surveys")]


@raw_assets(["cohorts", *_READ_TABLES], "people")
def read_cohort(launch: dg.ResourceParam[Launch]) -> Events:
    """Read and clean the study file, or draw a synthetic cohort."""
    launch.reporter.progress("Reading the cohort")
    cast = launch.scenario.cast
    frames = {"cohorts": pd.DataFrame({"cohort": [cast.label], "is_synthetic": [cast.is_synthetic]})}
    if launch.is_dating:
        launch.require_waves()
        frames |= {table: getattr(launch.cohort, table) for table in _READ_TABLES}
    else:
        yield from idle(map(raw_key, _READ_TABLES))
    yield from check_and_keep(launch, frames)


@dating_assets(["agent_profiles"], "twins", [raw_key("participants"), raw_key("human_surveys")])
def profile_twins(launch: dg.ResourceParam[Launch]) -> Events:
    """Give each person a twin, from their sign-up answers alone."""
    launch.reporter.progress("Building profiles")
    frames = {"agent_profiles": build_profiles(launch.cohort)}
    yield from check_and_keep(launch, frames, rows={"agent_profiles": len(launch.cohort.participants)})


@dg.asset(
    deps=[raw_key("agent_profiles"), *HUMAN_OUTCOMES],
    group_name="twins",
    kinds={"python", "json"},
    check_specs=[check_spec(CALIBRATION)],
    output_required=False,
)
def calibration(launch: dg.ResourceParam[Launch]) -> Events:
    """The twins' parameters for each wave and evidence level, fitted on the other waves only."""
    if not launch.is_dating:
        yield from idle([CALIBRATION])
        return
    launch.reporter.progress("Fitting on held-out waves")
    fits = {
        evidence: launch.stored_calibration(evidence) or calibrate(launch.cohort, evidence)
        for evidence in launch.evidence_levels
    }
    summary = pd.concat([fit.summary().assign(evidence=evidence) for evidence, fit in fits.items()])
    verdict = check_calibration(summary.reset_index(drop=True), launch.cohort)
    yield from stop_if_failed({CALIBRATION: verdict})
    for evidence, fit in fits.items():
        write_text(launch.folder.calibration(evidence), fit.model_dump_json())
    keep_passed(launch.folder.path, "calibration", verdict.rules)
    yield dg.MaterializeResult(metadata={**described(summary), "evidence": ", ".join(fits)})
    yield verdict.result(CALIBRATION)
