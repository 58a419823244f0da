import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from fieldwise import DocumentError, Extractor, FieldwiseError
from fieldwise.document import Document
from fieldwise.errors import ModelError
from fieldwise.readers import MemoryFile, read_document, to_json


@pytest.fixture(scope="module")
def files(invoices):
    return sorted(invoices.glob("*.pdf"))[:8]


@pytest.fixture
def copy(model, tmp_path):
    return shutil.copytree(model, tmp_path / "moved")


def test_a_result_depends_on_neither_its_batch_nor_what_came_before(model, files):
    together = list(Extractor.load(model).extract_many(files))
    extractor = Extractor.load(model)
    assert [extractor.extract(file) for file in reversed(files)] == together[::-1]
    assert all(result.fields["Amount"] for result in together)


def test_threads_may_share_an_extractor(model, files):
    alone = list(map(Extractor.load(model).extract, files))
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(Extractor.load(model).extract, files * 2)) == alone * 2


def test_torch_gives_the_same_values(model, files):
    def values(backend):
        results = Extractor.load(model, backend=backend).extract_many(files)
        return [field and field.value for one in results for field in one.fields.values()]

    assert values("torch") == values("onnx")


def test_a_long_document_in_parts_has_the_result_of_the_whole(model, files, monkeypatch):
    pages = tuple(page for file in files for page in read_document(file).pages)
    whole = Extractor.load(model).extract_document("", Document(pages))
    monkeypatch.setattr("fieldwise.inference.layout_model.PART_BOXES", 100)
    monkeypatch.setattr("fieldwise.inference.layout_model.PARTS_AT_ONCE", 2)
    assert Extractor.load(model).extract_document("", Document(pages)) == whole
    assert len({field.page for field in whole.fields.values() if field}) > 1


def test_the_json_form_gives_the_pdfs_result(model, files, tmp_path):
    (tmp_path / "a.json").write_text(json.dumps(to_json(read_document(files[0]))))
    extractor = Extractor.load(model)
    assert extractor.extract(tmp_path / "a.json").fields == extractor.extract(files[0]).fields


def test_bytes_with_a_name_give_their_files_result(model, files):
    extractor = Extractor.load(model)
    whole, empty = MemoryFile("./in//a.pdf", files[0].read_bytes()), MemoryFile("b.txt", b"")
    first, second = extractor.extract_many([whole, empty])
    assert (first.file, first.fields) == ("./in//a.pdf", extractor.extract(files[0]).fields)
    assert first == extractor.extract(whole)
    with pytest.raises(DocumentError, match=f"^b.txt: {second.error}"):
        extractor.extract(empty)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_child_forked_in_the_middle_of_a_batch_can_extract():
    script = """
import os, signal, threading, time
from fieldwise import Extractor, FieldwiseError, Result
from fieldwise.readers import MemoryFile

class Locking:
    reader, in_onnx, lock, busy = "pdfium", False, threading.Lock(), threading.Event()

    def result_of(self, file, content):
        with self.lock:
            self.busy.set()
            time.sleep(0.05)
        return Result(file)

extractor = Extractor(Locking())
files = [MemoryFile(f"{number}.txt", b"text") for number in range(4)]
batch = extractor.extract_many(files)
next(batch)
Locking.busy.clear()
threading.Thread(target=lambda: list(extractor.extract_many(files))).start()
Locking.busy.wait()
if child := os.fork():
    print(os.waitpid(child, 0)[1], len(list(batch)))
else:
    signal.alarm(20)
    print(extractor.extract(files[3]).file)
    try:
        next(batch)
    except FieldwiseError as error:
        print("before a fork" in str(error))
"""
    printed = subprocess.check_output([sys.executable, "-c", script], text=True, timeout=60)
    assert printed.splitlines() == ["3.txt", "True", "0 3"]


def test_a_moved_folder_works_in_a_program_that_loads_no_torch(model, copy, files, invoices):
    script = (
        "import sys; from fieldwise import Extractor;"
        f"print(Extractor.load({str(copy)!r}).extract({str(files[0])!r}).fields['Amount'].value);"
        f"from fieldwise.cli import main; main(['evaluate', {str(copy)!r}, {str(invoices)!r}]);"
        "print({'torch', 'transformers', 'onnx', 'lightning', 'callbacks'} & set(sys.modules))"
    )
    printed = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert printed[0] == Extractor.load(model).extract(files[0]).fields["Amount"].value
    assert "Recall" in printed
    assert printed[-1] == "set()"


def test_a_model_folder_holds_no_pickle_and_is_readable_as_a_whole(model):
    files = [path for path in model.rglob("*") if path.is_file()]
    assert {path.suffix for path in files} == {".json", ".onnx", ".safetensors"}
    assert len({path.stat().st_mode for path in files}) == 1


def test_one_bad_file_raises(model):
    with pytest.raises(DocumentError, match=r"nothing\.pdf: The file does not exist"):
        Extractor.load(model).extract("nothing.pdf")


@pytest.mark.parametrize("harm", ["cut", "changed", "missing"])
@pytest.mark.parametrize(
    "name",
    [
        "contents.json",
        "encoder.onnx",
        "tagger.onnx",
        "tagger.safetensors",
        "encoder/model.safetensors",
        "encoder/tokenizer.json",
        "encoder/config.json",
    ],
)
def test_a_harmed_file_is_reported_as_damage(copy, name, harm):
    content = (copy / name).read_bytes()
    if harm == "cut":
        (copy / name).write_bytes(content[:100])
    elif harm == "changed":
        (copy / name).write_bytes(content[:-50] + bytes([content[-50] ^ 128]) + content[-49:])
    else:
        (copy / name).unlink()
    with pytest.raises(FieldwiseError, match=f"is damaged: {name}"):
        Extractor.load(copy)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 99}, "format 99.*Upgrade"),
        ({"schema": 1}, "is damaged"),
        ({"chunk_tokens": 9}, "is damaged"),
    ],
)
def test_a_manifest_that_cannot_be_used_says_why(copy, change, message):
    manifest = copy / "fieldwise.json"
    manifest.write_text(json.dumps(json.loads(manifest.read_text()) | change))
    with pytest.raises(FieldwiseError, match=message):
        Extractor.load(copy)


def test_a_manifest_cannot_name_just_any_callable(copy):
    manifest = copy / "fieldwise.json"
    manifest.write_text(manifest.read_text().replace('"directed"', '"os.getcwd"'))
    with pytest.raises(FieldwiseError, match="Unknown edge type"):
        Extractor.load(copy)


def test_weights_that_are_overwritten_in_use_are_an_error_and_no_crash(copy, files):
    extractor = Extractor.load(copy)
    (copy / "encoder/model.safetensors").write_bytes(b"")
    with pytest.raises(ModelError, match="overwritten while in use"):
        extractor.extract(files[0])
