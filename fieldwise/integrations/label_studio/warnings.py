"""What an import leaves out or changes. Nothing goes without a word."""

from fieldwise.progress import log

NAMED = 10  # tasks in one remark


class Remarks:
    """`failed` tells whether a label was lost that the user can still save."""

    def __init__(self) -> None:
        self.failed = False
        self._common: dict[str, dict[str, None]] = {}

    def changed(self, task: str, message: str) -> None:
        log.warning("Task %s: %s", task, message)

    def lost(self, task: str, message: str) -> None:
        log.error("Task %s: %s", task, message)
        self.failed = True

    def common(self, cause: str, task: str) -> None:
        """For what may hold for thousands of tasks. `flush` gives one line a cause."""
        self._common.setdefault(cause, {})[task] = None

    def flush(self) -> None:
        for cause, tasks in self._common.items():
            more = f" and {len(tasks) - NAMED:,} more" * (len(tasks) > NAMED)
            names = ", ".join(list(tasks)[:NAMED])
            log.warning("%s: task%s %s%s.", cause, "s" * (len(tasks) > 1), names, more)
        self._common.clear()
