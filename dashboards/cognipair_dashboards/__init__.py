"""Static Plotly pages, made from the warehouse alone."""

from pathlib import Path

import duckdb
from jinja2 import Template

__all__ = ["build_site"]

PAGE = "<!doctype html><title>cognipair</title>{% for run in runs %}<p>{{ run | join(' · ') }}</p>{% endfor %}"


def build_site(warehouse: Path, out_dir: Path) -> Path:
    with duckdb.connect(warehouse, read_only=True) as connection:
        runs = connection.sql("select cohort, engine, arm from runs").fetchall()
    out_dir.mkdir(parents=True, exist_ok=True)
    index = out_dir / "index.html"
    index.write_text(Template(PAGE, autoescape=True).render(runs=runs), encoding="utf-8")
    return index
