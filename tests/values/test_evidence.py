import pytest

from fieldwise.document import Box, Document, Page
from fieldwise.schema import Conventions
from fieldwise.values import conventions_of


def document(*texts: str) -> Document:
    return Document((Page(612, 792, tuple(Box(text, (0, 0, 9, 9)) for text in texts)),))


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        (["03/04/20", "03/29/20", "$1,200.00"], Conventions(False, False)),
        (["25/04/20", "26/04/20", "04/27/20"], Conventions(True, None)),
        (["25/04/20", "04/27/20"], Conventions(None, None)),
        (["03.04.2020"], Conventions(True, None)),
        (["03.04.2020", "$5.00"], Conventions(None, False)),
        (["03/04/2020", "12,50 €"], Conventions(True, True)),
        (["Mo.-Fr. 8.30 bis 12.30", "12,50 €"], Conventions(True, True)),
        (["2020-03-25", "25 March 2020", "1.234", "section 1.5"], Conventions(None, None)),
    ],
)
def test_unambiguous_values_vote(texts: list[str], expected: Conventions) -> None:
    assert conventions_of(document(*texts), Conventions()) == expected


def test_the_fallback_fills_only_what_the_document_leaves_open() -> None:
    assert conventions_of(document("03/29/20"), Conventions(True, True)) == Conventions(False, True)
