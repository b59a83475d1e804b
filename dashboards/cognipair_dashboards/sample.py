"""The waves whose single dates and people the site holds. Scores and means always cover every wave."""

from typing import Any

from cognipair_dashboards.marts import Row, Run

# Chosen: about twice the Columbia study, and some 20 MB for a run with full traces.
MOST_WAVES = 40


def shown_waves(run: Run) -> list[int]:
    """Evenly spaced, so that runs of the same waves show the same ones."""
    waves, count = run.waves, min(len(run.waves), MOST_WAVES)
    return [waves[at * len(waves) // count] for at in range(count)]


def sample_note(run: Run) -> str:
    """To follow a note on single dates or people. Empty if all are shown."""
    if len(run.waves) <= MOST_WAVES:
        return ""
    return (
        f" Shown here: {MOST_WAVES} evenly spaced waves of this run's {len(run.waves):,}. "
        "The warehouse has them all, and every score covers them all."
    )


def shown_rows(run: Run, table: str, **wanted: Any) -> list[Row]:
    """A mart that grows with the cohort is filtered before it is fetched."""
    equal = "".join(f" and {column} = ?" for column in wanted)
    sql = f"from {table} where run_id = ? and list_contains(?, wave){equal}"
    return run.marts.query(sql, run.id, shown_waves(run), *wanted.values())
