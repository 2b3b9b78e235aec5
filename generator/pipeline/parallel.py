"""Spreads work over the machine's cores."""

import gc
import os
import signal
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

_MOST_WORKERS = 61  # Windows can wait on no more


def cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)  # a container may have fewer than the machine
    return min(len(usable(0)) if usable else os.cpu_count() or 1, _MOST_WORKERS)


def in_parallel(function: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
    """Yields the results in the order of the items. The function, the items and the results must all pickle."""
    work = list(items)
    if (workers := min(cores(), len(work))) < 2:
        yield from map(function, work)
        return
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    # Spawned everywhere, as Windows and macOS must, so that what works here works there.
    pool = ProcessPoolExecutor(workers, get_context("spawn"), _start_worker, (gc.get_threshold(),))
    try:
        yield from pool.map(function, work)
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(threshold: tuple[int, int, int]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the caller's: a worker finishes what it has begun
    gc.set_threshold(*threshold)
