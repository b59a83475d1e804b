import threading

import pytest

from cognipair.errors import CognipairError
from cognipair.store.files import staged
from cognipair.store.home import Home


def test_a_home_in_a_newer_format_is_refused_untouched(tmp_path):
    (tmp_path / "cognipair-home.json").write_text('{"format": 99}')
    with pytest.raises(CognipairError, match="format 99"):
        Home(tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["cognipair-home.json"]


def test_a_folder_with_someone_elses_dashboards_is_not_made_a_home(tmp_path):
    (tmp_path / "dashboards").mkdir()
    with pytest.raises(CognipairError, match="not a cognipair home"):
        Home(tmp_path)


def test_a_second_writer_says_that_it_waits_and_then_goes_on(tmp_path):
    events, is_waiting = [], threading.Event()

    def second():
        with Home(tmp_path).locked(lambda message: is_waiting.set()):
            events.append("second")

    writer = threading.Thread(target=second)
    with Home(tmp_path).locked(events.append):
        writer.start()
        assert is_waiting.wait(30)
        events.append("first")
    writer.join()
    assert events == ["first", "second"]


def test_a_failed_write_leaves_the_old_folder_and_no_litter(tmp_path):
    (site := tmp_path / "site").mkdir()
    (site / "old").touch()
    with pytest.raises(OSError, match="disk full"), staged(site) as draft:
        draft.mkdir()
        (draft / "new").touch()
        raise OSError("disk full")
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["old", "site"]
