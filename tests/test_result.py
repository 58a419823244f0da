from fieldwise.result import Result, TextField


def found(confidence, value="a"):
    return TextField(value, "a", 0, 1, confidence)


RESULT = Result(
    "a.txt",
    fields={
        "Sure": found(0.9),
        "Unsure": found(0.89),
        "Unread": found(1.0, None),
        "Mixed": [found(0.95), found(0.5)],
        "Absent": None,
        "Missed": None,
        "Unweighed": [],
    },
    absences={"Absent": 0.99, "Missed": 0.6},
)


def test_unsure_values_doubtful_nulls_and_values_without_a_reading_are_to_review():
    assert RESULT.to_review(0.9) == ["Unsure", "Unread", "Mixed", "Missed"]
    assert RESULT.to_review(0) == ["Unread"]


def test_marks_are_all_that_a_threshold_changes():
    line = RESULT.to_json(0.9)
    assert line.pop("review") == RESULT.to_review(0.9)
    sure, unsure, unread, mixed, *_ = line["fields"].values()
    marks = [one.pop("review") for one in (sure, unsure, unread, *mixed)]
    assert marks == [False, True, True, False, True]
    assert line == RESULT.to_json()
