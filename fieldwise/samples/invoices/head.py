"""The top of an invoice's first page: letterhead, addresses, title, number and dates."""

from fieldwise.samples.blocks import Block, panel, row, rule, stack
from fieldwise.samples.fonts import BLACK, PALE, SILVER
from fieldwise.samples.invoices import parties
from fieldwise.samples.invoices.content import Invoice
from fieldwise.samples.invoices.stationery import Stationery
from fieldwise.samples.typesetting import CENTRE, LEFT, RIGHT, lines, paragraph

# Rows are divided by "/", cells by spaces, and "+" stacks parts in one cell. A window is an
# address without a caption, as on a letter; a strip is the facts with their labels in a row.
_LETTERS = (
    "brand / window facts / title",
    "brand contact / window facts / title",
    "blank letterhead / window facts / title",
    "blank brand / window contact / title / strip",
    "blank brand / window contact+facts / title",
    "letterhead / window blank / title facts",
    "letterhead / window blank / dateline / title",
    "letterhead blank / blank window / title+facts blank",
    "letterhead blank / facts window / title",
    "letterhead title+facts / blank window",
    "window letterhead / dateline / title / facts blank",
    "window letterhead / title / strip",
    "window facts / title",
    "window title+facts",
    "window blank / title / strip",
    "brand / window title+facts / recipient blank",
)
_FORMS = (
    "letterhead title+facts / purchaser recipient",
    "letterhead title / purchaser facts",
    "letterhead title / purchaser recipient / strip",
    "letterhead title / purchaser recipient facts",
    "title letterhead / purchaser facts",
    "title letterhead / facts purchaser",
    "title+facts letterhead / recipient purchaser",
    "letterhead / title / purchaser facts",
    "brand title / contact facts / purchaser blank",
    "brand contact / title / strip / purchaser recipient",
    "title / seller purchaser / strip",
    "title facts / seller purchaser",
    "title facts / purchaser seller",
    "title / facts blank / seller purchaser recipient",
    "title / facts / seller / purchaser",
    "title / seller facts / purchaser recipient",
    "title+window facts letterhead",
    "brand title+facts / seller purchaser",
)
_GUTTER = 22


class Head:
    def __init__(self, form: Stationery, invoice: Invoice) -> None:
        self.form, self.layout, self.invoice = form, form.layout, invoice
        letter = self.layout.has("letter", {"de": 0.7, "fr": 0.45}.get(form.country, 0.2))
        self.plan = self.layout.pick("head", _LETTERS if letter else _FORMS)
        listed = "facts" in self.plan or "strip" in self.plan
        self.number_in_title = not listed or self.layout.has("number in title", 0.35)
        self.date_in_title = (
            self.number_in_title
            and "dateline" not in self.plan
            and (not listed or self.layout.has("date in title", 0.35))
        )
        self.shows_seller = any(part in self.plan for part in ("brand", "letterhead", "seller"))
        self.has_return_line = "window" in self.plan and self.layout.has(
            "return line", 0.8 if form.country == "de" else 0.2
        )

    @property
    def names_seller(self) -> bool:
        return self.shows_seller or self.has_return_line

    def block(self) -> Block:
        rows = [self._row(cells.split()) for cells in self.plan.split("/")]
        if not self.shows_seller:
            # Room for the logo of printed stationery.
            rows.insert(0, Block(self.layout.between("logo room", 10, 70)))
        elif self.layout.has("head rule", 0.25):
            rows[0] = stack([rows[0], rule(self.form.width, self.form.accent)], 4)
        return stack(rows, self.form.gap)

    def _row(self, cells: list[str]) -> Block:
        room = self.form.width - _GUTTER * (len(cells) - 1)
        widths = [room / len(cells)] * len(cells)
        if len(cells) == 2:
            first = room * self.layout.between("first column", 0.48, 0.6)
            widths = [first, room - first]
        aligns = [LEFT] * len(cells)
        if len(cells) == 1:
            aligns[0] = self.layout.pick(f"{cells[0]} side", [LEFT, LEFT, LEFT, CENTRE])
        elif self.layout.has("flush right", 0.6):
            aligns[-1] = RIGHT
        blocks = [
            stack((self._part(part, width, align) for part in cell.split("+")), 10)
            for cell, width, align in zip(cells, widths, aligns, strict=True)
        ]
        return row(blocks, widths, _GUTTER)

    def _part(self, part: str, width: float, align: float) -> Block:
        form, invoice = self.form, self.invoice
        match part:
            case "brand":
                return parties.brand(form, invoice.seller, width, align)
            case "contact":
                return parties.contact(form, invoice.seller, width, align)
            case "letterhead":
                return stack((self._part(half, width, align) for half in ("brand", "contact")), 2)
            case "seller" | "purchaser" | "recipient" if invoice.purchaser or part == "seller":
                return parties.address(form, getattr(invoice, part), width, captioned=True)
            case "window":
                return self._window(width)
            case "title":
                return self._title(width, align)
            case "dateline" if invoice.issued:
                dateline = form.say("dateline", date=form.show("date", invoice.issued))
                return lines([dateline], form.body, width, RIGHT)
            case "facts":
                return self._list(width, align)
            case "strip":
                return self._strip(self._facts(colon=False), width, 5)
        return Block()

    def _window(self, width: float) -> Block:
        form, invoice, blocks = self.form, self.invoice, []
        if self.has_return_line:
            blocks.append(parties.return_line(form, invoice.seller, width))
        if invoice.purchaser:
            blocks.append(parties.address(form, invoice.purchaser, width, captioned=False))
        return stack(blocks, 3).moved(down=self.layout.between("window drop", 0, 24))

    def _title(self, width: float, align: float) -> Block:
        form, invoice = self.form, self.invoice
        title, largest = form.say(invoice.kind), 2.8
        if self.number_in_title and invoice.number:
            number = form.show("number", invoice.number)
            title, largest = form.say("numbered", title=title, number=number), 1.7
        if self.date_in_title and invoice.issued:
            issued = form.show("date", invoice.issued)
            title, largest = form.say("dated", title=title, date=issued), 1.4
        style = form.body.scaled(self.layout.between("title size", 1.1, largest))
        style = style.strong(self.layout.has("bold title", 0.85))
        style = style.inked(self.layout.pick("title ink", [BLACK, form.accent]))
        return lines([title], style, width, align)

    def _facts(self, *, colon: bool) -> list[tuple[str, str]]:
        form, invoice, layout = self.form, self.invoice, self.layout
        facts = {key: form.show(key, value) for key, value in invoice.references.items()}
        if "vat_id" in facts:
            facts["vat_id"] = form.show("seller vat_id", invoice.seller.details["vat_id"])
        if "period_start" in facts and layout.has("period as range", 0.65):
            start, end = facts.pop("period_start"), facts.pop("period_end")
            facts["period"] = form.say("range", start=start, end=end)
        if invoice.number and (not self.number_in_title or layout.has("number twice", 0.2)):
            facts[f"{invoice.kind}_no"] = form.show("number", invoice.number)
        if invoice.issued and not self.date_in_title and "dateline" not in self.plan:
            facts["date"] = form.show("date", invoice.issued)
        if layout.has("total on top", 0.1):
            facts["total"] = form.money(invoice.total)

        def rank(key: str) -> float:
            leads = {f"{invoice.kind}_no": 0.7, "date": 0.5}.get(key, 0)
            # The two ends of a period rank alike, and so stay together and in order.
            return layout.between(f"rank of {key.replace('_end', '_start')}", 0, 1) - leads

        unlabelled = {"date"} if layout.has("bare date", 0.06) else set()
        return [
            ("" if key in unlabelled else form.label(f"{key}_label", colon=colon), facts[key])
            for key in sorted(facts, key=rank)
        ]

    def _list(self, width: float, align: float) -> Block:
        form, layout = self.form, self.layout
        kind = layout.weigh("facts", {"columns": 6, "inline": 2, "above": 1})
        if kind == "above":
            return self._strip(self._facts(colon=False), width, 2)
        facts = self._facts(colon=True)
        style = form.body.strong(not form.caption.bold and layout.has("bold facts", 0.3))
        if kind == "inline":
            return stack(
                paragraph([(f"{label} ", form.caption), (value, style)], width, align)
                for label, value in facts
            )
        width = min(width, 280)
        block = form.pairs(facts, width, RIGHT if align == RIGHT else LEFT, style)
        if facts and layout.has("facts panel", 0.2):
            return panel(block, width, 4, PALE, filled=True)
        return block

    def _strip(self, facts: list[tuple[str, str]], width: float, across: int) -> Block:
        form, rows = self.form, []
        align = self.layout.pick("strip side", [LEFT, LEFT, CENTRE])
        ground = self.layout.pick("strip ground", ["none", "shaded", "framed"])
        for start in range(0, len(facts), across):
            labels, values = zip(*facts[start : start + across], strict=True)
            widths = [width / min(across, len(facts))] * len(labels)
            above, below = (
                row([lines([text], style, widths[0] - 12, align) for text in texts], widths)
                for texts, style in ((labels, form.caption), (values, form.body))
            )
            if ground == "shaded":
                above = panel(above, width, 2, PALE, filled=True)
            block = stack([above, below], 2)
            rows.append(
                panel(block, width, 3, SILVER, filled=False) if ground == "framed" else block
            )
        return stack(rows, 5)
