import pytest

from cognipair.errors import CognipairError
from cognipair.scenarios.town.reader import DEFAULT_TOWN, read_town

TEXT = DEFAULT_TOWN.read_text(encoding="utf-8")


def test_the_default_town_is_the_papers(town):
    residents = town.residents.values()
    assert sorted(each.gender for each in residents) == ["female"] * 4 + ["male"] * 4
    assert sum(each.job is not None for each in residents) == 6
    assert all(20 <= each.age <= 60 for each in residents)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_town_saved_on_windows_is_the_same_town(town, tmp_path, encoding):
    (path := tmp_path / "town.toml").write_text(TEXT, encoding=encoding, newline="\r\n")
    assert read_town(path) == town


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (
            'workplace = "the clinic"',
            'workplace = "the clinc"',
            r"Emeka.workplace.*Did you mean 'the clinic'",
        ),
        ("age = 52", "aeg = 52", r"Marta.aeg: unknown key. Did you mean 'age'"),
        ('"07:30" = "meal"', '"07:20" = "meal"', r"Marta.routine.*quarter hour"),
        ('["Marta", "Emeka"]', '["Marta", "Marta"]', r"ties.1.between.*Name two"),
        ('after = "blend"', 'after = "blnd"', r"coffee_tasting.steps.4.after.*'blend'"),
        ("threat = 0.6 }", "threat = 6 }", r"interview.steps.1: threat is 6"),
        ("threat = 0.6 }", "thret = 0.6 }", r"interview.steps.1.expect.thret: unknown key.*'threat'"),
        ("age = 52", "age = ", r"not valid TOML.*line \d+"),
    ],
)
def test_a_fault_is_reported_with_its_file_and_place(tmp_path, old, new, message):
    (path := tmp_path / "mine.toml").write_text(TEXT.replace(old, new, 1), encoding="utf-8")
    with pytest.raises(CognipairError, match=f"mine.toml.*{message}"):
        read_town(path)
