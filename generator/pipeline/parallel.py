"""Spreads work over the machine's cores."""

import atexit
import gc
import os
import signal
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Executor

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
    with process_pool(workers) as pool:
        yield from pool.map(function, work)


@contextmanager
def process_pool(
    workers: int, prepare: Callable[..., None] | None = None, arguments: tuple[Any, ...] = ()
) -> Iterator["Executor"]:
    """Its processes start at once, and each calls `prepare`."""
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    # Spawned everywhere, as Windows and macOS must, so that what works here works there.
    pool = ProcessPoolExecutor(workers, get_context("spawn"), _start_worker, (gc.get_threshold(), prepare, arguments))
    try:
        for _ in range(workers):
            pool.submit(int)
        yield pool
    finally:
        pool.shutdown(wait=prepare is None, cancel_futures=True)


def _start_worker(
    threshold: tuple[int, int, int], prepare: Callable[..., None] | None, arguments: tuple[Any, ...]
) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the caller's: a worker finishes what it has begun
    gc.set_threshold(*threshold)
    atexit.register(gc.freeze)  # or Python would look through all its objects on its way out
    if prepare:
        prepare(*arguments)
