import numpy as np
import pypdfium2
from reportlab.pdfgen.canvas import Canvas

from benchmarks.scans import rasterise


def test_a_scan_looks_like_its_original_has_no_text_and_follows_the_seed(tmp_path):
    canvas = Canvas(str(tmp_path / "a.pdf"), pagesize=(288, 144))
    for text in "First page", "Second":
        canvas.drawString(20, 100, text)
        canvas.showPage()
    canvas.save()

    def looks(name, skew=None, seed=0):
        if skew is not None:
            rasterise(tmp_path / "a.pdf", tmp_path / name, 144, skew, seed)
        pdf = pypdfium2.PdfDocument((tmp_path / name).read_bytes())
        assert all(bool(page.get_textpage().count_chars()) == (skew is None) for page in pdf)
        return np.array([page.render(2, grayscale=True).to_pil() for page in pdf], dtype=int)

    assert abs(looks("straight.pdf", 0) - looks("a.pdf")).max() < 80
    assert (looks("b.pdf", 5) == looks("c.pdf", 5)).all()
    assert (looks("b.pdf", 5) != looks("c.pdf", 5, seed=1)).any()
