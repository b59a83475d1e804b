"""The shape that the Python stages share: check the frames, keep them, then report."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import wraps

import dagster as dg
import pandas as pd

from cognipair.defs.launch import Launch
from cognipair.defs.metadata import described, raw_key, raw_spec
from cognipair.defs.suites import check_table
from cognipair.defs.validation import Verdict, check_spec, stop_if_failed
from cognipair.store.checks import keep_passed

Events = Iterator[dg.MaterializeResult | dg.AssetCheckResult]


def raw_assets(
    tables: Iterable[str], group: str, deps: Iterable[dg.AssetKey] = ()
) -> Callable[[Callable[..., Events]], dg.AssetsDefinition]:
    """A step that makes these raw tables, each with its blocking check."""
    specs = [raw_spec(table, group, deps) for table in tables]
    return dg.multi_asset(specs=specs, check_specs=[check_spec(spec.key) for spec in specs])


def idle(keys: Iterable[dg.AssetKey]) -> Events:
    """For assets of another scenario. Dagster would skip all that follows one that reported nothing."""
    for key in keys:
        yield dg.MaterializeResult(asset_key=key, metadata={"note": "This study's scenario adds no rows."})
        yield Verdict().result(key)


def dating_assets(
    tables: list[str], group: str, deps: Iterable[dg.AssetKey] = ()
) -> Callable[[Callable[[Launch], Events]], dg.AssetsDefinition]:
    """The same, for a step that only speed dating needs."""

    def define(make: Callable[[Launch], Events]) -> dg.AssetsDefinition:
        @wraps(make)
        def step(launch: Launch) -> Events:
            yield from make(launch) if launch.is_dating else idle(map(raw_key, tables))

        return raw_assets(tables, group, deps)(step)

    return define


def check_and_keep(
    launch: Launch,
    frames: Mapping[str, pd.DataFrame],
    rows: Mapping[str, int] = {},
    pieces: str | None = None,
) -> Events:
    """`rows` holds the counts known in advance. `pieces` names a column whose values are stored apart."""
    cohort = launch.cohort if launch.scenario.uses_cohort else None
    verdicts = {raw_key(t): check_table(t, frame, cohort, rows.get(t)) for t, frame in frames.items()}
    yield from stop_if_failed(verdicts)
    for table, frame in frames.items():
        for piece, part in frame.groupby(pieces) if pieces else [("all", frame)]:
            launch.folder.write(table, part, str(piece))
        key = raw_key(table)
        keep_passed(launch.folder.path, table, verdicts[key].rules)
        metadata = described(frame) | {"cohort": dg.MetadataValue.text(launch.scenario.cast.label)}
        yield dg.MaterializeResult(asset_key=key, metadata=metadata)
        yield verdicts[key].result(key)
