import json
import shutil
import subprocess
import sys

import pytest

from fieldwise import DocumentError, Extractor, FieldwiseError
from fieldwise.readers import read_document, to_json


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


def test_the_json_form_gives_the_pdfs_result(model, files, tmp_path):
    (tmp_path / "a.json").write_text(json.dumps(to_json(read_document(files[0]))))
    extractor = Extractor.load(model)
    assert extractor.extract(tmp_path / "a.json").fields == extractor.extract(files[0]).fields


def test_a_moved_folder_works_in_a_program_that_loads_no_training_code(model, copy, files):
    script = (
        "import sys; from fieldwise import Extractor;"
        f"print(Extractor.load({str(copy)!r}).extract({str(files[0])!r}).fields['Amount'].value);"
        "print({'lightning', 'wandb', 'callbacks', 'datamodules'} & set(sys.modules))"
    )
    printed = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert printed == [Extractor.load(model).extract(files[0]).fields["Amount"].value, "set()"]


def test_a_model_folder_holds_only_safetensors_and_json(model):
    assert {path.suffix for path in model.rglob("*") if path.is_file()} == {".json", ".safetensors"}


def test_one_bad_file_raises(model):
    with pytest.raises(DocumentError, match=r"nothing\.pdf: The file does not exist"):
        Extractor.load(model).extract("nothing.pdf")


@pytest.mark.parametrize("cut", [True, False])
@pytest.mark.parametrize(
    "name",
    [
        "tagger.safetensors",
        "encoder/model.safetensors",
        "encoder/tokenizer.json",
        "encoder/config.json",
    ],
)
def test_a_cut_or_missing_file_is_reported_as_damage(copy, name, cut):
    if cut:
        (copy / name).write_bytes((copy / name).read_bytes()[:100])
    else:
        (copy / name).unlink()
    with pytest.raises(FieldwiseError, match="is damaged"):
        Extractor.load(copy)


@pytest.mark.parametrize(
    ("change", "message"),
    [({"format": 99}, "format 99.*Upgrade"), ({"schema": 1}, "is damaged")],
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
