"""What a review page costs to write, to open and to work on. Needs Chromium on PATH."""

import shutil
import tempfile
import time
from argparse import ArgumentParser
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, sync_playwright

from benchmarks.commands import FIELDWISE, measure
from fieldwise.tables import table

_PRESSES = 20
_PAINTED = """async () => {
  await new Promise(requestAnimationFrame);
  await Promise.allSettled([...document.images].map((image) => image.decode()));
}"""


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path)
    parser.add_argument("data", type=Path)
    parser.add_argument("--documents", type=int, default=200)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name, sync_playwright() as driver:
        folder = Path(name)
        for path in sorted(options.data.glob("*.pdf"))[: options.documents]:
            shutil.copy(path, folder)
        output, model = folder / "review.html", options.model.resolve()
        cost = measure(
            *FIELDWISE, "review", ".", "--model", model, "--output", output, folder=folder
        )
        rows = [("Writing it", 1000 * cost.seconds, 1000 * cost.cpu_seconds)]
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
        rows += _in_browser(browser.new_page(viewport={"width": 1440, "height": 900}), output)
        pictures = output.read_bytes().count(b'id="picture-')
        print(f"{pictures} pictures, {output.stat().st_size / 1e6:.0f} MB")
    print(table(("Step", "ms", "CPU ms"), rows))


def _in_browser(page: Page, output: Path) -> list[tuple[str, float, float]]:
    """Times run until the pictures are decoded. The CPU time is that of the page's main thread."""
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def cpu_seconds() -> float:
        metrics = session.send("Performance.getMetrics")["metrics"]
        return next(metric["value"] for metric in metrics if metric["name"] == "ThreadTime")

    def timed(name: str, act: Callable[[], object], times: int) -> tuple[str, float, float]:
        costs = []
        for _ in range(times):
            before, started = cpu_seconds(), time.perf_counter()
            act()
            page.evaluate(_PAINTED)
            costs.append((time.perf_counter() - started, cpu_seconds() - before))
        seconds, cpu = map(median, zip(*costs, strict=True))
        return name, 1000 * seconds, 1000 * cpu

    page.goto(output.as_uri())  # The clock belongs to a process, which the first visit starts.
    rows = [timed("Opening it", page.reload, 3)]
    for name, key in ("Accepting a value", "Enter"), ("The next document", "ArrowRight"):
        rows.append(timed(name, partial(page.keyboard.press, key), _PRESSES))
    page.keyboard.press("e")
    return [*rows, timed("Typing a character", partial(page.keyboard.press, "1"), 3)]


if __name__ == "__main__":
    main()
