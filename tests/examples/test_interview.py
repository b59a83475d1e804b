import re
import shutil
from pathlib import Path

import duckdb
import pytest
from scripted_server import ScriptedServer

pytestmark = pytest.mark.slow
CAUTION = "not validated for employment decisions"


@pytest.fixture
def run(cli, tmp_path):
    example = shutil.copytree(Path(__file__).parents[2] / "examples" / "interview", tmp_path / "example")

    def start(*options):
        process = cli(
            "interview", example / "job.toml", "--home", tmp_path / "home", "--workers", 1, *options
        )
        output = process.communicate()[0]
        assert process.returncode == 0, output
        assert CAUTION in output
        return output

    return start


def query(tmp_path, sql):
    with duckdb.connect(tmp_path / "home" / "warehouse.duckdb", read_only=True) as database:
        return database.execute(sql).fetchall()


def reports(tmp_path):
    pages = [path.read_text("utf-8") for path in sorted(tmp_path.glob("home/dashboards/reports/*/*.html"))]
    for page in pages:
        assert CAUTION in page and "Not assessed" in page
        assert set() < set(re.findall(r'href="#([\w-]+)"', page)) <= set(re.findall(r'id="([\w-]+)"', page))
    return pages


def test_the_example_is_ranked_and_reported_on_the_builtin_engine(run, tmp_path):
    run()
    ranking = "select rank, agent_id, required_shown, is_recommended from interview_candidates order by rank"
    assert query(tmp_path, ranking) == [(1, 1, 3, True), (2, 2, 3, True), (3, 3, 2, False), (4, 4, 1, False)]
    assert query(tmp_path, "select name from interview_candidates where is_match") == [("Amara Nwosu",)]
    pages = reports(tmp_path)
    assert len(pages) == 4 and "Recommended, but declines" in pages[1]
    cell = "phase = 'technical' and module = 'planning'"
    ((by_hand,),) = query(
        tmp_path,
        f"select avg(s) from (select avg(salience) s from cognitive_traces where {cell} group by wave)",
    )
    cell += " and metric in ('salience', 'activation')"
    activity = f"select source, estimate from interview_activity where {cell}"
    assert dict(query(tmp_path, activity)) == pytest.approx({"run": by_hand, "paper": 0.83})
    dating = "select count(*) from interview_activity where setting = 'dating' and metric = 'salience'"
    assert query(tmp_path, dating) == [(6 * 5,)]


@pytest.mark.thorough
def test_on_a_model_a_failed_interview_is_reported_and_not_ranked(run, tmp_path):
    def answers(exchange):
        if exchange.form == "Finding":
            return {"line": int(re.search(r"one of (\d+)", exchange.prompt)[1]), "score": 70}
        return {"text": "I know <b>Python</b> and Airflow well."}

    def fault(exchange):
        return "refusal" if "seat map" in exchange.prompt else None

    with ScriptedServer(answers=answers, fault=fault) as server:
        output = run("--model", "scripted", "--base-url", server.url)
    assert "Desmond Pike: the interview failed" in output
    assert query(tmp_path, "select agent_id from interview_candidates where rank is null") == [(4,)]
    assert "Wen Lockhart: no credit for Airflow" in output
    shown = "select agent_id, required_shown, unsupported_claims from interview_candidates where rank > 0"
    assert sorted(query(tmp_path, shown)) == [(1, 2, None), (2, 2, None), (3, 1, "Airflow")]
    pages = reports(tmp_path)
    assert len(pages) == 3 and "&lt;b&gt;Python" in pages[0]
    asked = " ".join(exchange.prompt for exchange in server.exchanges)
    assert not re.search(r"Amara|Nwosu|Tomás|Portuguese|Lockhart|Desmond|Ingrid|1992|woman|Tidewater", asked)
