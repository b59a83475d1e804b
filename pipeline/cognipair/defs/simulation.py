"""The dates. Each run's waves are simulated in parallel, checked, and never simulated twice."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from itertools import chain

import dagster as dg
import pandas as pd
import pyarrow as pa

from cognipair.defs.launch import Launch
from cognipair.defs.metadata import described, raw_key, raw_spec
from cognipair.defs.model_records import FAILED_SHARE, check_failed_share
from cognipair.defs.people import CALIBRATION
from cognipair.defs.scheduling import missing_waves, play_missing
from cognipair.defs.stages import Events
from cognipair.defs.suites import check_table
from cognipair.defs.validation import Verdict, check_spec, stop_if_failed
from cognipair.store.checks import keep_passed
from cognipair.store.parts import PART_TABLES
from cognipair.store.runs import Run

# A suite has a fixed cost, so waves are checked together: up to this many dates, to bound memory.
DATES_PER_CHECK = 5000
_DEPS = [CALIBRATION, raw_key("agent_profiles"), raw_key("seating")]


def _check(launch: Launch, run: Run, waves: list[int]) -> dict[dg.AssetKey, Verdict]:
    """Accept these parts or reject them, together."""
    parts = [run.part(launch.home, wave) for wave in waves]
    dates = sum(launch.dates_by_wave[part.wave] - part.count("failed_dates") for part in parts)
    is_silent = run.settings["control"] == "no_conversation"
    utterances = 0 if is_silent else run.settings["environment"]["utterances"]
    rows = {"simulated_dates": 2 * dates, "utterances": utterances * dates}
    rows |= {} if dates else {"cognitive_traces": 0}
    verdicts = {}
    for table in PART_TABLES:
        joined = pa.concat_tables([part.read(table) for part in parts], promote_options="permissive")
        verdicts[raw_key(table)] = check_table(table, joined.to_pandas(), launch.cohort, rows.get(table))
    for part in parts:
        if any(verdict.failures for verdict in verdicts.values()):
            part.reject()
        else:
            part.accept()
    return verdicts


def _batches(
    launch: Launch, written: Iterator[tuple[Run, int]], due: dict[str, int]
) -> Iterator[tuple[Run, list[int]]]:
    """Group written waves by run, showing progress. `due` counts each run's unchecked dates."""
    done, total = 0, sum(due.values())
    waiting: dict[str, list[int]] = defaultdict(list)
    launch.reporter.progress("Simulating dates", done, total)
    for run, wave in written:
        waiting[run.run_id].append(wave)
        due[run.run_id] -= launch.dates_by_wave[wave]
        done += launch.dates_by_wave[wave]
        launch.reporter.progress("Simulating dates", done, total)
        is_full = sum(launch.dates_by_wave[wave] for wave in waiting[run.run_id]) >= DATES_PER_CHECK
        if is_full or not due[run.run_id]:
            yield run, sorted(waiting.pop(run.run_id))


@dg.multi_asset(
    specs=[raw_spec(table, "simulation", _DEPS) for table in ("runs", *PART_TABLES)],
    check_specs=[*(check_spec(raw_key(table)) for table in PART_TABLES), FAILED_SHARE],
)
def simulate_dates(launch: dg.ResourceParam[Launch]) -> Events:
    """Hold every date of every run, wave by wave. A wave that is already in the home is skipped."""
    home, dates = launch.home, launch.dates_by_wave
    runs = [run for _, run in launch.runs]
    missing, unchecked, due = missing_waves(launch), [], {}
    for run in runs:
        run.save(home)
        intact = [wave for wave in dates if wave not in missing[run.run_id]]
        # An interrupted run leaves parts that are whole, but that no suite has seen.
        left_over = [wave for wave in intact if not run.part(home, wave).is_accepted()]
        unchecked += [(run, wave) for wave in left_over]
        due[run.run_id] = sum(dates[wave] for wave in missing[run.run_id] + left_over)

    # A reused part passed its suite when it was made, and its digest shows that it is unchanged.
    verdicts = {raw_key(table): Verdict() for table in PART_TABLES}
    with closing(play_missing(launch, missing)) as played:
        for run, waves in _batches(launch, chain(unchecked, played), due):
            verdicts = _check(launch, run, waves)
            yield from stop_if_failed(verdicts)
            for key, verdict in verdicts.items():
                keep_passed(run.folder(home), key.path[-1], verdict.rules)
    # The checks' frames are large, and dbt is about to need the room.
    pa.default_memory_pool().release_unused()

    simulated = sum(map(len, missing.values()))
    counts = {"waves_simulated": simulated, "waves_reused": len(runs) * len(dates) - simulated}
    listing = pd.DataFrame([run.row() for run in runs])[["run_id", "arm", "engine", "seed", "replicate"]]
    yield dg.MaterializeResult(asset_key=raw_key("runs"), metadata={**described(listing), **counts})
    parts = [run.part(home, wave) for run in runs for wave in dates]
    for table in PART_TABLES:
        key, sample = raw_key(table), parts[-1].read(table).to_pandas()
        rows = sum(part.count(table) for part in parts)
        yield dg.MaterializeResult(asset_key=key, metadata={**described(sample, rows), **counts})
        yield verdicts[key].result(key)
    yield from check_failed_share(launch)
