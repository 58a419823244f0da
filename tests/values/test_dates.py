import random
from datetime import date, timedelta

import pytest
from babel.dates import format_date

from fieldwise.schema import Conventions
from fieldwise.values import find_values, normalise, readings

LOCALES = [
    "be", "bg", "bs", "ca", "cs", "cy", "da", "de", "de_AT", "el", "en", "en_GB", "es", "et", "eu",
    "fi", "fo", "fr", "ga", "gl", "hr", "hu", "is", "it", "ja", "ko", "lb", "lt", "lv", "mk", "mt",
    "nb", "nl", "pl", "pt", "ro", "ru", "sk", "sl", "sq", "sr", "sr_Latn", "sv", "tr", "uk", "zh",
]  # fmt: skip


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
        ("5thMay2020", "2020-05-05"),
        ("14ᵗʰ March 2024", "2024-03-14"),
        ("1º de maio de 2020", "2020-05-01"),
        ("21. listopadu 2023", "2023-11-21"),
        ("17 PAZDZIERNIKA 2023", "2023-10-17"),
        ("17-sie-23", "2023-08-17"),
        ("19. maalisk. 2024", "2024-03-19"),
        ("2023 m. spalio mėn. 17", "2023-10-17"),
        ("17.X.2023", "2023-10-17"),
        ("23:e oktober 2023", "2023-10-23"),
        ("21/5 2024", "2024-05-21"),
        ("19. päivänä maaliskuuta 2024", "2024-03-19"),
        ("2023 metų spalio 17", "2023-10-17"),
        ("26 Ara 24", "2024-12-26"),
        ("24年3月15日", "2024-03-15"),
        ("26 ARALIK 2024", "2024-12-26"),
        ("2023. gada 17. oktobrī", "2023-10-17"),
        ("15. januarja 2024", "2024-01-15"),
        ("maaliskuun 19. päivänä 2024", "2024-03-19"),
        ("3 d’abril de 2024", "2024-04-03"),
        ("２０２４年３月１５日", "2024-03-15"),
        ("2024 年 3 月 15 日", "2024-03-15"),
        ("二〇二四年三月二十五日", "2024-03-25"),
        ("2024년 3월 15일", "2024-03-15"),
        ("令和5年10月23日", "2023-10-23"),
        ("令和元年5月1日", "2019-05-01"),
        ("平成31年4月30日", "2019-04-30"),
        ("民國113年3月15日", "2024-03-15"),
    ],
)
def test_a_date_is_found_whole_and_read(printed: str, value: str) -> None:
    assert found(f"Date: {printed}.") == [printed]
    assert normalise(printed, "date", Conventions()) == value


@pytest.mark.parametrize(
    "label",
    [
        "Monday, March 2, 2020",
        "2020-03-02 00:00:00",
        "2020-03-02T10:00:00Z",
        "poniedziałek, 2 marca 2020 r.",
        "den 2 mars 2020",
        "2020. március 2-án",
        "2 March 2020¹",
    ],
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


@pytest.mark.parametrize("locale", LOCALES)
def test_a_date_as_its_country_writes_it_is_found_and_read(locale: str) -> None:
    for month in range(1, 13):
        day = date(2023, month, 10 + month)
        for form in "long", "d MMM y":
            if form != "long" and locale in ("ja", "ko", "zh"):
                continue
            printed = format_date(day, form, locale)
            conventions = Conventions(language=None if form == "long" else locale)
            assert normalise(printed, "date", conventions) == day.isoformat(), printed
            (text,) = found(f"No. 7: {printed} (copy)")
            assert normalise(text, "date", conventions) == day.isoformat(), printed


def test_a_short_era_is_a_date_only_on_its_own_or_in_japanese() -> None:
    assert found("発行日: R5.10.23") == ["R5.10.23"]
    assert readings("R5.10.23", "date") == ("2023-10-23",)
    assert found("Firmware R5.10.23") == []


def test_a_name_of_two_months_has_no_value_until_the_language_is_known() -> None:
    assert readings("17-lis-2023", "date") == ("2023-10-17", "2023-11-17")
    assert normalise("17-lis-2023", "date", Conventions(day_first=True)) is None
    assert normalise("17. listopada 2023", "date", Conventions(language="pl")) == "2023-11-17"


@pytest.mark.parametrize(
    "text",
    [
        "FS/22/09/51",
        "INV/2023/04/15",
        "RE-2023-04-15",
        "22/09/21/0042",
        "12-03-20-A7",
        "licence v2.1.15",
        "Version 2.1.15",
        "Sort code: 09-25-17",
        "Sort Code No. 20-11-45",
        "Sort code - 20-11-45",
        "Sort code: 20/11/45",
        "Rev. 2.1.15",
        "v.2.1.15",
        "Part no. 10-22-1999",
        "01.12.10.11.12",
        "06-12-10-11-12",
        "+49 30 12-10-11",
        "INV-20200302",
        "1.2.10-beta",
        "12 LED 20",
        "2 X 2020",
    ],
)
def test_a_code_holds_no_date(text: str) -> None:
    assert found(text) == []


@pytest.mark.parametrize(
    "text",
    [
        "Dt.13.04.2020",
        "DATE-13-04-20",
        "nr 123/13.04.2020",
        "13/04/2020-10:30",
        "13.04.20²",
        "Rechnung v. 13.04.20",
        "LS v.13.04.20",
        "Rev. 13.04.20",
    ],
)
def test_a_date_may_touch_its_caption_or_its_time(text: str) -> None:
    assert [readings(one, "date") for one in found(text)] == [("2020-04-13",)]


def test_a_month_that_is_also_a_word_needs_a_full_year():
    assert not find_values("2 set 40", "date")
