"""What the contest's Python 3.14 has, for a Python that lacks it."""

import heapq
import itertools
import math
import operator
import sys
import typing
from types import ModuleType
from typing import Any, Iterable, Iterator

from zugzwang_depth import mend_recursion_limit


def heappush_max(heap: list[Any], item: Any) -> None:
    heap.append(item)
    vars(heapq)["_siftdown_max"](heap, 0, len(heap) - 1)


def heappushpop_max(heap: list[Any], item: Any) -> Any:
    return vars(heapq)["heapreplace_max"](heap, item) if heap and item < heap[0] else item


def batched(items: Iterable[Any], n: int, *, strict: bool = False) -> Iterator[tuple[Any, ...]]:
    if n < 1:
        raise ValueError("n must be at least one")
    rest = iter(items)
    while batch := tuple(itertools.islice(rest, n)):
        if strict and len(batch) < n:
            raise ValueError("batched(): incomplete batch")
        yield batch


def sumprod(left: Iterable[Any], right: Iterable[Any]) -> Any:
    return sum(one * other for one, other in zip(left, right, strict=True))


def supply(module: ModuleType, **functions: Any) -> None:
    for name, function in functions.items():
        if not hasattr(module, name):
            setattr(module, name, function)
            getattr(module, "__all__", []).append(name)


def supply_names() -> None:
    # Before 3.14 heapq has these three under private names.
    for name in ("heapify_max", "heappop_max", "heapreplace_max"):
        supply(heapq, **{name: getattr(heapq, "_" + name, None)})
    supply(heapq, heappush_max=heappush_max, heappushpop_max=heappushpop_max)
    supply(itertools, batched=batched)
    supply(math, sumprod=sumprod)
    supply(operator, is_none=lambda item: item is None, is_not_none=lambda item: item is not None)
    supply(typing, override=lambda method: method)


def allow_recursion(depth: int) -> None:
    mend_recursion_limit()
    sys.setrecursionlimit(depth)
