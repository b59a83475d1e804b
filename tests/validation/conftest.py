"""A small warehouse, made without the pipeline. Every person and every answer in these tests is made up."""

import shutil
from pathlib import Path

import duckdb
import pandas as pd
import pytest

from cognipair.store.home import Home
from cognipair.validation.kit import Kit, write_kit
from cognipair.validation.panel import open_panels

DATES, INTERVIEWS = "00000000000d", "123456789e12"
TABLES = f"""
    create table runs as
    select *, 'made up' as cohort, true as is_synthetic, 'builtin' as engine, null as model,
        'arm' as arm, 0 as replicate, 0 as created_at
    from (values ('{DATES}', 'match', 'roster'), ('{INTERVIEWS}', 'interview', 'job'))
        as runs (run_id, scenario, cohort_id);

    create table match_people as
    select '{DATES}' as run_id, *, 'id-' || participant_id as person_id, true as is_fictional,
        0.123 as openness
    from (values (1, 'Zoë <b>'), (2, 'Bruno'), (3, 'Chidi'), (4, 'Dagny'), (5, 'Alone'))
        as people (participant_id, name);

    create table match_sides as
    select '{DATES}' as run_id, rater_id, partner_id, (rater_id + replicate) % 2 as decision,
        format('w{{}}-{{}}-{{}}', replicate, least(rater_id, partner_id), greatest(rater_id, partner_id))
            as encounter_id
    from range(1, 5) a (rater_id), range(1, 5) b (partner_id), range(1, 4) c (replicate)
    where rater_id != partner_id;

    create table interview_candidates as
    select '{INTERVIEWS}' as run_id, *, name as candidate_id, 'interview-' || agent_id as encounter_id,
        false as is_fictional, 0 as interviewer_id, 'Baker' as job_title, true as is_accepting
    from (values (1, 'Edda', null), (2, 'Failed', 'refused')) as people (agent_id, name, failure);

    create table utterances as
    select run_id, encounter_id, 2 * turn + (speaker_id > other)::integer as utterance_index, speaker_id,
        if(turn = 2, 'Farewell', format('<i>Line {{}} of talk {{}}', utterance_index, md5(encounter_id)))
            as text,
        0.987 as attraction, speaker_id / 10 as valence, 0.3::double as arousal
    from (
        select run_id, encounter_id, rater_id as speaker_id, partner_id as other from match_sides
        union all values ('{INTERVIEWS}', 'interview-1', 0, 1), ('{INTERVIEWS}', 'interview-1', 1, 0)
    ), range(3) turns (turn);

    create table validation_answers (run_id varchar);
    create table validation_results (run_id varchar);

    create table cognitive_traces as
    select run_id, encounter_id, utterance_index, cycle, ['emotion', 'memory'][cycle] as module,
        true as is_broadcast
    from utterances, range(1, 3) cycles (cycle) where run_id = '{DATES}';
"""


@pytest.fixture(scope="session")
def made_up_warehouse(tmp_path_factory):
    path = tmp_path_factory.mktemp("validation") / "warehouse.duckdb"
    with duckdb.connect(path, config={"default_block_size": 16384}) as database:
        database.execute(TABLES)
    return path


@pytest.fixture
def home(tmp_path, made_up_warehouse):
    (home := Home(tmp_path / "home")).create()
    shutil.copy(made_up_warehouse, home.warehouse)
    return home


@pytest.fixture
def make_kit(home, tmp_path):
    def make(name="kit", scenario="match", size=2, **changes):
        run_id = DATES if scenario == "match" else INTERVIEWS
        settings = {"run_id": run_id, "seed": 0, "trait_scale": (1, 5), "sheet_format": "csv"} | changes
        with open_panels(home) as panels:
            make.written = write_kit(panels[run_id], tmp_path / name, Kit(**settings), size)
        return tmp_path / name

    return make


@pytest.fixture
def fill():
    def write(sheet: Path, answers, to=None, delimiter=",", encoding="utf-8"):
        """The answers go down the sheet from its first question."""
        rows = pd.read_csv(sheet, dtype=str, keep_default_na=False)
        rows.loc[: len(answers) - 1, "Answer"] = answers
        rows.to_csv(to or sheet, sep=delimiter, index=False, encoding=encoding)
        return to or sheet

    return write
