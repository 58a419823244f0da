from fieldwise.evaluation.rows import pair_rows
from fieldwise.result import Field
from fieldwise.schema import FieldSpec, TableSpec

TABLE = TableSpec("T", (FieldSpec("Name"), FieldSpec("Sum", "amount")))


def rows(*listed):
    def cell(value):
        return value and Field(value, value, 1, (0, 0, 1, 1), 1.0)

    return [{"Name": cell(name), "Sum": cell(total)} for name, total in listed]


def test_rows_pair_in_any_order_and_equal_ones_count_each():
    labels = {"T.Name": ("Bolt", "Nut", "Nut", "Fee"), "T.Sum": ("2.00", "1.00", "1.00", "")}
    got = rows(("NUT", "1"), ("Bolt", "9.00"), ("Fee", None), ("Other", "7.00"))
    right, counts = pair_rows(TABLE, labels, got)
    assert right.tolist() == [[True, True], [True, False], [True, False], [False, False]]
    assert counts.tolist() == [[3, 4, 4], [1, 3, 3], [2, 4, 4], [0, 1, 1]]


def test_an_empty_table_can_be_right_and_an_unknown_one_is_not_scored():
    assert pair_rows(TABLE, {"T.Name": (), "T.Sum": ()}, []).counts[-1].tolist() == [1, 1, 1]
    assert pair_rows(TABLE, {}, rows(("Nut", "1"))) is None
