"""Work that kills the process that does it. Workers import it, so it cannot live in a test file."""

import os
import signal

import pyarrow as pa


def play(number, lives=None):
    """Dies once for each file in the folder `lives`."""
    for life in lives.iterdir() if lives else ():
        life.unlink()
        os.kill(os.getpid(), signal.SIGKILL)
    return {"numbers": pa.table({"number": [number]})}
