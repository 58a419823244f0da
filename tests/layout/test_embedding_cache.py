import numpy as np

from fieldwise.layout.embedding_cache import ENTRY_BYTES, EmbeddingCache


def test_the_memory_forgets_what_was_used_longest_ago():
    cache, asked = EmbeddingCache(2 * (8 + ENTRY_BYTES)), []

    def encode(texts):
        asked.extend(texts)
        return {text: np.ones(1) for text in texts}

    for texts in "aba", "a", "c", "abc":
        assert cache.lookup(texts, encode).keys() == set(texts)
    assert asked == list("abcb")


def test_a_text_that_another_thread_kept_meanwhile_counts_once():
    cache = EmbeddingCache(1000)

    def overtaken(texts):
        cache.lookup(texts, lambda _: {"a": np.ones(1)})
        return {"a": np.ones(1)}

    cache.lookup("a", overtaken)
    assert cache.free == 1000 - 8 - ENTRY_BYTES
