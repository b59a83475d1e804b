import pytest

from cognipair.defs.unchanged import is_unchanged, note_finished


@pytest.fixture
def finished(launch_on):
    note_finished(launch := launch_on())
    return launch


def test_only_the_study_that_last_finished_is_unchanged(finished, launch_on):
    assert is_unchanged(launch_on())
    assert not is_unchanged(launch_on(arms=[{"name": "renamed"}]))


def test_a_damaged_wave_is_a_change(finished):
    finished.runs[0][1].part(finished.home, 1).file("utterances").write_bytes(b"PAR1")
    assert not is_unchanged(finished)


def test_a_lost_page_is_a_change(finished):
    (finished.home.dashboards / "index.html").unlink()
    assert not is_unchanged(finished)


def test_asking_again_for_failed_calls_is_never_skipped(launch_on):
    note_finished(launch := launch_on(endpoint={"retry_failed": True}))
    assert not is_unchanged(launch)
