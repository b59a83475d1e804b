import hashlib
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from cognipair.errors import CognipairError
from cognipair.people import sources


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests += 1
        if self.server.status is None:
            self.rfile.read(1)  # Says nothing until the client gives up.
            return
        self.send_response(self.server.status)
        self.end_headers()
        self.wfile.write(self.server.body)

    def log_message(self, *arguments):
        pass


@pytest.fixture(autouse=True)
def server(sample_text, monkeypatch):
    """A loopback stand-in for the study's address."""
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.body, server.status, server.requests = sample_text.to_csv(index=False).encode(), 200, 0
        monkeypatch.setattr(sources, "COLUMBIA_URL", f"http://127.0.0.1:{server.server_port}/data.csv")
        monkeypatch.setattr(sources, "COLUMBIA_SHA256", hashlib.sha256(server.body).hexdigest())
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.delenv("COGNIPAIR_OFFLINE", raising=False)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def load(data, cache):
    notes = []
    return sources.load_cohort(data, cache, people=6, notify=notes.append), " ".join(notes)


def test_a_download_replaces_a_damaged_cache_and_then_serves_offline(
    server, sample_cohort, tmp_path, monkeypatch
):
    (tmp_path / sources.CACHED_NAME).write_text("cut off")
    downloaded, notes = load(None, tmp_path)
    assert "Downloading" in notes
    monkeypatch.setenv("COGNIPAIR_OFFLINE", "1")
    cached, notes = load("columbia", tmp_path)
    assert downloaded.cohort_id == cached.cohort_id == sample_cohort.cohort_id
    assert (server.requests, notes) == (1, "")


def test_offline_falls_back_aloud_without_a_request(server, tmp_path, monkeypatch):
    monkeypatch.setenv("COGNIPAIR_OFFLINE", "1")
    cohort, notes = load(None, tmp_path)
    assert (cohort.label, len(cohort.participants), server.requests) == ("synthetic", 6, 0)
    assert all(words in notes for words in ("COGNIPAIR_OFFLINE", "--data", "SYNTHETIC"))


def test_a_download_with_another_hash_is_not_kept(server, tmp_path):
    server.body = b"<html>Moved</html>"
    cohort, notes = load(None, tmp_path / "cache")
    assert cohort.is_synthetic
    assert "SHA-256" in notes
    assert not list((tmp_path / "cache").iterdir())


def test_a_named_source_never_falls_back(server, tmp_path):
    server.status = 404
    with pytest.raises(CognipairError, match=r"HTTP 404.*--data"):
        load("columbia", tmp_path)


def test_a_silent_server_times_out(server, tmp_path, monkeypatch):
    server.status = None
    monkeypatch.setattr(sources, "TIMEOUT_SECONDS", 0.05)
    with pytest.raises(CognipairError, match="Timeout"):
        load("columbia", tmp_path)


def test_a_path_or_synthetic_needs_no_download(server, tmp_path):
    with pytest.raises(CognipairError, match=r"absent\.csv"):
        load(str(tmp_path / "absent.csv"), tmp_path)
    assert load("synthetic", tmp_path)[0].is_synthetic
    assert server.requests == 0
