"""What a finished run prints: who was simulated, how well, and where to look."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

import pandas as pd
from rich import box
from rich.console import RenderableType
from rich.table import Table

from cognipair.cli.bench_report import experiment_report, town_report
from cognipair.cli.terminal import plain_console
from cognipair.store.cohorts import CohortFolder
from cognipair.store.home import Home
from cognipair.store.parts import PART_NAMES
from cognipair.store.runs import Run
from cognipair.store.scores import HEADLINE_METRICS, headline_scores, model_outcomes
from cognipair.study import flatten

if TYPE_CHECKING:
    from cognipair.defs.launch import Launch

_PAGES = {"speed_dating": "index", "experiment": "experiments", "town": "town"}


def _cells(scores: pd.DataFrame) -> list[str]:
    rows = {row.metric: row for row in scores.dropna(subset="estimate").itertuples()}
    cells = []
    for metric in HEADLINE_METRICS:
        if (row := rows.get(metric)) is None:
            cells.append("n/a")
        elif metric == "decision_auc" and pd.notna(row.ci_low):
            cells.append(f"{row.estimate:.3f} ({row.ci_low:.2f}-{row.ci_high:.2f})")
        else:
            cells.append(format(row.estimate, ".1%" if metric.endswith("accuracy") else ".3f"))
    return cells


def _yardsticks(references: pd.DataFrame) -> Iterator[tuple[str, pd.DataFrame]]:
    is_base = references["contender"] == "base_rate"
    ranked = references[~is_base & (references["metric"] == "decision_auc")].nlargest(1, "estimate")
    for best in ranked["contender"]:
        yield f"best reference: {best.replace('_', ' ')}", references[references["contender"] == best]
    yield "base rate", references[is_base]


def score_table(home: Home, runs: Sequence[Run]) -> RenderableType:
    """The runs, each beside the references that had the same evidence and were scored on the same dates."""
    scores = headline_scores(home)
    names = {run.run_id: run.label + (f" #{run.replicate}" if run.replicate else "") for run in runs}
    twins, references = scores[scores["run_id"].isin(names)], scores[scores["run_id"].isna()]
    if twins.empty:
        return "No scores: the warehouse has no human decisions to compare these dates with."
    table = Table("", box=box.SIMPLE_HEAD, padding=(0, 0, 0, 1), pad_edge=False)
    for heading in ("Decision AUC\n(95% interval)", "Decision\naccuracy", "Match\nAUC", "Match\naccuracy"):
        table.add_column(heading, no_wrap=True)
    shared = ["cohort_id", "sample_id", "evidence"]
    for _, group in twins.groupby(shared, sort=False):
        for run_id, rows in group.groupby("run_id", sort=False):
            table.add_row(names[run_id], *_cells(rows), style="bold")
        for name, rows in _yardsticks(references.merge(group[shared].head(1))):
            table.add_row(f" {name}", *_cells(rows))
        table.add_section()
    return table


def model_notes(home: Home, runs: Sequence[Run]) -> Iterator[str]:
    for run in runs:
        if run.settings["engine"] == "openai" and (found := model_outcomes(home, run.run_id)):
            name = run.label + (f" #{run.replicate}" if run.replicate else "")
            note = f"{name}: {found['failed_dates']:,} of {found['dates']:,} dates failed"
            note += " and are left out of the scores" if found["failed_dates"] else ""
            note += f". Failed surveys: {found['failed_surveys']:,}." if found["failed_surveys"] else "."
            note += f" Source of p_yes: {', '.join(found['sources'] or ['none'])}."
            scores = dict(found["scores"] or ())
            if (raw := scores.get("decision_brier")) is not None:
                rescaled = scores.get("recalibrated_decision_brier")
                note += f" Brier {raw:.3f}" + (
                    "." if rescaled is None else f" raw, {rescaled:.3f} recalibrated."
                )
            yield note


def _dating_report(home: Home, runs: Sequence[Run]) -> Iterator[RenderableType]:
    yield score_table(home, runs)
    yield from model_notes(home, runs)


def _print_results(home: Home, runs: Sequence[Run]) -> None:
    reports = {"speed_dating": _dating_report, "experiment": experiment_report, "town": town_report}
    for piece in reports[runs[0].scenario](home, runs):
        plain_console().print(piece, soft_wrap=isinstance(piece, str))


def print_report(launch: "Launch") -> None:
    console, cast, home = plain_console(), launch.scenario.cast, launch.home
    runs, size = [run for _, run in launch.runs], ""
    if launch.is_dating:
        size = f" ({len(launch.cohort.participants):,} people, {len(launch.cohort.seating):,} dates)"
    console.print(f"Cohort: {cast.label}{size}")
    if cast.is_synthetic:
        console.print(
            "SYNTHETIC DATA: these people are fictional, and the scores say nothing of real ones.",
            style="bold reverse yellow",
            soft_wrap=True,
        )
    console.print(f"Engine: {', '.join(dict.fromkeys(run.settings['engine'] for run in runs))}")
    if launch.is_dating and launch.study.waves:
        waves = sorted({part.number for run in runs for part in run.accepted_parts(home)})
        console.print(f"Waves:  {', '.join(map(str, waves))} (of {launch.cohort.seating['wave'].nunique()})")
    _print_results(home, runs)
    if launch.study.models:
        console.print(
            f"This launch: {launch.tally}; {launch.tally.recalled.total():,} replies from the cache"
        )
    page = home.dashboards / f"{_PAGES[launch.study.scenario]}.html"
    console.print(f"Dashboards: {page}", soft_wrap=True)
    console.print(f"Warehouse:  {home.warehouse}", soft_wrap=True)


def print_run(home: Home, run: Run) -> None:
    facts = {
        "run": run.run_id,
        "scenario": run.scenario,
        "arm": run.label,
        "cohort": f"{CohortFolder(home, run.cohort_id).label()} ({run.cohort_id})",
        f"{PART_NAMES[run.scenario]}s": ", ".join(str(part.number) for part in run.accepted_parts(home))
        or "none finished",
        "seed": run.seed,
        "replicate": run.replicate,
        "created": f"{run.created_at:%Y-%m-%d %H:%M} UTC",
        "code version": run.code_version,
        "packages": ", ".join(f"{name} {version}" for name, version in run.packages.items()),
        **flatten(run.settings),
    }
    table = Table.grid(padding=(0, 2))
    for name, value in facts.items():
        table.add_row(name, str(value))
    plain_console().print(table)
    if home.warehouse.exists():
        _print_results(home, [run])
