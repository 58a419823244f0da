"""What a model was trained on, and so what it may give an answer for."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from fieldwise.document import Page
from fieldwise.layout.kinds import KINDS, kind_if_other
from fieldwise.result import Result

WITHHELD = 0.3  # the confidence in a null that stands for a withheld value, so that it is reviewed


@dataclass(frozen=True)
class Scope:
    """kinds: the kinds of document that training saw, as in `layout.kinds`; empty to allow any.

    untaught: the fields and columns of which no training document showed a value.
    """

    kinds: tuple[str, ...] = ()
    untaught: tuple[str, ...] = ()

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> Self:
        return cls(tuple(stored["kinds"]), tuple(stored["untaught"]))

    def applied(self, result: Result, pages: Sequence[Page] = ()) -> Result:
        """The result without the values that the model cannot know, and with a warning for them."""
        if self.untaught:
            warning = (
                f"No training document showed a value of {', '.join(self.untaught)}, so none is "
                "extracted. Run `fieldwise check` on the training data to see why."
            )
            result = _emptied(result, self.untaught, 0.0, warning)
        # A resume has a name at its top too, which a model of invoices would take for the seller.
        if self.kinds and (kind := kind_if_other(pages, self.kinds)):
            withheld = tuple(filter(result.values_of, (*result.fields, *result.tables)))
            lost = f", so what looked like {', '.join(withheld)} is left out" if withheld else ""
            warning = (
                f"It looks like {KINDS[kind]}, which the model was not trained on{lost}. If it is "
                "of the right kind, add it to the training data."
            )
            result = replace(_emptied(result, withheld, WITHHELD, warning), withheld=withheld)
        return result


ANYTHING = Scope()


def _emptied(result: Result, names: Collection[str], confidence: float, warning: str) -> Result:
    """names: of fields, tables, or columns such as `Items.Quantity`."""
    fields: Any = {
        name: ([] if isinstance(found, list) else None) if name in names else found
        for name, found in result.fields.items()
    }
    tables, emptied = {}, [name for name in names if name in fields]
    for table, rows in result.tables.items():
        lost = {name.removeprefix(f"{table}.") for name in names if name.startswith(f"{table}.")}
        left = (row | dict.fromkeys(lost) for row in rows if table not in names)
        tables[table] = [row for row in left if any(row.values())]
        emptied += [table] * bool(lost or table in names)
    # A check that names a value which is left out says nothing.
    void = (
        text for text in result.checks if any(name.casefold() in text.casefold() for name in names)
    )
    return replace(
        result,
        fields=fields,
        tables=tables,
        checks=result.checks | dict.fromkeys(void),
        absences=result.absences | dict.fromkeys(emptied, confidence),
        warnings=[*result.warnings, warning],
    )
