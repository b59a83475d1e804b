"""What a finished experiment or town day prints."""

from collections.abc import Iterator, Sequence

import pandas as pd
from rich import box
from rich.console import RenderableType
from rich.table import Table

from cognipair.scenarios.town.columns import CRITERIA
from cognipair.store.home import Home
from cognipair.store.runs import Run
from cognipair.store.warehouse import connect

# Short, so that six variants fit in 80 columns.
_VERDICTS = {"replicates": "REPL", "direction only": "dir", "fails": "fails"}
_EFFECTS = """
    from experiment_effects
    left join (select run_id, count(failure) as left_out from experiment_responses group by all)
        using (run_id)
    left join (
        select
            bench_id, experiment, rank,
            string_agg(mechanism, ', ' order by abs(added_effect) desc) as carriers
        from experiment_ablations
        where role = 'carries' and variant != 'full'
        group by all
    ) using (bench_id, experiment, rank)
    where list_contains($runs, run_id) and (rank = 1 or predicted_sign is null)
    order by list_position($runs, run_id), rank
"""
_SCORES = """
    from town_criteria where list_contains($runs, run_id)
    order by scope != 'day', scope, list_position($runs, run_id)
"""
_EVENTS = """
    select
        count(*) as talks,
        count(*) filter (where were_strangers) as introductions,
        count(agreed_activity) as meetings,
        (select count(*) from thoughts where list_contains($runs, run_id)) as thoughts
    from town_talks
    where list_contains($runs, run_id)
"""


def _rows(home: Home, sql: str, runs: Sequence[Run]) -> pd.DataFrame:
    with connect(home.warehouse) as database:
        return database.execute(sql, {"runs": [run.run_id for run in runs]}).df()


def _table(*headings: str) -> Table:
    return Table(*headings, box=box.SIMPLE_HEAD, padding=(0, 0, 0, 1), pad_edge=False, show_edge=False)


def _labels(runs: Sequence[Run]) -> dict[str, str]:
    """Without the experiment or the episode, with which each begins."""
    return {
        run.run_id: run.label.partition(", ")[2] + f" #{run.replicate}" * bool(run.replicate) for run in runs
    }


def _span(low: float, high: float) -> str:
    return "" if pd.isna(low) else f" ({low:+z.2f} to {high:+z.2f})"


def _one_experiment(effects: pd.DataFrame, runs: Sequence[Run]) -> Iterator[RenderableType]:
    labels = _labels(runs)
    for _, rows in effects.groupby("rank"):
        first = rows.iloc[0]
        human = f"{'d = ' * (first.scale == 'cohens_d')}{first.human_effect:+.2f}"
        human = "no human figure" if pd.isna(first.human_effect) else f"humans {human}"
        yield f"\n{first.title}: {first.measure}, {first.treated} less {first.control} ({human})"
        table = _table("", "Effect (95% interval)", "d", "n", "Verdict")
        for row in rows.itertuples():
            size = "" if pd.isna(row.cohens_d) else f"{row.cohens_d:+z.2f}"
            verdict = "" if pd.isna(row.verdict) else row.verdict + "*" * _is_hollow(row)
            effect = f"{row.effect:+z.2f}{_span(row.ci_low, row.ci_high)}"
            table.add_row(labels[row.run_id], effect, size, str(row.n), verdict)
        yield table
        if pd.notna(first.carriers):
            yield f"Carried by: {first.carriers}"


def _is_hollow(row: pd.Series) -> bool:
    return bool(row.verdict == "replicates" and not row.is_clear)


def _verdict_grid(effects: pd.DataFrame) -> Table:
    variants = list(effects["variant"].unique())
    table = _table("", *variants)
    for (experiment, _), rows in effects.groupby(["experiment", "bench_id"], sort=False):
        verdicts = {row.variant: _VERDICTS[row.verdict] + "*" * _is_hollow(row) for row in rows.itertuples()}
        table.add_row(experiment, *(verdicts.get(variant, "") for variant in variants))
    return table


def experiment_report(home: Home, runs: Sequence[Run]) -> Iterator[RenderableType]:
    """Each effect in full for an experiment and its extension; for more than that, the verdicts alone."""
    effects = _rows(home, _EFFECTS, runs)
    if effects["experiment"].nunique() > 2:
        yield from (
            "",
            _verdict_grid(effects[effects["rank"] == 1]),
            "REPL: replicates. dir: direction only.",
        )
    else:
        for _, rows in effects.groupby("experiment", sort=False):
            yield from _one_experiment(rows, runs)
    yield ""
    if left_out := effects.drop_duplicates("run_id")["left_out"].sum():
        yield f"Left out: {left_out:,} participants, for whom a call to the model failed."
    if any(map(_is_hollow, effects.itertuples())):
        yield "* Only because the repeats vary widely: the effect cannot be told from zero."
    if any(run.settings["experiment"]["participants"] for run in runs):
        yield "An effect can be judged to replicate only at the paper's sample size."
    yield "Not an independent replication: the rules' authors and language models know these effects."


def _criteria(scores: pd.DataFrame, runs: Sequence[Run]) -> Iterator[RenderableType]:
    labels = _labels(runs)
    for (source, rater), own in scores.groupby(["source", "rater"], dropna=False):
        left_out = own.groupby("criterion")["left_out"].sum().max() if source == "model-labelled" else 0
        whose = source if pd.isna(rater) else rater if source == "raters" else f"{source} by {rater}"
        yield f"\nThe four criteria, 0 to 5 ({whose})"
        table = _table("", "Scope", *(name.replace("_", "\n").capitalize() for name in CRITERIA))
        for (scope, run_id), rows in own.groupby(["scope", "run_id"], sort=False):
            means = rows.set_index("criterion")["estimate"].dropna()
            table.add_row(
                labels[run_id], scope, *(f"{means[c]:.2f}" if c in means else "n/a" for c in CRITERIA)
            )
        yield table
        if left_out:
            yield f"Left out: {left_out} trajectories, for which a call to the judge failed."


def town_report(home: Home, runs: Sequence[Run]) -> Iterator[RenderableType]:
    counts = _rows(home, _EVENTS, runs).iloc[0]
    yield (
        f"Talks: {counts.talks}, of which {counts.introductions} between strangers. "
        f"Meetings agreed: {counts.meetings}. Thoughts: {counts.thoughts:,}."
    )
    yield from _criteria(_rows(home, _SCORES, runs), runs)
    yield ""


def ratings_report(home: Home, runs: Sequence[Run], agreement: list[dict]) -> Iterator[RenderableType]:
    yield from _criteria(_rows(home, _SCORES, runs).query("source == 'raters'"), runs)
    table = _table("Agreement", "Cronbach's alpha", "Raters", "Items that all rated")
    for row in agreement:
        alpha = "undefined" if row["alpha"] is None else f"{row['alpha']:.2f}"
        table.add_row(row["criterion"].replace("_", " "), alpha, str(row["raters"]), str(row["items"]))
    yield from ("", table)
