"""From the addresses in a task to the user's documents. An address is only ever a name here."""

import re
import unicodedata
from pathlib import Path, PurePosixPath
from urllib.parse import parse_qs, unquote

from fieldwise.errors import DataError
from fieldwise.integrations.label_studio.tasks import Json
from fieldwise.labels.text import quoted
from fieldwise.readers import find_documents

PICTURES = ".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".tif", ".tiff"
_UPLOAD = re.compile(r"(?:^|/)upload/(?:\d+/)?(?:[0-9a-f]{8}-)?([^/]+)$")
_NUMBERED = re.compile(r"(?i)(?:(.+?)[-_. ]+)??(?:page|p)?[-_ ]?(\d{1,5})")


def name_in(address: str) -> PurePosixPath:
    """The path that an upload, a local file or any other URL stands for."""
    path, _, query = address.strip().replace("\\", "/").partition("?")
    if path.rstrip("/").endswith("/local-files"):
        return PurePosixPath(parse_qs(query).get("d", [""])[0].replace("\\", "/"))
    if upload := _UPLOAD.search(path):
        return PurePosixPath(unquote(upload[1]))
    return PurePosixPath(unquote(path) if "://" in path else path)


def is_address(value: object, suffixes: tuple[str, ...]) -> bool:
    is_line = isinstance(value, str) and "\n" not in value.strip()
    return is_line and name_in(str(value)).suffix.lower() in suffixes


def numbered(picture: PurePosixPath) -> tuple[PurePosixPath, int] | None:
    """The document and the number in `a-2.png`, `a_page_2.png` or `a/2.png`."""
    if not (match := _NUMBERED.fullmatch(picture.stem)):
        return None
    return picture.parent / (match[1] or ""), int(match[2])


class Library:
    """The files of a folder, by name."""

    def __init__(self, folder: Path | None) -> None:
        if folder and not folder.is_dir():
            raise DataError(f"--documents is {folder}, which is not a folder. Check the path.")
        self.folder = folder
        self._index: dict[str, list[PurePosixPath]] = {}
        for path in find_documents(folder, also=(".txt",)) if folder else ():
            name = PurePosixPath(path.relative_to(folder or "").as_posix())
            self._index.setdefault(_key(name.stem), []).append(name)

    def named_by(self, data: Json) -> Path | None:
        """The document that a task's data names: as `file`, or as a PDF under any key."""
        if isinstance(file := data.get("file"), str) and file:
            return self._one(self._matches(PurePosixPath(file)), file) or self.find(file)
        pdfs = [value for value in data.values() if is_address(value, (".pdf",))]
        return self.find(pdfs[0]) if len(pdfs) == 1 else None

    def find(self, address: str) -> Path:
        name = name_in(address)
        if path := self._one(self._matches(name), address):
            return path
        raise self._missing(name)

    def shown_in(self, picture: PurePosixPath) -> tuple[Path, int | None]:
        """The document that a picture is, or is named after, and the number in that name."""
        if path := self._one(self._matches(picture), str(picture)):
            return path, None
        for stem, number in filter(None, [(picture.with_suffix(""), None), numbered(picture)]):
            # A PDF comes before the JSON form that was read from it.
            for suffix in "", ".pdf", ".json":
                name = PurePosixPath(f"{stem}{suffix}")
                if path := self._one(self._matches(name), str(picture)):
                    return path, number
        raise self._missing(picture)

    def _matches(self, name: PurePosixPath) -> list[PurePosixPath]:
        """Either path may lack the other's leading folders, but 2020/a.pdf is not 2021/a.pdf."""
        known = self._index.get(_key(name.stem), [])
        if name in known:
            return [name]

        def ends_alike(other: PurePosixPath) -> bool:
            pairs = zip(reversed(name.parts), reversed(other.parts), strict=False)
            return all(_key(ours) == _key(theirs) for ours, theirs in pairs)

        found = list(filter(ends_alike, known))
        depths = [min(len(one.parts), len(name.parts)) for one in found]
        return [one for one, depth in zip(found, depths, strict=True) if depth == max(depths)]

    def _one(self, names: list[PurePosixPath], address: str) -> Path | None:
        if len(names) > 1:
            raise DataError(
                f"{quoted(address)} could be {names[0]} or {names[1]}. Give --documents a folder "
                "that holds only the right one."
            )
        return self.folder / names[0] if self.folder and names else None

    def _missing(self, name: PurePosixPath) -> DataError:
        fix = f"Put it in {self.folder}" if self.folder else "Give its folder as --documents"
        return DataError(f"there is no document for {quoted(str(name))}. {fix}.")


def _key(part: str) -> str:
    """An upload's name has underscores for spaces, and has lost most other marks."""
    return re.sub(r"[^-\w.]", "", unicodedata.normalize("NFC", part).replace(" ", "_")).casefold()
