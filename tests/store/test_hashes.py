import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from cognipair.store.hashes import combine, hash_table

COLUMNS = {"text": ["ab", "c", None], "number": [0.0, None, 2.5], "flag": [True, False, None]}
TABLE = pa.table(COLUMNS)


def test_a_hash_does_not_depend_on_how_the_values_are_held(tmp_path):
    pq.write_table(TABLE, tmp_path / "table.parquet", row_group_size=1, compression="gzip")
    longer = pa.concat_tables([TABLE, TABLE]).combine_chunks()
    forms = [pq.read_table(tmp_path / "table.parquet"), longer[3:], TABLE.select(["flag", "text", "number"])]
    assert {hash_table(form) for form in forms} == {hash_table(TABLE)}


@pytest.mark.parametrize(
    "change",
    [
        {"text": ["a", "bc", None]},
        {"text": ["ab", "c", ""]},
        {"number": [None, 0.0, 2.5]},
        {"number": [0.0, None, 2.5000000000000004]},
        {"flag": [True, False, False]},
    ],
)
def test_any_other_value_gives_another_hash(change):
    assert hash_table(pa.table(COLUMNS | change)).hash != hash_table(TABLE).hash


def test_pieces_add_up_in_their_order():
    first, second = hash_table(TABLE[:1]), hash_table(TABLE[1:])
    assert combine([first, second]).rows == 3
    assert combine([first, second]) != combine([second, first])
