from PIL import Image
from reportlab.pdfgen.canvas import Canvas

from benchmarks.cluster import digital, figures
from benchmarks.commands import Cost


def test_scans_and_bad_files_are_left_out(tmp_path):
    canvas = Canvas(str(tmp_path / "a.pdf"))
    for text in "First page", "Second":
        canvas.drawString(20, 100, text)
        canvas.showPage()
    canvas.save()
    Image.new("L", (600, 800)).save(tmp_path / "scan.pdf")
    (tmp_path / "empty.pdf").touch()
    assert list(digital(tmp_path)) == [(tmp_path / "a.pdf", 2)]


def test_the_steady_rate_leaves_out_the_start():
    few, many = Cost(8, 12, 1, ""), Cost(18, 30, 2, "")
    assert figures(few, many, more_pages=400, cores=2) == [8, 12, 20, 45, "2.00"]
