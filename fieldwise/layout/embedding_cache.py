"""A bounded cache of encoded texts."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Iterable
from typing import Any

ENTRY_BYTES = 300  # about what the key, the array's header and the bookkeeping take

# One for all caches, so that a network that holds one can still be copied.
_LOCK = threading.Lock()


class EmbeddingCache:
    """The states, arrays or tensors, of the texts used most recently, up to a size in bytes."""

    def __init__(self, size: int) -> None:
        self.free = size
        self.states: OrderedDict[str, Any] = OrderedDict()

    def lookup(
        self, texts: Iterable[str], encode: Callable[[list[str]], dict[str, Any]]
    ) -> dict[str, Any]:
        """The states of `texts`. `encode` gives those of new ones, each in storage of its own."""
        distinct = dict.fromkeys(texts)
        with _LOCK:
            known = {text: self.states[text] for text in distinct if text in self.states}
            for text in known:
                self.states.move_to_end(text)
        if new := [text for text in distinct if text not in known]:
            encoded = encode(new)
            self._keep(encoded)
            known |= encoded
        return known

    def _keep(self, encoded: dict[str, Any]) -> None:
        with _LOCK:
            for text, states in encoded.items():
                if self.states.setdefault(text, states) is states:  # else another thread's
                    self.free -= states.nbytes + ENTRY_BYTES
            while self.free < 0:
                self.free += self.states.popitem(last=False)[1].nbytes + ENTRY_BYTES
