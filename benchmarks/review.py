"""What a review page costs to write, to open and to work on. Needs Chromium on PATH."""

import shutil
import tempfile
import time
from argparse import ArgumentParser
from collections.abc import Callable
from functools import partial
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from benchmarks.commands import FIELDWISE, measure
from fieldwise.markdown import table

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
        rows += _in_browser(browser, output)
        pictures = output.read_bytes().count(b'id="picture-')
        print(f"{pictures} pictures, {output.stat().st_size / 1e6:.0f} MB")
    print(table(("Step", "ms", "CPU ms"), rows))


def _in_browser(browser: Browser, output: Path) -> list[tuple[str, float, float]]:
    """Means, until the pictures are decoded. CPU time is that of all the browser's processes."""
    page = browser.new_page(viewport={"width": 1440, "height": 900})
    session = browser.new_browser_cdp_session()

    def cpu_seconds() -> dict[int, float]:
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        return {process["id"]: process["cpuTime"] for process in processes}

    def timed(name: str, act: Callable[[], object], times: int) -> tuple[str, float, float]:
        before, started = cpu_seconds(), time.perf_counter()
        for _ in range(times):
            act()
            page.evaluate(_PAINTED)
        seconds = time.perf_counter() - started
        cpu = sum(spent - before.get(process, 0) for process, spent in cpu_seconds().items())
        return name, 1000 * seconds / times, 1000 * cpu / times

    def show() -> None:
        page.goto(output.as_uri(), wait_until="commit")
        page.wait_for_selector(".sheet img")

    rows = [
        timed("Opening it, up to the first page", show, 1),
        timed("Loading the rest", partial(page.wait_for_load_state, timeout=0), 1),
    ]
    for name, key in ("Accepting a value", "Enter"), ("The next document", "ArrowRight"):
        rows.append(timed(name, partial(page.keyboard.press, key), _PRESSES))
    page.keyboard.press("e")
    return [*rows, timed("Typing a character", partial(page.keyboard.press, "1"), 3)]


if __name__ == "__main__":
    main()
