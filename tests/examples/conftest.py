import pytest


@pytest.fixture(autouse=True)
def _home_with_dbt_parsed(new_home):
    """These tests build in tmp_path / "home"."""
