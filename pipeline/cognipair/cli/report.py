"""What a finished run prints: who was simulated, how well, and where to look."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import pandas as pd
from rich import box
from rich.table import Table

from cognipair.cli.terminal import plain_console
from cognipair.store.cohorts import CohortFolder
from cognipair.store.home import Home
from cognipair.store.runs import Run
from cognipair.store.scores import HEADLINE_METRICS, headline_scores
from cognipair.study import flatten

if TYPE_CHECKING:
    from cognipair.defs.launch import Launch


def _cells(scores: pd.DataFrame) -> list[str]:
    rows = {row.metric: row for row in scores.itertuples()}
    cells = []
    for metric in HEADLINE_METRICS:
        row = rows.get(metric)
        if row is None or pd.isna(row.estimate):
            cells.append("n/a")
        elif metric.endswith("accuracy"):
            cells.append(f"{row.estimate:.1%}")
        else:
            has_interval = metric == HEADLINE_METRICS[0] and pd.notna(row.ci_low)
            cells.append(
                f"{row.estimate:.3f}" + (f" ({row.ci_low:.2f}-{row.ci_high:.2f})" if has_interval else "")
            )
    return cells


def score_table(home: Home, runs: Sequence[Run]) -> Table:
    """These runs of one cohort, by evidence level, each level beside its best reference and the base rate."""
    scores = headline_scores(home)
    scores = scores[scores["cohort_id"] == runs[0].cohort_id]
    table = Table("", box=box.SIMPLE_HEAD, pad_edge=False)
    for heading in ("Decision AUC\n(95% interval)", "Decision\naccuracy", "Match\nAUC", "Match\naccuracy"):
        table.add_column(heading, no_wrap=True)
    has_replicates = any(run.replicate for run in runs)
    for evidence in dict.fromkeys(run.settings["evidence"] for run in runs):
        for run in runs:
            if run.settings["evidence"] == evidence:
                name = f"{run.label} #{run.replicate}" if has_replicates else run.label
                table.add_row(name, *_cells(scores[scores["run_id"] == run.run_id]), style="bold")
        references = scores[scores["run_id"].isna() & (scores["evidence"] == evidence)]
        ranked = references[references["metric"] == HEADLINE_METRICS[0]].sort_values(
            "estimate", ascending=False
        )
        for best in [name for name in ranked["contender"] if name != "base_rate"][:1]:
            table.add_row(
                f"  best reference: {best.replace('_', ' ')}",
                *_cells(references[references["contender"] == best]),
            )
        table.add_row(
            "  base rate", *_cells(references[references["contender"] == "base_rate"]), end_section=True
        )
    return table


def print_report(launch: "Launch") -> None:
    console, cohort, home = plain_console(), launch.cohort, launch.home
    runs = [run for _, run in launch.runs]
    size = f"{len(cohort.participants):,} people, {len(cohort.seating):,} dates"
    console.print(f"Cohort: {cohort.label} ({size})")
    if cohort.is_synthetic:
        console.print(
            "SYNTHETIC DATA: these people are fictional, and the scores say nothing of real ones.",
            style="bold reverse yellow",
            soft_wrap=True,
        )
    console.print(f"Engine: {', '.join(dict.fromkeys(run.settings['engine'] for run in runs))}")
    console.print(score_table(home, runs))
    console.print(f"Dashboards: {home.dashboards / 'index.html'}", soft_wrap=True)
    console.print(f"Warehouse:  {home.warehouse}", soft_wrap=True)


def print_run(home: Home, run: Run) -> None:
    facts = {
        "run": run.run_id,
        "arm": run.label,
        "cohort": f"{CohortFolder(home, run.cohort_id).label()} ({run.cohort_id})",
        "waves": ", ".join(str(part.wave) for part in run.accepted_parts(home)) or "none finished",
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
        plain_console().print(score_table(home, [run]))
