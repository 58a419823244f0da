from pathlib import Path

import pytest

from fieldwise.errors import DataError
from fieldwise.labels.schema_file import Declared, DeclaredField, read_schema_file
from fieldwise.schema import Conventions


def read(folder: Path, text: str) -> Declared:
    (folder / "schema.yaml").write_text(text)
    return read_schema_file(folder / "schema.yaml")


def test_what_is_not_declared_stays_open(tmp_path: Path) -> None:
    assert read(tmp_path, "") == Declared()
    assert read(tmp_path, "day_first: yes\nfields:\n No: ID\n Tag: {many: true}\n X:") == Declared(
        {"No": DeclaredField("id"), "Tag": DeclaredField(many=True), "X": DeclaredField()},
        Conventions(day_first=True),
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("fields: {A: {type: money}}", '"money" is not a type. Use one of: text, id, amount, date'),
        ("fields: {A: {typ: id}}", 'field A: "typ" is not a setting'),
        ("A: {type: id}", '"A" is not a setting. Use one of: fields, day_first, decimal_comma'),
        ("fields: [A, B]", "is not a mapping"),
        ("day_first: often", "Write true or false"),
        ("fields:\n\tA: id", "line 2: not valid YAML"),
        ("fields:\n A: id\n A: date", 'line 3: "A" is given twice'),
        pytest.param("- " * 2000, "nested too deeply", id="deep"),
        ('fields: {"\\ud800": id}', "not valid YAML"),
    ],
)
def test_a_mistake_names_its_place_and_fix(tmp_path: Path, text: str, message: str) -> None:
    with pytest.raises(DataError, match=message):
        read(tmp_path, text)


def test_the_currency_of_a_sign_is_declared_by_its_code(tmp_path: Path) -> None:
    path = tmp_path / "schema.yaml"
    path.write_text("currency: cad")
    assert read_schema_file(path).conventions == Conventions(currency="CAD")
    path.write_text("currency: $")
    with pytest.raises(DataError, match="Write an ISO code"):
        read_schema_file(path)
