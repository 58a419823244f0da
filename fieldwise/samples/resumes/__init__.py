"""Resumes with the 11 entity types of Wei et al. 2020, section 4.3."""

from random import Random

from fieldwise.samples.dataset import Generator, Labels, Row
from fieldwise.samples.layout import Layout
from fieldwise.samples.pdf import Page
from fieldwise.samples.resumes.career import Entry
from fieldwise.samples.resumes.content import make_resume
from fieldwise.samples.resumes.pages import set_pages
from fieldwise.samples.resumes.theme import Theme

_SINGLE = ("Name", "Email", "Phone", "Address")
_MANY = ("Position", "Company", "CompanyDuration", "Degree", "School", "SchoolDuration")
_TABLES = {"Jobs": ("Title", "Company", "Dates"), "Studies": ("Degree", "School", "Dates")}


def compose(layout: Layout, dice: Random) -> tuple[list[Page], Labels]:
    resume = make_resume(layout, dice)
    jobs, studies = resume.entries("job"), resume.entries("study")
    lists = {
        "Position": [job.what for job in jobs],
        "Company": [job.where for job in jobs],
        "CompanyDuration": [job.when for job in jobs],
        "Degree": [study.what for study in studies],
        "School": [study.where for study in studies],
        "SchoolDuration": [study.when for study in studies],
        "SectionTitle": [section.title for section in resume.sections],
    }
    return set_pages(Theme(layout), resume), {
        "Name": resume.name,
        "Email": resume.contact.get("email"),
        "Phone": resume.contact.get("phone"),
        "Address": resume.contact.get("address"),
        **{name: list(dict.fromkeys(filter(None, values))) for name, values in lists.items()},
        "Jobs": [_row("Jobs", job) for job in jobs],
        "Studies": [_row("Studies", study) for study in studies],
    }


def _row(table: str, entry: Entry) -> Row:
    return dict(zip(_TABLES[table], (entry.what, entry.where, entry.when or None), strict=True))


GENERATOR = Generator(
    "resume",
    {
        **{name: {"type": "text"} for name in _SINGLE},
        **{name: {"type": "text", "many": True} for name in (*_MANY, "SectionTitle")},
    },
    compose,
    {name: {column: {"type": "text"} for column in columns} for name, columns in _TABLES.items()},
)
