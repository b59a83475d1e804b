import os
import signal
import threading

import duckdb
import pytest
import typer

from cognipair.cli.terminal import attended
from cognipair.store.home import Home


def test_ctrl_c_during_a_query_ends_in_one_line(tmp_path, capsys):
    # A process that a shell starts in the background ignores the signal.
    earlier = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(typer.Exit) as stop, attended(Home(tmp_path)), duckdb.connect() as database:
            # Another thread would finish the query before the connection closed.
            database.execute("set threads = 1")
            threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGINT]).start()
            database.execute("select sum(hash(i)) from range(1000000000) as numbers(i)")
    finally:
        signal.signal(signal.SIGINT, earlier)
    assert stop.value.exit_code == 130 and capsys.readouterr().err.startswith("Stopped.")
