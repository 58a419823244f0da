import threading
from itertools import count, islice

import pytest

from fieldwise.workers.parallel import AHEAD, in_threads


def test_results_keep_their_order_when_a_later_item_ends_first():
    second_done = threading.Event()

    def work(item):
        assert second_done.wait(60) if item == 0 else not second_done.set()
        return item

    assert list(in_threads(work, range(20), 2)) == list(range(20))


def test_an_endless_input_is_read_a_bounded_way_ahead_and_closing_ends_the_threads():
    before, items = set(threading.enumerate()), count()
    results = in_threads(str, items, 3)
    assert list(islice(results, 2)) == ["0", "1"]
    results.close()
    assert next(items) <= 2 + 3 * AHEAD
    assert set(threading.enumerate()) <= before


def test_an_error_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        list(in_threads(lambda item: 1 / item, [1, 0, 2], 2))
