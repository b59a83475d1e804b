import duckdb
import pytest
from typer.testing import CliRunner

from cognipair.cli import app
from cognipair.store.runs import stored_runs


def runs(home, *arguments, answer=None):
    command = ["runs", *map(str, arguments), "--home", str(home.root)]
    return CliRunner().invoke(app, command, input=answer, catch_exceptions=False).output


def test_runs_are_listed_and_shown(small_build):
    survey, evening = stored_runs(small_build.home)
    listing = runs(small_build.home)
    assert all(text in listing for text in (survey.run_id, evening.run_id, "synthetic", "gnwt, evening"))
    shown = runs(small_build.home, "show", evening.run_id[:6])
    assert all(text in shown for text in (evening.code_version, "mind.talk_gain", "base rate"))


@pytest.mark.slow
def test_removing_a_run_rebuilds_a_moved_home_without_it_while_a_reader_is_open(home_copy, cli):
    gone, kept = stored_runs(home_copy)
    with duckdb.connect(home_copy.warehouse, read_only=True) as reader:
        process = cli("runs", "remove", gone.run_id, "--yes", "--home", home_copy.root)
        output = process.communicate()[0]
        assert process.returncode == 0, output
        assert reader.sql("select count(*) from runs").fetchall() == [(2,)]
    with duckdb.connect(home_copy.warehouse, read_only=True) as reader:
        assert reader.sql("select distinct run_id from utterances").fetchall() == [(kept.run_id,)]


def test_nothing_is_removed_without_consent_and_the_outputs_go_with_the_last_run(home_copy):
    run_ids = [run.run_id for run in stored_runs(home_copy)]
    runs(home_copy, "remove", *run_ids, answer="n\n")
    assert len(stored_runs(home_copy)) == 2
    runs(home_copy, "remove", *run_ids, answer="y\n")
    assert "no runs" in runs(home_copy)
    assert not home_copy.warehouse.exists() and not home_copy.dashboards.exists()
