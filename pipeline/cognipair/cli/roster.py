"""`cognipair roster`: start a list of your own people, and see how it is read."""

from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer(help="Start a roster of your own people, or check one.", no_args_is_help=True)


@app.command()
def template(file: Annotated[Path, typer.Argument(help="A new .csv, .xlsx or .json file.")]) -> None:
    """Write a roster to start from, with two fictional people."""
    from cognipair.people.roster_template import write_template

    write_template(file)
    typer.echo(f"Wrote {file}. Replace its two fictional people with yours: only a name or an id is needed.")
    typer.echo("Then see how it is read with `cognipair roster check`.")


@app.command()
def check(file: Annotated[Path, typer.Argument(help="A roster in CSV, xlsx or JSON.")]) -> None:
    """Show who is read from a roster, and what is filled in or left out."""
    from rich.table import Table
    from rich.text import Text

    from cognipair.cli.terminal import plain_console
    from cognipair.people.roster import read_roster

    roster = read_roster(file)
    has_ids = any(person.id != person.name for person in roster.people)
    table = Table(box=None, pad_edge=False)
    for heading in (*["Id"] * has_ids, "Name", "Gender", "Age", "Seeks", "Aged", "Career", "Top interests"):
        table.add_column(heading, overflow="fold")
    for person in roster.people:
        liked = sorted(person.interests, key=lambda name: (-person.interests[name], name))
        cells = (
            *[person.id] * has_ids,
            person.name,
            person.gender,
            person.age,
            ", ".join(person.seeks or ()),
            f"{person.min_age or 18}-{person.max_age}"
            if person.max_age
            else person.min_age and f"{person.min_age}+",
            person.career,
            ", ".join(name for name in liked[:3] if person.interests[name] > 5),
        )
        table.add_row(*(Text(str(cell or "")) for cell in cells))
    plain_console().print(table)
    count, fictional = len(roster.people), sum(person.is_fictional for person in roster.people)
    marked = f", {fictional:,} marked fictional" if fictional else ""
    typer.echo(f"\nRead {count:,} {'person' if count == 1 else 'people'}{marked}.")
    for note in roster.notes:
        typer.echo(note)
