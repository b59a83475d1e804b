import csv
import shutil
from pathlib import Path

import duckdb
import pytest
from scripted_server import ScriptedServer

pytestmark = pytest.mark.slow
EXAMPLE = Path(__file__).parents[2] / "examples" / "match"


@pytest.fixture
def match(cli, new_home, tmp_path):
    roster = shutil.copytree(EXAMPLE, tmp_path / "example") / "roster.csv"

    def run(*options):
        process = cli("match", roster, "--home", new_home.root, "--workers", 1, *options)
        output = process.communicate()[0]
        assert process.returncode == 0, output
        return output

    return run


@pytest.fixture
def query(tmp_path):
    def fetch(sql):
        with duckdb.connect(tmp_path / "home" / "warehouse.duckdb", read_only=True) as database:
            return database.execute(sql).fetchall()

    return fetch


def document(tmp_path, name):
    (path,) = tmp_path.glob(f"home/dashboards/reports/*/{name}")
    return path.read_text(encoding="utf-8-sig")


def test_the_example_is_matched_on_the_builtin_engine(match, query, tmp_path):
    output = match("--replicates", 3)
    for words in (
        "SYNTHETIC",
        "No eligible partner: Martin Oakes.",
        "Beyond the fitted data (8 of 27",
        "0.631",
    ):
        assert words in output
    assert "Shortlisted" not in output
    assert query("select name from match_people where recommendations = 0") == [("Martin Oakes",)]
    assert query("select count(*), count(distinct p_yes) from match_sides") == [(162, 162)]
    assert len(list(csv.DictReader(document(tmp_path, "schedule.csv").splitlines()))) == 27
    report = document(tmp_path, "*-dana-whitlock.html")
    for words in ("Fictional people", "Beyond the fitted data", "Long-term potential", "<q>", "AUC 0.607"):
        assert words in report
    assert "Beyond the fitted data" not in document(tmp_path, "*-hugo-pereira.html")


@pytest.mark.thorough
def test_a_shortlist_is_matched_on_a_model_and_a_failed_date_is_left_out(match, query, tmp_path):
    def refuse_one_scorecard(exchange):
        cards = server.asked("Card")
        return "refusal" if cards and exchange.prompt.startswith(cards[0].prompt) else None

    def talk_of_music(_):
        return {"act": "disclose", "topic": "music"}

    with ScriptedServer(fault=refuse_one_scorecard, answers=talk_of_music, p_yes=0.7) as server:
        options = ("--replicates", 2, "--dates", 2, "--model", "scripted", "--base-url", server.url)
        estimate = match(*options, "--estimate")
        assert not server.exchanges
        output = match(*options)
    ((pairs,),) = query("select count(*) // 2 from match_pairs")
    assert f"{pairs * 2 * 18:,}" in estimate
    assert f"Shortlisted: {pairs} of 27 eligible pairs" in output
    assert "Failed dates, left out of the figures: 1." in output
    assert query("select count(*) from match_sides") == [(2 * (2 * pairs - 1),)]
    assert query("select distinct round(compatibility, 2) from match_pairs") == [(0.49,)]
    # No replicate was answered with another's replies.
    assert query("select sum(cache_hits) from model_usage") == [(0,)]
    talks = (
        "select string_agg(text, ' ' order by utterance_index) as talk from utterances group by encounter_id"
    )
    assert query(f"select count(distinct talk) from ({talks})") == [(2 * pairs - 1,)]
    assert ("music", "shared") in query("select topic, kind from match_connections")
    report = document(tmp_path, "*-kiran-rao.html")
    for words in (
        "<strong>shortlisted</strong> from 8",
        "do not describe a language model's twins",
        "scripted",
    ):
        assert words in report
