"""Refit the shipped parameters: `python -m cognipair.evaluation.refit FILE`."""

import json
from pathlib import Path

import typer

from cognipair.errors import CognipairError
from cognipair.evaluation.calibration import fit_for_shipping
from cognipair.evaluation.parameters import SHIPPED_PATH
from cognipair.people.reader import read_cohort


def refit(data: Path, out: Path = SHIPPED_PATH) -> None:
    """Fit on every wave of DATA, and write the parameters that cohorts without outcomes use."""
    try:
        fields = fit_for_shipping(read_cohort(data)).model_dump(mode="json")
    except CognipairError as error:
        raise SystemExit(str(error)) from None
    lines = ",\n".join(f" {json.dumps(name)}: {json.dumps(value)}" for name, value in fields.items())
    out.write_text(f"{{\n{lines}\n}}\n")
    typer.echo(f"Wrote {out}")


if __name__ == "__main__":
    typer.run(refit)
