import shutil
from collections import Counter

import duckdb
import pytest
from meetings import EXAMPLES
from scripted_server import ScriptedServer

pytestmark = pytest.mark.slow

MARKUP = "<script>alert('x')</script>"


def discuss(cli, scenario, home, *flags):
    process = cli("discuss", scenario, "--home", home, "--workers", 1, *flags)
    output = process.communicate()[0]
    assert process.returncode == 0, output

    def query(sql):
        with duckdb.connect(home / "warehouse.duckdb", read_only=True) as database:
            return database.sql(sql).fetchall()

    return output, query


def test_teams_form_on_the_builtin_engine(cli, tmp_path):
    scenario, home = shutil.copytree(EXAMPLES, tmp_path / "example") / "team.toml", tmp_path / "home"
    scenario.write_text(scenario.read_text().replace("Volunteers meet", f"{MARKUP} [bold]Volunteers meet"))
    output, query = discuss(cli, scenario, home, "--repeats", 2, "--vary", "noise=0,1")
    assert "SYNTHETIC" in output
    assert "of 2: teams: " in output
    teams = query("select count(*) from discussion_votes where issue = 'project' group by run_id, wave, team")
    assert max(teams) <= (3,)
    assert sum(size for (size,) in teams) == 2 * 2 * 6
    for *key, is_agreed in query("select run_id, wave, is_agreed from discussion_outcomes where item = 2"):
        votes = query("select run_id, wave, vote from discussion_votes where item = 2 and vote is not null")
        counts = Counter(vote for *own, vote in votes if own == key)
        assert is_agreed == (max(counts.values(), default=0) >= 4)
    ((lines, heard, addressed),) = query(
        "select (select count(*) from utterances), sum(heard), sum(addressed) from discussion_network"
    )
    assert (heard, addressed) == (5 * lines, lines)
    assert query(
        """select count(*) from (select max(bid) = max(bid) filter (where is_winner) as is_highest
        from discussion_bids group by run_id, wave, utterance_index) where is_highest"""
    ) == [(lines,)]
    quiet, loud = query(
        """select sum(influence) / sum(people.lines) from discussion_people as people
        join discussion_meetings using (run_id, wave) group by noise order by noise"""
    )
    assert quiet > loud
    reports = list(home.glob("dashboards/reports/*/minutes*.html"))
    assert len(reports) == 4
    for text in (report.read_text(encoding="utf-8") for report in reports):
        assert "Project: teams formed" in text
        assert "Fictional people" in text
        assert "&lt;script&gt;" in text
        assert "<script" not in text
    assert (home / "dashboards/discussion.html").exists()


@pytest.mark.thorough
def test_a_negotiation_on_a_model_keeps_to_its_paths_and_its_estimate(cli, tmp_path):
    scenario, home = shutil.copytree(EXAMPLES, tmp_path / "example") / "negotiation.toml", tmp_path / "home"
    votes = {"issue_1": "price_20_a_sack", "issue_2": "undecided"}
    with ScriptedServer(answers=lambda exchange: votes) as server:
        flags = "--model", "scripted", "--base-url", server.url, "--vary", "utterances=20"
        estimate = cli("discuss", scenario, "--home", home, *flags, "--estimate").communicate()[0]
        assert " 24 " in estimate, estimate
        assert not server.exchanges
        output, query = discuss(cli, scenario, home, *flags, "--max-calls", 24)
    assert "price: agreed on £20 a sack" in output
    assert "term: no agreement" in output
    assert query("select sum(calls) from model_usage") == [(len(server.exchanges),)] == [(24,)]
    said = [text for (text,) in query("select text from utterances order by utterance_index")]
    assert said == [exchange.answer["text"] for exchange in server.asked("Line")]
    assert query("select distinct abs(speaker_id - listener_id) from discussion_histories") == [(1,)]
    assert query("select count(distinct agent_id), count(distinct module) from cognitive_traces") == [(4, 5)]
    (report,) = home.glob("dashboards/reports/*/minutes.html")
    assert "heard only by Joel" in report.read_text(encoding="utf-8")
