"""One made-up life: its jobs, studies and side activities, in an order that makes sense."""

from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import cache
from random import Random

from fieldwise.samples.layout import Layout
from fieldwise.samples.vocabulary import Vocabulary, vocabulary

_PROFESSIONS = {
    "software": 5,
    "data": 2,
    "engineering": 1,
    "finance": 1,
    "marketing": 1,
    "operations": 1,
    "health": 1,
    "teaching": 1,
    "design": 1,
    "law": 0.5,
    "science": 0.5,
    "hospitality": 0.5,
}


@dataclass(frozen=True)
class Entry:
    """A job, a course of study, or a project or activity that is set just like one."""

    kind: str  # "job", "study" or "other"
    what: str
    where: str
    when: str
    place: str = ""
    aside: str = ""  # follows a job's company or a study's degree, and is no part of it
    when_prefix: str = ""
    notes: tuple[str, ...] = ()


class Career:
    def __init__(self, layout: Layout, dice: Random) -> None:
        self.layout, self.dice = layout, dice
        self.country = dice.choices(["us", "uk", "abroad"], [6, 1.5, 2.5])[0]
        [profession] = dice.choices(list(_PROFESSIONS), list(_PROFESSIONS.values()))
        self.words = _words(self.country, profession)
        self.today = date(dice.randint(2016, 2026), dice.randint(1, 12), 1)
        self.home = self.say("place")
        # How much there is to say: 0 for a few lines, 5 for several pages.
        self.length = dice.choices([0, 1, 2, 3, 5], [4, 4, 2.5, 0.5, 0.4])[0]
        # Little more than a job or two and a degree.
        self.sparse = self.length == 0 and dice.random() < 0.6
        self._earliest = self.today

    def say(self, key: str) -> str:
        year = self.today.year - self.dice.randint(0, 9)
        return self.words.say(self.dice, key, year=str(year))

    def several(self, key: str, fewest: int, most: int) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.say(key) for _ in range(self.dice.randint(fewest, most))))

    def jobs(self, count: int, role: str = "position") -> list[Entry]:
        """Earlier than all that was told so far, latest first."""
        dice, jobs = self.dice, list[Entry]()
        for _ in range(count):
            start, end = self._step_back(*((2, 6) if role == "internship" else (8, 56)))
            job = Entry(
                "job",
                self.say(role),
                self.say("employer"),
                self._duration("job", start, end) if dice.random() > 0.03 else "",
                self._place("job"),
                self.say("team") if self.layout.has("teams", 0.15) and dice.random() < 0.8 else "",
                notes=self.several("achievement", 1, 2 + self.length + self.length // 2),
            )
            if jobs and dice.random() < 0.1:
                job = replace(job, where=jobs[-1].where, place=jobs[-1].place)
            elif dice.random() < 0.03:
                job = replace(job, where=self.say("no_employer"))
            if self.layout.has("capital companies", 0.06):
                job = replace(job, where=job.where.upper())
            jobs.append(job)
        return jobs

    def studies(self) -> list[Entry]:
        dice, studies = self.dice, list[Entry]()
        levels = dice.choices(
            [
                "bachelor",
                "master bachelor",
                "doctor master bachelor",
                "diploma bachelor",
                "diploma",
                "bachelor bachelor",
            ],
            [10, 7, 1.2, 2, 1, 1],
        )[0].split()
        enrolled = dice.random() < 0.15
        if enrolled:
            self._earliest = self.today + timedelta(dice.randint(200, 700))
        for level in levels:
            start, end = self._step_back(
                *((36, 50) if level in ("bachelor", "doctor") else (12, 26))
            )
            when, prefix = self._duration("study", start, end), ""
            if self.layout.has("graduation dates", 0.35):
                when = self._date("study", end)
                prefix = self.say("expected" if end > self.today else "graduated")
            again = studies and dice.random() < 0.2
            studies.append(
                Entry(
                    "study",
                    self.say(level),
                    studies[-1].where if again else self.say("school"),
                    when if dice.random() > 0.05 else "",
                    studies[-1].place if again else self._place("study"),
                    self.say("grade") if dice.random() < 0.2 else "",
                    prefix,
                    self.several("study_note", 0, 2) if self.length else (),
                )
            )
        return studies

    def activities(self, key: str) -> list[Entry]:
        """Projects, volunteering, courses or awards: their heading tells them from work."""
        dice, entries = self.dice, []
        brief = key in ("certifications", "awards")
        unplaced = key != "volunteering" and self.layout.has(f"bare {key}", 0.4)
        for _ in range(dice.randint(1, 1 + min(self.length, 2))):
            end = self.today - timedelta(dice.randint(30, 2500))
            if key == "volunteering" and dice.random() < 0.4:
                end = self.today
            when = self._duration("job", end - timedelta(dice.randint(90, 900)), end)
            if brief or dice.random() < 0.3:
                when = dice.choice([self._date("job", end), str(end.year)])
            entries.append(
                Entry(
                    "other",
                    self.say(f"{key}_what"),
                    "" if unplaced else self.say(f"{key}_where"),
                    when if dice.random() < 0.8 else "",
                    self._place("job") if key == "volunteering" else "",
                    notes=() if brief else self.several("achievement", 0, 3),
                )
            )
        return entries

    def _place(self, kind: str) -> str:
        if self.layout.has(f"no {kind} places", 0.4 if kind == "study" else 0.2):
            return ""
        if self.layout.has("countries as places", 0.08):
            return self.say("nation")
        if kind == "job" and self.dice.random() < 0.12:
            return self.say("remote")
        return self.home if self.dice.random() < 0.3 else self.say("place")

    def _step_back(self, fewest_months: int, most_months: int) -> tuple[date, date]:
        end = self._earliest - timedelta(self.dice.choice([0, 0, 0, 31, 62, 120]))
        self._earliest = end - timedelta(31 * self.dice.randint(fewest_months, most_months))
        return self._earliest, end

    def _date(self, kind: str, day: date) -> str:
        if kind == "study" and self.layout.has("study years"):
            return str(day.year)
        if self.layout.has("years", 0.1):
            return str(day.year)
        return self.words.spell(day, self.layout.pick("dates", self.words.entries["date_pattern"]))

    def _duration(self, kind: str, start: date, end: date) -> str:
        first, last = self._date(kind, start), self._date(kind, end)
        if end == self.today:
            last = self.layout.pick("present", self.words.entries["present"])
        elif (end - start).days < 130 and end.month in (7, 8, 9):
            return f"Summer {end.year}"
        dash = self.layout.weigh(
            "dash", {" – ": 8, " - ": 7, "–": 1.5, "-": 1, " — ": 1, " to ": 1}
        )
        return first if first == last else f"{first}{dash}{last}"


@cache
def _words(country: str, profession: str) -> Vocabulary:
    """The entries `country.x` and `profession.x` become `x`."""
    local = "uk" if country == "uk" else "us"
    lists = ("english", local, "resume", "resume-names", "places", "professions")
    entries = vocabulary(*lists).entries
    own = {
        key.partition(".")[2]: options
        for key, options in entries.items()
        if key.partition(".")[0] in (country, profession)
    }
    return Vocabulary({**entries, **own})
