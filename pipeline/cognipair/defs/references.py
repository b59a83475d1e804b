"""What the twins are measured against, and the weights behind every interval."""

import dagster as dg
import pandas as pd

from cognipair.defs.launch import Launch
from cognipair.defs.metadata import raw_key
from cognipair.defs.people import HUMAN_OUTCOMES
from cognipair.defs.stages import Events, check_and_keep, dating_assets
from cognipair.evaluation.references import reference_forecasts, reference_surveys
from cognipair.evaluation.resampling import wave_resamples

_PEOPLE = [raw_key("participants"), *HUMAN_OUTCOMES]


@dating_assets(["reference_forecasts"], "references", _PEOPLE)
def forecast_decisions(launch: dg.ResourceParam[Launch]) -> Events:
    """Fit the reference models of decisions at each of the study's evidence levels."""
    launch.reporter.progress("Fitting the reference models")
    levels = []
    for evidence in launch.evidence_levels:
        stored = launch.folder.read("reference_forecasts", evidence)
        levels.append(reference_forecasts(launch.cohort, evidence) if stored is None else stored)
    yield from check_and_keep(launch, {"reference_forecasts": pd.concat(levels)}, pieces="evidence")


@dating_assets(["reference_surveys"], "references", _PEOPLE)
def forecast_surveys(launch: dg.ResourceParam[Launch]) -> Events:
    """Fit the reference models of the later surveys."""
    launch.reporter.progress("Fitting the reference models")
    stored = launch.folder.read("reference_surveys")
    frame = reference_surveys(launch.cohort) if stored is None else stored
    yield from check_and_keep(launch, {"reference_surveys": frame})


@dating_assets(["wave_blocks", "resample_weights", "interval_multipliers"], "references", _PEOPLE[:1])
def resample_waves(launch: dg.ResourceParam[Launch]) -> Events:
    """Draw the weights of the bootstrap over waves."""
    rows = {"wave_blocks": launch.cohort.participants["wave"].nunique()}
    yield from check_and_keep(launch, wave_resamples(launch.cohort), rows)
