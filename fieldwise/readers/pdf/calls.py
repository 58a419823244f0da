"""PDFium's functions, called many at a time.

Most of the time of reading is spent here, so no Python code runs between two calls.
"""

import ctypes
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import islice
from typing import Any

import numpy as np

_SLOTS, _SLOT_BYTES = 4096, 32

# Where PDFium writes its answers. Only one thread at a time is ever inside of PDFium.
_answers = (ctypes.c_char * (_SLOTS * _SLOT_BYTES))()
_bytes = np.frombuffer(memoryview(_answers), np.uint8).reshape(_SLOTS, -1)


class Handle(ctypes.c_void_p):
    """As a result, ctypes leaves this a pointer, which can be passed on at no cost."""


def pointers(addresses: Iterable[int]) -> Iterator[Any]:
    """As arguments. Where there are many, this is quicker than a `Handle` for each."""
    return map(ctypes.c_void_p.from_param, addresses)


def unchecked(function: Any, result: Any = ctypes.c_int) -> Any:
    """The same C function without argument checks or a release of the GIL, which cost more."""
    return ctypes.PYFUNCTYPE(result)(ctypes.cast(function, ctypes.c_void_p).value or 0)


def written(function: Any, kind: Any, offsets: list[int], count: int, *columns: Iterable) -> Any:
    """What `function` writes through pointers to those byte offsets: a row for each of `count`
    calls, whose first arguments are in `columns`. A call that fails leaves zeros."""
    slots = _bytes.view(kind)
    rows = np.empty((count, slots.shape[1]), kind)
    first, *others = map(iter, columns)
    for start in range(0, count, _SLOTS):
        some = rows[start : start + _SLOTS]
        slots[: len(some)] = 0
        deque(map(function, islice(first, len(some)), *others, *map(_slots, offsets)), maxlen=0)
        some[:] = slots[: len(some)]
    return rows


def string(getter: Callable[..., int], *arguments: Any) -> str:
    """The answer of a function that fills a buffer with UTF-16, and returns its length."""
    size = getter(*arguments, None, 0)
    buffer = (ctypes.c_ushort * (size // 2))()
    getter(*arguments, buffer, size)
    return bytes(buffer)[:-2].decode("utf-16-le", errors="ignore")


@cache
def _slots(offset: int) -> list[Any]:
    return [ctypes.byref(_answers, slot * _SLOT_BYTES + offset) for slot in range(_SLOTS)]
