"""What a resume says: the person, and the sections with their titles, exactly as printed."""

from dataclasses import dataclass
from random import Random

from fieldwise.samples.layout import Layout
from fieldwise.samples.resumes.career import Career, Entry
from fieldwise.samples.vocabulary import slug, vocabulary

_ORDERS = (
    "experience education skills",
    "experience education skills",
    "experience skills education",
    "education experience skills",
    "education skills experience",
    "skills experience education",
)
_WORK = "experience more_experience internships"
# The chance that a resume of middling length has each of these.
_EXTRAS = {
    "projects": 0.4,
    "volunteering": 0.3,
    "certifications": 0.3,
    "awards": 0.22,
    "languages": 0.2,
    "interests": 0.1,
    "publications": 0.06,
    "references": 0.08,
}


@dataclass(frozen=True)
class Section:
    key: str
    title: str  # empty where the resume prints none
    entries: tuple[Entry, ...] = ()
    items: tuple[str, ...] = ()


@dataclass(frozen=True)
class Resume:
    name: str
    tagline: str
    contact: dict[str, str]
    sections: list[Section]

    def entries(self, kind: str) -> list[Entry]:
        every = (entry for section in self.sections for entry in section.entries)
        return [entry for entry in every if entry.kind == kind]


def make_resume(layout: Layout, dice: Random) -> Resume:
    career = Career(layout, dice)
    name = career.say("candidate")
    if career.country == "abroad" and dice.random() < 0.35:
        name = vocabulary(dice.choice(["de", "fr"])).fill(dice, "{given} {family}")
    return Resume(
        name.upper() if layout.has("capital name", 0.3) else name,
        career.say("tagline") if layout.has("tagline", 0.4) else "",
        _contact(career, name),
        _sections(career),
    )


def _contact(career: Career, name: str) -> dict[str, str]:
    dice, parts = career.dice, name.split()
    names = {"first": slug(parts[0]), "last": slug(parts[-1]), "initial": slug(name)[0]}
    chances = {"email": 0.98, "phone": 0.94, "profile": 0.5, "site": 0.25}
    contact = {
        key: career.words.say(dice, key, **names)
        for key, chance in chances.items()
        if dice.random() < chance
    }
    if dice.random() < 0.86:
        in_full = career.country != "abroad" and dice.random() < 0.22
        contact["address"] = career.say("full_address") if in_full else career.home
    if dice.random() < 0.08:
        contact["personal"] = career.say("personal")
    if dice.random() < (0.06 if "address" in contact else 0.4):
        contact["affiliation"] = career.say("affiliation")
    return contact


def _sections(career: Career) -> list[Section]:
    layout, dice = career.layout, career.dice
    entries = {"experience": career.jobs(dice.randint(1 + career.length, 3 + career.length))}
    if dice.random() < 0.12:
        entries["more_experience"] = career.jobs(dice.randint(1, 2))
    if dice.random() < 0.12:
        entries["internships"] = career.jobs(dice.randint(1, 2), "internship")
    if dice.random() < 0.98:
        entries["education"] = career.studies()
    items = {}
    if dice.random() < (0.4 if career.sparse else 0.9):
        items["skills"] = career.several("skill", 6, 16)
    if layout.has("summary", 0.6) and not career.sparse:
        items["summary"] = (" ".join([career.say("opening"), *career.several("claim", 0, 2)]),)
    order = layout.pick("order", _ORDERS).replace("experience", _WORK).split()
    for key, chance in _EXTRAS.items():
        if dice.random() > chance * (0.2 if career.sparse else 0.7 + 0.35 * career.length):
            continue
        if key in ("projects", "volunteering") or (
            key in ("certifications", "awards") and layout.has(f"{key} as entries", 0.35)
        ):
            entries[key] = career.activities(key)
        else:
            items[key] = career.several(f"{key}_item", 2, 3)
        order.insert(layout.pick(f"place of {key}", [1, 3, 4, 9, 9, 9]), key)
    keys = [key for key in ("summary", *order) if key in entries or key in items]
    if layout.has("contact section", 0.18):
        keys.insert(0, "contact")
    return [
        Section(key, _title(career, key, keys[0]), tuple(entries.get(key, ())), items.get(key, ()))
        for key in keys
    ]


def _title(career: Career, key: str, first: str) -> str:
    layout = career.layout
    if key == first and layout.has(f"untitled {key}", 0.08 if key != "summary" else 0.2):
        return ""
    title = career.words.say(layout.dice(f"{key} title"), f"{key}_title")
    cases = [title.upper(), title, title.capitalize(), title.lower()]
    return layout.dice("title case").choices(cases, [11, 8, 1, 0.3])[0]
