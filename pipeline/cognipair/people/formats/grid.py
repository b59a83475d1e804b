"""Rows of text, taken one at a time, to a frame of cells."""

from array import array
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd


def cells_of(
    rows: Iterable[tuple[int, Sequence[Any]]], positions: Mapping[str, int], text: Callable[[Any], str] = str
) -> pd.DataFrame:
    """Each row comes with its number. Each distinct value is kept, and made text, once."""
    columns: list[tuple[int, dict[Any, int], array[int]]] = [
        (at, {}, array("i")) for at in positions.values()
    ]
    numbers = []
    for number, row in rows:
        numbers.append(number)
        for position, seen, codes in columns:
            # With its type, or TRUE and 1 would be one value.
            codes.append(seen.setdefault((type(row[position]), row[position]), len(seen)))
    cells = {
        name: categories([text(value) for _, value in seen], np.asarray(codes))
        for name, (_, seen, codes) in zip(positions, columns, strict=True)
    }
    return pd.DataFrame(cells, pd.Index(numbers, dtype="int64", name="row"))


def categories(texts: Sequence[str], codes: np.ndarray) -> pd.Categorical:
    """`texts[codes]`, where two of the texts may be alike."""
    merged, distinct = pd.factorize(pd.Index(texts, dtype="str"))
    return pd.Categorical.from_codes(merged[codes], distinct)
