"""A delimited text file to a frame of text cells, indexed by line number."""

import csv
import io
import re
from collections.abc import Collection
from itertools import islice
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.csv

from cognipair.errors import CognipairError
from cognipair.people.decoding import read_utf8

DELIMITERS = ",;\t|"
HEADER_SEARCH_LINES = 30


def read_text_table(path: Path, wanted: Collection[str]) -> pd.DataFrame:
    """Those of the wanted columns that the file has, as categories of text. Names are matched loosely."""
    content = read_utf8(path)
    header_line, delimiter, names = _find_header(content, wanted)
    present = [name for name in names if name in wanted]
    if not present:
        return pd.DataFrame()
    if repeated := [name for name in present if present.count(name) > 1]:
        raise CognipairError(f"{path}, line {header_line}: two columns are named `{repeated[0]}`. Keep one.")
    names = _with_unnamed_column(content, header_line, delimiter, names)

    ragged: list[pa.csv.InvalidRow] = []

    def set_aside(row: pa.csv.InvalidRow) -> str:
        ragged.append(row)
        return "skip"

    try:
        table = pa.csv.read_csv(
            pa.BufferReader(content if content.endswith(b"\n") else content + b"\n"),
            # Arrow numbers the rows it rejects only when it runs on one thread.
            pa.csv.ReadOptions(column_names=names, skip_rows=header_line, use_threads=False),
            pa.csv.ParseOptions(
                delimiter=delimiter,
                newlines_in_values=True,
                ignore_empty_lines=False,
                invalid_row_handler=set_aside,
            ),
            pa.csv.ConvertOptions(
                include_columns=present,
                column_types=dict.fromkeys(present, pa.dictionary(pa.int32(), pa.string())),
            ),
        )
    except pa.ArrowInvalid:
        raise CognipairError(f"{path} is not a whole CSV table. Look for an unclosed quote.") from None
    lines = np.arange(len(table) + len(ragged)) + header_line + 1
    for row in ragged:
        if row.text.replace(delimiter, "").strip():
            raise _ragged_row_error(path, row, is_last=row.number == lines[-1])
    cells: pd.DataFrame = table.to_pandas()
    return cells.set_axis(np.setdiff1d(lines, [row.number for row in ragged]))


def _find_header(content: bytes, wanted: Collection[str]) -> tuple[int, str, list[str]]:
    """The line and delimiter that give the most wanted names, which passes over any title."""
    candidates = [
        (number, delimiter, _names(line, delimiter))
        for number, line in enumerate(islice(io.BytesIO(content), HEADER_SEARCH_LINES), start=1)
        for delimiter in DELIMITERS
    ]
    return max(candidates, key=lambda candidate: len(set(candidate[2]).intersection(wanted)))


def _with_unnamed_column(content: bytes, header_line: int, delimiter: str, names: list[str]) -> list[str]:
    """Rows may all be one cell longer than the header: R's row names come first, a stray delimiter last."""
    rows = [_names(line, delimiter) for line in islice(io.BytesIO(content), header_line, header_line + 2)]
    if {len(row) for row in rows} != {len(names) + 1}:
        return names
    return ["", *names] if rows[0][-1] else [*names, ""]


def _names(line: bytes, delimiter: str) -> list[str]:
    text = line[: csv.field_size_limit()].decode(errors="replace")
    cells = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True), [])
    return [re.sub(r"[\s._-]+", "_", cell.strip().lower()) for cell in cells]


def _ragged_row_error(path: Path, row: pa.csv.InvalidRow, *, is_last: bool) -> CognipairError:
    is_cut_off = is_last and row.actual_columns < row.expected_columns
    cure = (
        "The file looks cut off: download it again, or delete the line if it is a note."
        if is_cut_off
        else "Mend or delete that line."
    )
    return CognipairError(
        f"{path}, line {row.number}: {row.actual_columns} cells where the header has "
        f"{row.expected_columns}. {cure}"
    )
