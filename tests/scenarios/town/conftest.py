import pytest

from cognipair.arm import Arm
from cognipair.scenarios.town.day import TownPlan, play_day
from cognipair.scenarios.town.reader import read_town


@pytest.fixture(scope="package")
def town():
    return read_town()


@pytest.fixture(scope="package")
def day(town):
    return play_day(TownPlan(town, Arm(variant="full")))


@pytest.fixture(scope="package")
def days(town, day):
    others = [play_day(TownPlan(town, Arm(variant="base"), seed)) for seed in (1, 2)]
    return [{name: table.to_pylist() for name, table in tables.items()} for tables in (day, *others)]
