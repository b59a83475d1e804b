import os
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def columbia_path():
    path = Path(os.environ.get("COGNIPAIR_DATA", ""))
    if not path.is_file():
        pytest.skip("set COGNIPAIR_DATA to the Columbia speed dating file")
    return path.resolve()
