"""A frozen encoder in training: each text is encoded once, ahead of the first step."""

import zlib
from collections.abc import Sequence
from functools import lru_cache

from fieldwise.layout.embedding_cache import EmbeddingCache
from fieldwise.nn.encoder import Encoder
from fieldwise.progress import progress

MEMORY_BYTES = 3 << 29


def freeze(encoder: Encoder) -> None:
    encoder.freeze(EmbeddingCache(MEMORY_BYTES))


def encode_ahead(encoder: Encoder, batches: Sequence[list[str]], precision: str) -> None:
    """Large batches are faster than a step's. Call it once the encoder has its final weights."""
    if encoder.cache is None:
        return
    checksums = (zlib.crc32(weight.cpu().numpy().data) for weight in encoder.parameters())
    memory = _memory_for(encoder.transformer.device, precision, repr(encoder.config), *checksums)
    encoder.cache = memory
    for texts in progress(batches, "Encoding"):
        if memory.free > MEMORY_BYTES // 10:
            encoder(texts)


@lru_cache(maxsize=1)
def _memory_for(*fingerprint: object) -> EmbeddingCache:
    """Runs in one process, such as a sweep's, share what the same frozen encoder has encoded."""
    return EmbeddingCache(MEMORY_BYTES)
