import random
from datetime import date, timedelta

import pytest

from fieldwise.schema import Conventions
from fieldwise.values import find_values, normalise, readings


def found(text: str) -> list[str]:
    return [text[start:end] for start, end in find_values(text, "date")]


@pytest.mark.parametrize(
    ("printed", "value"),
    [
        ("2020-03-02", "2020-03-02"),
        ("2020/3/2", "2020-03-02"),
        ("20200302", "2020-03-02"),
        ("2020年3月2日", "2020-03-02"),
        ("12/30/19", "2019-12-30"),
        ("30. 12. 1999", "1999-12-30"),
        ("30 12 2019", "2019-12-30"),
        ("5/5/85", "1985-05-05"),
        ("Feb13/20", "2020-02-13"),
        ("13-Feb-20", "2020-02-13"),
        ("13FEB2020", "2020-02-13"),
        ("2020-Feb-13", "2020-02-13"),
        ("Sept. 3rd, 2021", "2021-09-03"),
        ("22nd of May '21", "2021-05-22"),
        ("3. März 2020", "2020-03-03"),
        ("3 maart 2020", "2020-03-03"),
        ("3 de agosto de 2020", "2020-08-03"),
        ("3 set 2020", "2020-09-03"),
        ("3. Ma\u0308rz 2020", "2020-03-03"),
        ("1er mars 2020", "2020-03-01"),
        ("15 AOÛT 2020", "2020-08-15"),
        ("29 févr. 2020", "2020-02-29"),
    ],
)
def test_a_date_is_found_whole_and_read(printed: str, value: str) -> None:
    assert found(f"Date: {printed}.") == [printed]
    assert normalise(printed, "date", Conventions()) == value


@pytest.mark.parametrize(
    "label", ["Monday, March 2, 2020", "2020-03-02 00:00:00", "2020-03-02T10:00:00Z"]
)
def test_a_weekday_or_a_time_is_ignored(label: str) -> None:
    assert readings(label, "date") == ("2020-03-02",)


@pytest.mark.parametrize(
    "text", ["06/01/2", "2/30/20", "13/13/20", "March 2020", "10.1.12.20", "1/2-20", "May 5 10:30"]
)
def test_other_text_is_no_date(text: str) -> None:
    assert found(text) == []
    assert readings(text, "date") == ()


@pytest.mark.parametrize(
    ("text", "dates"),
    [
        ("1/6/20-1/12/20", ["1/6/20", "1/12/20"]),
        ("01-06-20-01-12-20", ["01-06-20", "01-12-20"]),
        ("01.03.2020 - 31.03.2020", ["01.03.2020", "31.03.2020"]),
        ("Feb13/20-Feb14/20", ["Feb13/20", "Feb14/20"]),
        ("2020-03-02 - 2020-03-09", ["2020-03-02", "2020-03-09"]),
        ("March 1-15, 2020", []),
    ],
)
def test_a_period_gives_its_whole_dates_and_no_others(text: str, dates: list[str]) -> None:
    assert found(text) == dates


def test_an_ambiguous_date_needs_a_convention() -> None:
    assert readings("03/04/2020", "date") == ("2020-03-04", "2020-04-03")
    assert normalise("03/04/2020", "date", Conventions()) is None
    assert normalise("03/04/2020", "date", Conventions(day_first=True)) == "2020-04-03"
    assert normalise("03/14/2020", "date", Conventions(day_first=True)) == "2020-03-14"


def test_any_date_survives_printing_and_reading() -> None:
    rng = random.Random(0)
    forms = {
        True: ["%d/%m/%Y", "%d.%m.%y", "%d-%m-%y", "%d %B %Y", "%d-%b-%y", "%Y-%m-%d"],
        False: ["%m/%d/%y", "%m-%d-%Y", "%B %d, %Y", "%b%d/%y", "%Y.%m.%d"],
    }
    for _ in range(2000):
        day = date(1970, 1, 1) + timedelta(rng.randrange(36500))
        day_first = rng.random() < 0.5
        printed = day.strftime(rng.choice(forms[day_first]))
        line = rng.choice(["", "Due ", "No. 7, "]) + printed + rng.choice(["", " 12.50", " 10:30"])
        assert printed in found(line), line
        assert normalise(printed, "date", Conventions(day_first)) == day.isoformat()


def test_a_month_that_is_also_a_word_needs_a_full_year():
    assert not find_values("2 set 40", "date")
