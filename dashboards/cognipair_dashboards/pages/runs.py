"""Where a run came from, what was checked and cleaned, and what it cost."""

import json
from collections import Counter
from itertools import groupby
from typing import Any

from cognipair_dashboards.blocks import Block, Page, card, estimate, heading, link, number, table
from cognipair_dashboards.labels import POINTS, SCORE, Format, name
from cognipair_dashboards.marts import Row, Run, first, where

PROVENANCE = {
    "run_id": "Run id",
    "cohort": "Cohort",
    "cohort_id": "Hash of the cohort",
    "code_version": "Hash of the code",
    "scenario": "Scenario",
    "engine": "Engine",
    "model": "Model",
    "depth": "Depth",
    "variant": "Variant",
    "seed": "Seed",
    "replicate": "Replicate",
    "traces": "Traces kept",
}
# A longer table makes a browser slow.
MOST_CHANGES = 3000
USAGE = {
    "calls": "Calls",
    "cache_hits": "From the cache",
    "failures": "Failures",
    "unmetered_calls": "Unmetered",
    "prompt_tokens": "Prompt tokens",
    "completion_tokens": "Reply tokens",
}


def build(run: Run) -> list[Block]:
    facts = [[label, str(run[column])] for column, label in PROVENANCE.items() if run[column] is not None]
    facts += [
        ["Created", f"{run['created_at']:%Y-%m-%d %H:%M} UTC"],
        ["Waves", _spans(run.waves)],
    ]
    return [
        card(
            "Every run in the warehouse",
            "Scores compare only between runs of one cohort on the same dates.",
            {
                "": table(
                    ["Run", "Cohort", "Engine", "Waves", "Dates", "Failed", "Decision AUC"],
                    map(_line, run.marts.runs()),
                )
            },
            is_wide=True,
        ),
        heading("This run"),
        card(
            "Provenance",
            "The run's id is a hash of all that determines its results.",
            {"": table(["Fact", "Value"], facts)},
        ),
        card(
            "Settings",
            "The whole arm. A study file takes the same keys.",
            _settings(json.loads(run["settings"])),
        ),
        usage_card([run]),
        card(
            "Failed dates",
            "A failed date is left out of every score, and is never replaced by a default.",
            {
                "": table(
                    ["Date", "Wave", "Round", "Reason"],
                    (_failure(run, row) for row in run.rows("failed_dates")),
                )
            },
            is_wide=True,
            empty="No date failed.",
        ),
        heading("The data"),
        card(
            "Data checks",
            "Great Expectations guards what Python writes, and dbt each model. A failure stops the build.",
            _checks(run),
            is_wide=True,
        ),
        card(
            "What was cleaned",
            "All that the reader dropped, clipped, rescaled or filled in for this cohort.",
            _cleaning(run.cohort_rows("cleaning_log")),
            is_wide=True,
            empty="Nothing needed cleaning.",
        ),
    ]


def _spans(numbers: list[int]) -> str:
    """1 to 4, 7."""
    spans = [[n for _, n in span] for _, span in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])]
    return ", ".join(f"{span[0]} to {span[-1]}" if span[2:] else ", ".join(map(str, span)) for span in spans)


def _line(run: Run) -> list[Any]:
    score = estimate(first(run.rows("leaderboard"), metric="decision_auc"), SCORE)
    engine = run["model"] or name(run["engine"])
    return [
        link(run.label, "runs", run),
        run.cohort_label,
        engine,
        run["waves"],
        run["dates"],
        run["failed_dates"],
        score,
    ]


def _settings(settings: Row) -> dict[str, Block | None]:
    """A view for the arm itself, and one for each of its tables."""
    groups = {key: value for key, value in settings.items() if isinstance(value, dict)}
    arm = {key: value for key, value in settings.items() if key not in groups}
    return {
        name(group): table(["Setting", "Value"], ([key, _setting(value)] for key, value in values.items()))
        for group, values in {"arm": arm, **groups}.items()
    }


def _setting(value: Any) -> str:
    if value in (None, []):
        return "none"
    return ", ".join(map(str, value)) if isinstance(value, list) else str(value)


def usage_card(runs: list[Run]) -> Block:
    rows = [(run, row) for run in runs for row in run.rows("model_usage")]
    whose = ["Run"] * (len(runs) > 1)
    lines = ([run.label] * len(whose) + _usage(row) for run, row in rows)
    return card(
        "Model calls and cost",
        "Most failures are made good by a retry. An unmetered call, such as a timeout, may still have "
        "been billed. Without a price or a count of tokens, a cost is unknown rather than zero.",
        {"": table([*whose, "Purpose", *USAGE.values(), "Cost, US$", "Mean seconds"], lines)},
        is_wide=True,
        empty="This run called no language model and cost nothing."
        if runs[0]["engine"] == "builtin"
        else "No calls were recorded.",
    )


def _usage(row: Row) -> list[Any]:
    cost = number(row["cost_usd"], Format(4)) | ({"text": "unknown"} if row["cost_usd"] is None else {})
    return [
        name(row["purpose"]),
        *(row[column] for column in USAGE),
        cost,
        number(row["mean_latency_seconds"], POINTS),
    ]


def _failure(run: Run, row: Row) -> list[Any]:
    people = f"{row['first_id']} and {row['second_id']}"
    return [
        link(people, "explorer", run, wave=row["wave"], date=row["encounter_id"]),
        row["wave"],
        row["round"],
        row["reason"],
    ]


def _checks(run: Run) -> dict[str, Block | None]:
    """The suites of this run and of its cohort, then dbt's tests, which cover the whole warehouse."""
    rows = run.marts.query("from data_checks order by all")
    rows = [row for row in rows if row["owner_id"] in (run.id, run["cohort_id"], None)]
    tools = {"great_expectations": "Great Expectations", "dbt": "dbt"}
    summary = [
        [label, len({row["table_name"] for row in own}), sum(len(row["rules"]) for row in own)]
        for tool, label in tools.items()
        if (own := where(rows, tool=tool))
    ]
    return {"Summary": table(["Checked by", "Tables", "Rules passed"], summary)} | {
        f"Every rule: {label}": table(
            ["Table", "Rule passed"],
            ([row["table_name"], rule] for row in where(rows, tool=tool) for rule in row["rules"]),
        )
        for tool, label in tools.items()
    }


def _cleaning(rows: list[Row]) -> dict[str, Block | None]:
    totals = Counter((name(row["action"]), row["reason"]) for row in rows)
    columns = ("source_column", "participant_id", "source_line", "original_value", "new_value", "reason")
    return {
        "Summary": table(
            ["Action", "Reason", "Times"], ([*key, times] for key, times in totals.most_common())
        ),
        "Every change" if len(rows) <= MOST_CHANGES else f"The first {MOST_CHANGES:,} changes": table(
            ["Action", "Column", "Person", "Line", "Was", "Became", "Reason"],
            (
                [name(row["action"]), *("" if row[key] is None else str(row[key]) for key in columns)]
                for row in rows[:MOST_CHANGES]
            ),
        ),
    }


PAGE = Page("runs", "Runs", "Where these results came from, what was checked, and what it cost.", build)
