import json

import pytest

from fieldwise.errors import DocumentError
from fieldwise.readers import limits, read_document, read_documents, to_json

OUTLINE = (("Fees and costs", 1), ("Für Anleger", 3), ("Risks", 2))


@pytest.fixture
def book(make_pdf):
    def page(key, *entries):
        def draw(canvas):
            canvas.drawString(100, 700, "Text")
            canvas.bookmarkPage(key)
            for title, target, level in entries:
                canvas.addOutlineEntry(title, target, level)

        return draw

    entries = ("Fees  and\u00a0costs", "a", 0), ("Für Anleger", "c", 1), ("Risks", "b", 0)
    return make_pdf(page("a"), page("b"), page("c", *entries))


def test_bookmarks_come_depth_first_with_their_pages(book, reader):
    assert read_document(book, reader=reader).outline == OUTLINE


def test_bookmarks_pass_through_workers_the_cache_and_json(book, tmp_path):
    for _ in range(2):
        assert [each.outline for each in read_documents([book] * 3, cache=True)] == [OUTLINE] * 3
    (tmp_path / "book.json").write_text(json.dumps(to_json(read_document(book))))
    assert read_document(tmp_path / "book.json") == read_document(book)


def test_a_cycle_is_walked_once_and_a_bookmark_with_no_page_is_left_out(raw_pdf, monkeypatch):
    path = raw_pdf(
        "BT /F 10 Tf 50 700 Td (Text) Tj ET",
        "<</First 6 0 R>>",
        "<</Title(One)/Dest[3 0 R/Fit]/First 7 0 R/Next 6 0 R>>",
        "<</Title(Two)/A<</S/GoTo/D[3 0 R/Fit]>>/First 6 0 R/Next 8 0 R>>",
        "<</Title(Nowhere)/Next 9 0 R>>",
        "<</Title(Elsewhere)/A<</S/GoToR/F(other.pdf)/D[0/Fit]>>/Next 7 0 R>>",
        catalog="/Outlines 5 0 R",
    )
    assert read_document(path).outline == (("One", 1), ("Two", 1))
    monkeypatch.setattr(limits, "MAX_BOOKMARKS", 1)
    with pytest.raises(DocumentError, match="bookmarks"):
        read_document(path)
