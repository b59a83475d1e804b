"""The shape that the Python stages share: check the frames, keep them, then report."""

from collections.abc import Callable, Iterable, Iterator, Mapping

import dagster as dg
import pandas as pd

from cognipair.defs.launch import Launch
from cognipair.defs.metadata import described, raw_key, raw_spec
from cognipair.defs.suites import check_table
from cognipair.defs.validation import check_spec, stop_if_failed
from cognipair.store.checks import keep_passed

Events = Iterator[dg.MaterializeResult | dg.AssetCheckResult]


def raw_assets(
    tables: Iterable[str], group: str, deps: Iterable[dg.AssetKey] = ()
) -> Callable[[Callable[..., Events]], dg.AssetsDefinition]:
    """A step that makes these raw tables, each with its blocking check."""
    specs = [raw_spec(table, group, deps) for table in tables]
    return dg.multi_asset(specs=specs, check_specs=[check_spec(spec.key) for spec in specs])


def check_and_keep(
    launch: Launch,
    frames: Mapping[str, pd.DataFrame],
    rows: Mapping[str, int] = {},
    pieces: str | None = None,
) -> Events:
    """`rows` holds the counts known in advance. `pieces` names a column whose values are stored apart."""
    cohort = launch.cohort
    verdicts = {raw_key(t): check_table(t, frame, cohort, rows.get(t)) for t, frame in frames.items()}
    yield from stop_if_failed(verdicts)
    for table, frame in frames.items():
        for piece, part in frame.groupby(pieces) if pieces else [("all", frame)]:
            launch.folder.write(table, part, str(piece))
        key = raw_key(table)
        keep_passed(launch.folder.path, table, verdicts[key].rules)
        yield dg.MaterializeResult(asset_key=key, metadata={**described(frame), "cohort": cohort.label})
        yield verdicts[key].result(key)
