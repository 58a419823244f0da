"""The exported encoder: texts in, the states that `TaggerNetwork.score` takes out."""

from collections.abc import Iterable
from itertools import pairwise

import numpy as np

from fieldwise.layout.arrays import Floats, starts_of
from fieldwise.layout.embedding_cache import EmbeddingCache
from fieldwise.layout.inputs import by_name
from fieldwise.layout.packing import CPU_POSITIONS, Pack, packs
from fieldwise.layout.subwords import Bags, Rows, Subwords
from fieldwise.model_io.onnx.session import Session
from fieldwise.workers.parallel import CORES, in_threads

CACHE_BYTES = 48 << 20  # for 128 numbers a state; a few hundred files fill it


class OnnxEncoder:
    """longest: subwords in a row. width: of a state. starts: whether start marks' are needed."""

    def __init__(
        self, session: Session, subwords: Subwords, longest: int, width: int, starts: bool
    ) -> None:
        self._session, self._subwords = session, subwords
        self._longest, self._starts = longest, starts
        self._cache = EmbeddingCache(CACHE_BYTES * min(max(width // 128, 1), 4))

    def states(self, texts: Iterable[str]) -> dict[str, Floats]:
        """For each text (1 + tokens, width), as from `nn.encoder.Encoder` and then narrowed."""
        return self._cache.lookup(texts, self._encode)

    def _encode(self, texts: list[str]) -> dict[str, Floats]:
        rows, bags = self._subwords.arrange(texts, self._longest, self._starts)
        return _pooled(texts, self._run(rows), bags)

    def _run(self, rows: Rows) -> Floats:
        """(wanted positions, width)."""
        packed = packs(rows, self._longest, CPU_POSITIONS)
        return np.concatenate(list(in_threads(self._run_pack, packed, CORES)))

    def _run_pack(self, pack: Pack) -> Floats:
        count = len(pack.wanted)
        if count < 2:  # A product with a single row has its own routine, which rounds otherwise.
            pack = pack._replace(wanted=np.append(pack.wanted, [0, 0]))
        return self._session.run(by_name(pack))[0][:count]


def _pooled(texts: list[str], states: Floats, bags: Bags) -> dict[str, Floats]:
    """The mean of each bag, text by text. An empty one gives zeros."""
    sums = np.zeros((len(bags.sizes), states.shape[1]), np.float32)
    starts, unfinished = starts_of(bags.sizes), np.flatnonzero(bags.sizes)
    for step in range(bags.sizes.max()):
        sums[unfinished] += states[bags.members[starts[unfinished] + step]]
        unfinished = unfinished[bags.sizes[unfinished] > step + 1]
    sums /= np.maximum(bags.sizes, 1, dtype=np.float32)[:, None]
    bounds = pairwise([0, *bags.counts.cumsum().tolist()])
    return {text: sums[start:end].copy() for text, (start, end) in zip(texts, bounds, strict=True)}
