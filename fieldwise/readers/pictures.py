"""Pictures of a document's pages, for people to look at."""

import base64
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from typing import Literal

from fieldwise.errors import DocumentError
from fieldwise.readers.files import is_json
from fieldwise.readers.pool import ReaderPool
from fieldwise.readers.steps import Step
from fieldwise.workers.pool import Job

_RUN = 4  # Pages a step.


class Renderer(ReaderPool):
    """Reader processes that also draw pages."""

    def render(
        self,
        path: Path,
        indices: Iterable[int],
        password: str | None = None,
        kind: Literal["webp", "png"] = "webp",
    ) -> list[bytes]:
        """An image file for each of the pages, which count from 0. Raises `DocumentError`.

        A picture shows the whole page as a viewer does, so a bbox falls on it at the same shares
        of the page's width and height.
        """
        if is_json(path):
            raise DocumentError("A JSON document has no picture. Give the file it was made from.")
        steps: list[Step] = []
        for index in indices:
            if steps and steps[-1].stop == index and index - steps[-1].start < _RUN:
                steps[-1] = steps[-1]._replace(stop=index + 1)
            else:
                file = str(path.absolute())
                steps.append(Step(file, "pdfium", password, index, index + 1, picture=kind))
        with closing(self.run(Job(), steps)) as parts:
            return [base64.b64decode(picture) for part in parts for picture in part.pictures]
