from benchmarks.generated import write_files
from fieldwise.readers import read_document


def test_generated_files_have_the_boxes_asked_for_and_share_no_text(tmp_path):
    paths = write_files(tmp_path / "files", count=3, boxes=130).iterdir()
    texts = [box.text for path in paths for box in read_document(path).boxes]
    assert len(texts) == len(set(texts)) == 390
