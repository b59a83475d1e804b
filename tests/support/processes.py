"""Waiting for the processes that a test starts, and ending them."""

import os
import signal
import socket
import threading
import time
from contextlib import contextmanager, suppress

import psutil

PATIENCE_SECONDS = 400


def wait_for(condition, process=None):
    """`process` must keep running meanwhile."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := condition()):
        assert time.monotonic() < deadline
        assert process is None or process.poll() is None, process.communicate()[0]
        time.sleep(0.2)
    return found


@contextmanager
def serving(cli, *arguments):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    server = cli(*arguments, "--port", port)
    # A run's log is more than a pipe holds, and a full pipe would stop the run.
    output = []
    threading.Thread(target=output.extend, args=[server.stdout], daemon=True).start()

    def is_up():
        assert server.poll() is None, "".join(output)
        with socket.socket() as client:
            return client.connect_ex(("127.0.0.1", port)) == 0

    try:
        wait_for(is_up)
        yield f"http://127.0.0.1:{port}", psutil.Process(server.pid)
    finally:
        with suppress(psutil.NoSuchProcess):
            for child in psutil.Process(server.pid).children(recursive=True):
                with suppress(psutil.NoSuchProcess):
                    child.kill()
        with suppress(ProcessLookupError):
            os.killpg(server.pid, signal.SIGKILL)
        server.wait()


def listening_addresses(server):
    addresses = set()
    for process in (server, *server.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            addresses |= {link.laddr.ip for link in process.net_connections() if link.status == "LISTEN"}
    return addresses
