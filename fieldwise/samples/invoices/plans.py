"""Where the parts of an invoice's head stand.

Rows are divided by "/", cells by spaces, and "+" stacks parts in one cell. A window is an address
without a caption, as on a letter. A strip is the facts with their labels in a row. Where a plan
has `references`, its `facts` are only the number and the date.
"""

from fieldwise.samples.invoices.stationery import Stationery

_LETTERS = (
    "brand / window facts / title",
    "brand contact / window facts / title",
    "blank letterhead / window facts / title",
    "blank brand / window contact / title / strip",
    "blank brand / window contact+facts / title",
    "blank brand / window contact / title+facts references",
    "letterhead / window blank / title facts",
    "letterhead / window blank / dateline / title",
    "letterhead / window blank / dateline / title / references",
    "letterhead blank / blank window / title+facts blank",
    "letterhead blank / blank window / title / strip",
    "letterhead window / title / strip",
    "letterhead window / title / references",
    "letterhead blank / facts window / title",
    "letterhead title+facts / blank window",
    "letterhead title+facts / recipient window / references",
    "letterhead title / window facts",
    "window letterhead / dateline / title / facts blank",
    "window letterhead / title / strip",
    "title letterhead / window blank / facts references",
    "letterhead / window / title / facts",
    "brand / window / contact / title / references / dateline",
    "window facts / title",
    "window title+facts",
    "window blank / title / strip",
    "blank title+facts / window references",
    "brand / window title+facts / recipient blank",
    "brand title / window summary / facts references",
)
_FORMS = (
    "letterhead title+facts / purchaser recipient",
    "letterhead title / purchaser facts",
    "letterhead title / purchaser recipient / strip",
    "letterhead title / purchaser recipient facts",
    "letterhead title+facts / purchaser recipient / references",
    "letterhead title+summary / purchaser facts",
    "title letterhead / purchaser facts",
    "title letterhead / facts purchaser",
    "title+facts letterhead / recipient purchaser",
    "title+facts brand / seller purchaser / summary",
    "title+facts brand / letterhead purchaser",
    "letterhead / title / purchaser facts",
    "brand title / contact facts / purchaser blank",
    "brand contact / title / strip / purchaser recipient",
    "title / seller purchaser / strip",
    "title facts / seller purchaser",
    "title facts / purchaser seller",
    "title / facts blank / seller purchaser recipient",
    "title / seller facts / purchaser recipient",
    "title / seller / references purchaser recipient / facts",
    "seller+purchaser title+facts",
    "purchaser+seller title+facts",
    "title+window facts letterhead",
    "brand title+facts / seller purchaser",
    "brand title / seller purchaser+recipient / facts references",
)
_STATEMENTS = (
    "letterhead title+facts / purchaser references",
    "letterhead title facts / window payee / references",
    "title / letterhead+purchaser facts",
    "letterhead facts / title / purchaser summary / references",
    "letterhead title summary / facts",
    "title / letterhead facts",
    "letterhead title / facts",
    "title facts / seller purchaser payee / references",
)
_RECEIPTS = ("letterhead / title / facts / purchaser", "letterhead / purchaser / title / facts")


def head_plan(form: Stationery) -> str:
    layout = form.layout
    if form.genre == "report":
        return _report(form)
    if form.genre == "form" and layout.has("free plan", 0.3):
        return _free(form)
    plans = {"letter": _LETTERS, "form": _FORMS, "statement": _STATEMENTS, "receipt": _RECEIPTS}
    return layout.pick("head", plans[form.genre])


def _report(form: Stationery) -> str:
    layout = form.layout
    parties = ["seller", "purchaser"][:: 1 if layout.has("seller first", 0.88) else -1]
    if layout.has("parties abreast", 0.25):
        parties = [" ".join(parties)]
    parties += [part for part in ("recipient", "payee") if layout.has(f"{part} section", 0.3)]
    parties.insert(layout.pick("facts section", [0, 0, 0, len(parties)]), "facts")
    return " / ".join(["title", *parties])


def _free(form: Stationery) -> str:
    layout = form.layout
    parts = [layout.pick("seller part", ["seller", "letterhead"]), "title", "facts", "purchaser"]
    parts += [part for part in ("recipient", "references", "summary") if layout.has(part, 0.35)]
    leads = {"letterhead": 1, "title": 0.7, "seller": 0.3}
    parts.sort(key=lambda part: layout.between(f"place of {part}", 0, 1) - leads.get(part, 0))
    rows: list[str] = []
    while parts:
        count = layout.pick(f"cells of row {len(rows)}", [1, 2, 2, 2, 3])
        rows.append(" ".join(layout.shuffled(f"order in row {len(rows)}", parts[:count])))
        parts = parts[count:]
    return " / ".join(rows)
