"""The answers that `cognipair validate import` has kept."""

import dagster as dg

from cognipair.defs.launch import Launch
from cognipair.defs.metadata import described, raw_key
from cognipair.defs.stages import Events, raw_assets
from cognipair.defs.suites import check_table
from cognipair.defs.validation import Verdict, stop_if_failed
from cognipair.store.answers import TABLE, answer_files, read_answers
from cognipair.store.checks import keep_passed


@raw_assets([TABLE], "validation", [raw_key("match_sides"), raw_key("interview_candidates")])
def check_answers(launch: dg.ResourceParam[Launch]) -> Events:
    """Check all the answers in the home, whichever study is being run."""
    key, files = raw_key(TABLE), answer_files(launch.home)
    answers = read_answers(files)
    verdict = check_table(TABLE, answers, None) if files else Verdict()
    yield from stop_if_failed({key: verdict})
    for file in files:
        keep_passed(file.parents[1], TABLE, verdict.rules)
    yield dg.MaterializeResult(asset_key=key, metadata=described(answers))
    yield verdict.result(key)
