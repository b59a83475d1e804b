"""`cognipair examples`, for an install that has no checkout beside it."""

import shutil
from pathlib import Path
from typing import Annotated

import typer

from cognipair.saving import require_empty


def examples(folder: Annotated[Path, typer.Argument(help="A new or empty folder.")]) -> None:
    """Copy out an example for each command, with fictional people, and the study files."""
    from cognipair.store.code import EXAMPLES, STUDIES, source_files

    require_empty(folder)
    for source, target in ((EXAMPLES, folder), (STUDIES, folder / "studies")):
        for file in source_files(source):
            (copy := target / file.relative_to(source)).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, copy)
    typer.echo(f"Wrote the examples to {folder}. Try: cognipair match {folder / 'match' / 'roster.csv'}")
