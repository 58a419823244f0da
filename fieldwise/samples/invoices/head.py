"""The top of an invoice's first page: letterhead, addresses, title, number and dates."""

from fieldwise.samples.blocks import Block, row, rule, stack
from fieldwise.samples.invoices import letterhead, parties
from fieldwise.samples.invoices.content import Invoice
from fieldwise.samples.invoices.headings import heading, title, title_text
from fieldwise.samples.invoices.pairs import Pair, arranged, grid
from fieldwise.samples.invoices.plans import head_plan
from fieldwise.samples.invoices.stationery import Stationery
from fieldwise.samples.invoices.sums import summary
from fieldwise.samples.typesetting import CENTRE, LEFT, RIGHT, lines, unbroken

_GUTTER = 22


class Head:
    def __init__(self, form: Stationery, invoice: Invoice) -> None:
        self.form, self.layout, self.invoice = form, form.layout, invoice
        self.plan = head_plan(form)
        listed = "facts" in self.plan or "strip" in self.plan
        in_title = self.layout.has("number in title", 0.65 if form.genre == "report" else 0.33)
        self.number_in_title = in_title or not listed
        self.date_in_title = "dateline" not in self.plan and (
            not listed or (in_title and self.layout.has("date in title", 0.45))
        )

    @property
    def has_return_line(self) -> bool:
        chance = 0.75 if self.form.country == "de" else 0.15
        return "window" in self.plan and self.layout.has("return line", chance)

    @property
    def names_seller(self) -> bool:
        marked = "brand" in self.plan and letterhead.is_name(self.form)
        named = any(part in self.plan for part in ("letterhead", "contact", "seller"))
        return marked or named or self.has_return_line

    def rows(self) -> list[Block]:
        rows = [self._row(cells.split()) for cells in self.plan.split("/")]
        if self.layout.has("head rule", 0.2):
            rows[0] = stack([rows[0], rule(self.form.width, self.form.accent)], 4)
        if self.form.genre == "letter" and not self.plan.startswith(("brand", "letterhead")):
            # Room for the logo of printed stationery.
            rows[0] = rows[0].moved(down=self.layout.between("logo room", 0, 70))
        return [rows[0], *(block.moved(down=self.form.gap) for block in rows[1:] if block.height)]

    def _row(self, cells: list[str]) -> Block:
        room = self.form.width - _GUTTER * (len(cells) - 1)
        widths = [room / len(cells)] * len(cells)
        if len(cells) == 2:
            first = room * self.layout.between("first column", 0.42, 0.6)
            widths = [first, room - first]
        aligns = [LEFT] * len(cells)
        if len(cells) == 1 and cells[0] in ("brand", "letterhead", "title"):
            centred = self.layout.has(f"{cells[0]} centred", 0.3) or self.form.genre == "receipt"
            aligns[0] = CENTRE if centred else LEFT
        elif len(cells) > 1 and self.layout.has("flush right", 0.55):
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
                return letterhead.brand(form, invoice.seller, width, align)
            case "contact":
                return letterhead.contact(form, invoice.seller, width, align)
            case "letterhead":
                return stack((self._part(half, width, align) for half in ("brand", "contact")), 2)
            case "seller" | "purchaser" | "recipient" | "payee" if party := getattr(invoice, part):
                return parties.captioned(form, party, width, align)
            case "window":
                return self._window(width)
            case "title":
                text = title_text(
                    form, invoice, numbered=self.number_in_title, dated=self.date_in_title
                )
                return title(form, text, width, align)
            case "dateline":
                dateline = form.say("dateline", date=form.date(invoice.issued))
                return lines([dateline], form.body, width, RIGHT)
            case "summary":
                return summary(form, invoice, width, align)
            case "strip":
                return grid(form, "facts", self._facts(part), width)
            case "facts" | "references" if facts := self._facts(part):
                block = arranged(form, part, facts, width, align)
                if self.layout.has(f"heading over {part}", 0.15):
                    return stack([heading(form, form.label("facts_label", part), width), block], 3)
                return block
        return Block()

    def _window(self, width: float) -> Block:
        form, invoice, blocks = self.form, self.invoice, []
        if self.has_return_line:
            blocks.append(letterhead.return_line(form, invoice.seller, width))
        if invoice.purchaser:
            blocks.append(parties.addressee(form, invoice.purchaser, width))
        gap = self.layout.pick("gap below return line", [0, 3, 3, 10, 20])
        return stack(blocks, gap).moved(down=self.layout.between("window drop", 0, 30))

    def _facts(self, part: str) -> list[Pair]:
        facts: dict[str, Pair] = {}
        if part != "references":
            facts |= self._identity()
        if part == "references" or "references" not in self.plan:
            facts |= self._references()

        def rank(key: str) -> float:
            leads = {"number": 0.6, "date": 0.45}.get(key, 0) * self.layout.has("number leads", 0.7)
            # The two ends of a period rank alike, and so stay together and in order.
            return self.layout.between(f"rank of {key.replace('_end', '_start')}", 0, 1) - leads

        return [facts[key] for key in sorted(facts, key=rank)]

    def _identity(self) -> dict[str, Pair]:
        form, invoice, layout, facts = self.form, self.invoice, self.layout, {}
        if invoice.number and (not self.number_in_title or layout.has("number twice", 0.15)):
            number = unbroken(invoice.number)
            style = form.body.strong() if layout.has("bold number", 0.2) else None
            facts["number"] = Pair(form.label(f"{invoice.kind}_no_label"), number, style)
        if not self.date_in_title and "dateline" not in self.plan:
            label = "" if layout.has("bare date", 0.05) else form.label("date_label")
            facts["date"] = Pair(label, form.date(invoice.issued))
        return facts

    def _references(self) -> dict[str, Pair]:
        form, invoice, layout = self.form, self.invoice, self.layout
        texts = {key: form.spell(value) for key, value in invoice.references.items()}
        if "period_start" in texts and layout.has("period as range", 0.65):
            start, end = texts.pop("period_start"), texts.pop("period_end")
            texts["period"] = form.say("range", start=start, end=end)
        if layout.has("total on top", 0.12):
            texts["total"] = form.money(invoice.total)
        unaddressed = "purchaser" not in self.plan and "window" not in self.plan
        if invoice.purchaser and (unaddressed or layout.has("customer among facts", 0.08)):
            texts["customer"] = invoice.purchaser.name
        facts = {key: Pair(form.label(f"{key}_label"), text) for key, text in texts.items()}
        for key in ("vat_id", "phone", "email"):
            if layout.has(f"{key} among facts", 0.08):
                (facts[key],) = parties.details(form, invoice.seller, [key])
        return facts | {label: Pair(label, value) for label, value in invoice.other_facts}
