"""The one reader of users' tables: text, xlsx or Parquet, packed or not, told apart by content."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from cognipair.errors import CognipairError
from cognipair.people.cells import loose
from cognipair.people.decoding import read_bytes
from cognipair.people.formats import limits
from cognipair.people.formats.archives import GZIP, ZIP, gunzip, is_workbook, unzip
from cognipair.people.formats.delimited import read_delimited
from cognipair.people.formats.header import Header
from cognipair.people.formats.parquet import PARQUET, read_parquet
from cognipair.people.formats.workbook import read_workbook

_UNREAD_KINDS = {
    (b"\xd0\xcf\x11\xe0",): "an old (.xls) or password-protected workbook. Save it as plain xlsx or CSV",
    (b"7z\xbc\xaf", b"Rar!\x1a", b"\xfd7zXZ", b"BZh9", b"\x28\xb5\x2f\xfd"): (
        "an archive, but not zip or gzip. Unpack it, and give the file inside"
    ),
    (b"version https://git-lfs",): "a Git LFS pointer, not the data. Fetch it with `git lfs pull`",
}


@dataclass(frozen=True)
class Table:
    header: Header
    cells: pd.DataFrame


def read_table(
    path: Path, wanted: Collection[str], aliases: Mapping[str, str] | None = None, *, is_typed: bool = False
) -> pd.DataFrame:
    """Those of the wanted columns that the file has, as categories of text. A blank is "".

    Headings are matched whatever their case, spacing and punctuation; `aliases` gives other headings for
    the wanted names. The index is the number that the user sees, and is named "line" or "row".
    `is_typed` is for a small table that may have been typed by hand, whose rows can stop short.
    """
    return scan_table(path, wanted, aliases, is_typed=is_typed).cells


def scan_table(
    path: Path, wanted: Collection[str], aliases: Mapping[str, str] | None = None, *, is_typed: bool = False
) -> Table:
    """As `read_table`, with the header as it was written."""
    names = {loose(heading): name for heading, name in {**(aliases or {}), **{n: n for n in wanted}}.items()}
    content = read_bytes(path, limits.LARGEST_TYPED_FILE if is_typed else limits.LARGEST_FILE)
    if content.startswith(GZIP):
        content = gunzip(path, content)
    elif content.startswith(ZIP) and not is_workbook(path, content):
        content = unzip(path, content)
    if is_typed:
        limits.check_unpacked(path, len(content), limits.LARGEST_TYPED_FILE)
    for signatures, kind in _UNREAD_KINDS.items():
        if content.startswith(signatures):
            raise CognipairError(f"{path} is {kind}.")

    if content.startswith(ZIP):
        header, cells = read_workbook(path, content, names)
    elif content.startswith(PARQUET):
        header, cells = read_parquet(path, content, names)
    else:
        header, cells = read_delimited(path, content, names, is_typed)
    for name, column in cells.items():
        texts = column.cat.categories
        if len(long := texts[texts.str.len() > limits.LONGEST_CELL]):
            raise CognipairError(
                f"{path}, {cells.index.name} {column.isin(long).idxmax()}: `{name}` is over the limit of "
                f"{limits.LONGEST_CELL:,} characters. Shorten it, or look for a quote that is not closed."
            )
    return Table(header, cells)
