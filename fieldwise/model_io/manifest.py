"""`fieldwise.json`: what a folder that training wrote holds, and in which format."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Literal, get_args

from fieldwise.architecture import NetworkConfig
from fieldwise.decoding.calibration import Calibration
from fieldwise.errors import ModelError
from fieldwise.model_io.scope import Scope
from fieldwise.readers import ReaderName
from fieldwise.schema import Conventions, FieldSpec, Schema, TableSpec
from fieldwise.storage import recover

FORMAT = 2
MANIFEST, WEIGHTS, ENCODER = "fieldwise.json", "tagger.safetensors", "encoder"

Kind = Literal["tagger", "sentences"]


@dataclass(frozen=True)
class Manifest:
    schema: Schema
    network: NetworkConfig
    calibration: Calibration
    reader: ReaderName
    chunk_boxes: int
    chunk_tokens: int
    scope: Scope

    def write(self, folder: Path) -> None:
        write_manifest(folder, "tagger", asdict(self))

    @classmethod
    def read(cls, folder: Path) -> "Manifest":
        with stored_in(folder) as stored:
            schema, network = schema_from(stored), NetworkConfig(**stored["network"])
            calibration = Calibration.from_json(stored["calibration"], schema)
            chunks = stored["chunk_boxes"], stored["chunk_tokens"]
            scope = Scope.from_json(stored["scope"])
            return cls(schema, network, calibration, stored["reader"], *chunks, scope)


def write_manifest(folder: Path, kind: Kind, content: dict[str, Any]) -> None:
    text = json.dumps({"format": FORMAT, "kind": kind, **content}, indent=2)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / MANIFEST).write_text(text + "\n", encoding="utf-8")


@contextmanager
def stored_in(folder: Path) -> Iterator[dict[str, Any]]:
    """A folder's manifest. A missing key or wrong type met in the block is reported as damage."""
    recover(folder)
    if not (folder / MANIFEST).is_file():
        cause = f"it has no {MANIFEST}" if folder.exists() else "it does not exist"
        raise ModelError(
            f"{folder} is not a model folder: {cause}. Give the --output of `fieldwise train`."
        )
    try:
        stored = json.loads((folder / MANIFEST).read_bytes())
        if stored["format"] > FORMAT:
            raise ModelError(
                f"{folder} has model format {stored['format']}, and this fieldwise reads up "
                f"to {FORMAT}. Upgrade fieldwise."
            )
        yield _from_format_1(stored) if stored["format"] == 1 else stored
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise damaged(folder, MANIFEST) from error


def _from_format_1(stored: dict[str, Any]) -> dict[str, Any]:
    """Format 1 stores no scope. A model that expects an amount is taken to exclude resumes."""
    kinds, stored["schema"] = [], stored["schema"] | {"tables": [], "checks": []}
    if calibration := stored.get("calibration"):
        calibration |= {"null_margin": calibration.pop("lenience"), "cells": {}}
        amounts = (one["name"] for one in stored["schema"]["fields"] if one["type"] == "amount")
        kinds = ["invoice", "prose"] if set(amounts) & set(calibration["expected"]) else []
    return stored | {"scope": {"kinds": kinds, "untaught": []}}


def kind_of(folder: Path) -> Kind:
    with stored_in(folder) as stored:
        if stored["kind"] not in get_args(Kind):
            raise ValueError(stored["kind"])
        return stored["kind"]


def text_suffixes(folder: Path) -> tuple[str, ...]:
    """The suffixes of the plain-text files that the model reads as well as documents."""
    return (".txt",) if kind_of(folder) == "sentences" else ()


def models_among(paths: Iterable[Path], kind: Kind | None = None) -> list[Path]:
    """The paths that are model folders, of any kind or of one, and not encoders or checkpoints."""
    folders = [path for path in paths if (path / MANIFEST).is_file()]
    return [folder for folder in folders if kind is None or kind_of(folder) == kind]


def schema_in(folder: Path) -> Schema:
    with stored_in(folder) as stored:
        return schema_from(stored)


def scope_in(folder: Path) -> Scope:
    with stored_in(folder) as stored:
        return Scope.from_json(stored["scope"])


def schema_from(stored: dict[str, Any]) -> Schema:
    def specs(listed: list[dict[str, Any]]) -> tuple[FieldSpec, ...]:
        return tuple(FieldSpec(**spec) for spec in listed)

    schema = stored["schema"]
    tables = tuple(TableSpec(one["name"], specs(one["columns"])) for one in schema["tables"])
    conventions = Conventions(**schema["conventions"])
    return Schema(specs(schema["fields"]), conventions, tables, tuple(schema["checks"]))


def damaged(folder: Path, part: str) -> ModelError:
    return ModelError(
        f"{folder} is damaged: {part} cannot be read. Copy the whole folder again, or train again."
    )
