import pandas as pd
import pytest

from cognipair.errors import CognipairError
from cognipair.people import columns

IMPORTANCE = list(columns.SURVEYS["t1", "importance"])


def evening(turns):
    """One wave, from each person's partners in order. Ids under 10 are women."""
    rows = [
        {"iid": person, "pid": partner, "order": order, "gender": int(person >= 10), "wave": 12, "dec": 1}
        for person, partners in turns.items()
        for order, partner in enumerate(partners, start=1)
    ]
    return pd.DataFrame(rows).reindex(columns=columns.REQUIRED)


def test_a_date_falls_in_the_round_after_both_peoples_previous_dates(read):
    cells = evening({1: [10, 11], 2: [11, 10], 3: [10, 11], 10: [1, 3, 2], 11: [2, 1, 3]})
    cells.loc[(cells["iid"] == 11) & (cells["pid"] == 3), "dec"] = 0
    cohort = read(cells)
    rounds = cohort.seating[["round", "first_id", "second_id"]].to_numpy().tolist()
    assert rounds == [[1, 1, 10], [1, 2, 11], [2, 1, 11], [2, 3, 10], [3, 2, 10], [3, 3, 11]]
    assert cohort.human_dates.query("not is_match")["rater_id"].tolist() == [3, 11]
    # Being numbered 12 does not make it Columbia's wave.
    assert cohort.seating["yes_budget"].isna().all()


def test_orders_that_form_a_circle_are_refused(read):
    with pytest.raises(CognipairError, match="`order` in wave 12"):
        read(evening({1: [10, 11], 11: [1, 2], 2: [11, 10], 10: [2, 1]}))


def test_each_change_is_made_and_logged(sample, read):
    first, second = sample["iid"] == "1", sample["iid"] == "2"
    sample.loc[first, IMPORTANCE] = ["10", "10", "10", "10", "10", "0"]
    sample.loc[first, ["gaming", "goal"]] = ["14", "9"]
    sample.loc[second, "shar1_1"] = None
    sample.loc[0, ["attr", "sinc", "fun"]] = ["11", "99", "0"]
    cohort = read(pd.concat([sample, sample[:1].assign(pid=None), sample[1:2]]))

    side = cohort.human_dates.set_index(["rater_id", "partner_id"]).loc[1, int(sample.at[0, "pid"])]
    assert (side["attractive"], side["fun"]) == (10, 0)
    assert pd.isna(side["sincere"])
    assert len(cohort.human_dates) == len(sample)
    assert cohort.participants.at[0, "interest_gaming"] == 10
    assert pd.isna(cohort.participants.at[0, "goal"])
    stated = cohort.human_surveys.query("survey == 't1' and measure == 'importance' and participant_id <= 2")
    assert stated["value"].tolist() == [20, 20, 20, 20, 20, 0]

    log = cohort.cleaning_log.fillna({"original_value": "", "new_value": ""})
    line = len(sample) + 2
    second_line = second.idxmax() + 2
    assert {
        ("clipped", "attr", 1, 2, "11", "10"),
        ("clipped", "gaming", 1, 2, "14", "10"),
        ("dropped", "sinc", 1, 2, "99", ""),
        ("dropped", "goal", 1, 2, "9", ""),
        ("dropped", "pid", 1, line, "", ""),
        ("dropped", "iid", 1, line + 1, "", ""),
        ("dropped", "*1_1", 2, second_line, "", ""),
        ("rescaled", "*1_1", 1, 2, "50", "100"),
        ("filled", "attr1_1", 2, second_line, "", "16.6667"),
    } <= set(log.drop(columns="reason").itertuples(index=False, name=None))


def test_a_hometown_retyped_on_one_row_gives_way_to_the_usual_one(read):
    cells = evening({1: [10, 11, 12], 10: [1], 11: [1], 12: [1]})
    cells["from"] = ["ASHMERE", " Ashmere ", "Ashmere", None, None, None]
    cohort = read(cells)
    assert cohort.participants.at[0, "hometown"] == "Ashmere"
    assert cohort.cleaning_log.query("source_column == 'from'")["source_line"].tolist() == [2]


def test_a_changed_answer_changes_the_id_and_a_name_proves_nothing(sample, sample_cohort, read):
    sample.loc[0, "like"] = "7"
    cohort = read(sample, "columbia.csv")
    assert cohort.cohort_id != sample_cohort.cohort_id
    assert cohort.label.startswith("columbia-")
    assert (sample_cohort.label, sample_cohort.is_synthetic) == ("study", False)
