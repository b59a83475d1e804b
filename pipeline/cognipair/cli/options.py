"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

HomeOption = Annotated[
    Path | None,
    typer.Option(
        "--home", help="Where everything is written. Default: COGNIPAIR_HOME, else ./cognipair-home."
    ),
]
DataOption = Annotated[
    str | None,
    typer.Option(help="A file, `columbia` or `synthetic`. Default: COGNIPAIR_DATA, else the Columbia study."),
]
StudyArgument = Annotated[
    Path | None, typer.Argument(metavar="STUDY.toml", help="Default: the survey and evening arms.")
]
