from typing import Literal

import pytest
from pydantic import BaseModel, Field

from cognipair.errors import CognipairError
from cognipair.people.toml_file import read_toml


class Skill(BaseModel, extra="forbid"):
    name: str
    level: Literal["basic", "expert"] = "basic"


class Job(BaseModel, extra="forbid"):
    title: str
    years: int = Field(0, ge=0)
    skills: list[Skill] | None = None


@pytest.mark.parametrize(("name", "text"), [("a.toml", 'title = "Café"\r'), ("a.JSON", '{"title": "Café"}')])
def test_the_suffix_chooses_the_language_in_any_encoding(tmp_path, name, text):
    (path := tmp_path / name).write_bytes(text.encode("utf-16"))
    assert read_toml(path, Job) == Job(title="Café")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('titel = "Cook"', ", titel: unknown key. Did you mean 'title'?"),
        ('title = "Cook"\n[[skills]]\nnam = "x"', ", skills.1.nam: unknown key. Did you mean 'name'?"),
        ('title = "Cook"\npay = 1', ", pay: unknown key. Use one of: title, years, skills."),
        ("years = 1", ", title: it is missing. Add it."),
        ('title = "Cook"\nyears = -1', ", years: it should be greater than or equal to 0, not -1."),
        ("title = “Cook”", ": not valid TOML: Invalid value (at line 1, column 9). Use straight quotes."),
    ],
)
def test_a_mistake_gets_its_place_and_cure(tmp_path, text, message):
    (path := tmp_path / "job.toml").write_text(text, encoding="utf-8")
    with pytest.raises(CognipairError) as refusal:
        read_toml(path, Job)
    assert str(refusal.value) == f"{path}{message}"
