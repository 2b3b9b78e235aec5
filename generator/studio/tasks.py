"""One thread at a time may use the engine and PDFium. Long work runs beside the requests, and gives way to them."""

from collections import deque
from collections.abc import Callable
from threading import Condition, Thread, get_ident
from typing import Generic, TypeVar

from generator.pipeline.job import Progress

Result = TypeVar("Result")


class FairLock:
    """A lock that serves in order of arrival. With an ordinary one, whoever lets go may take it straight back."""

    def __init__(self) -> None:
        self._queue: deque[int] = deque()
        self._moved = Condition()

    def __enter__(self) -> None:
        with self._moved:
            self._queue.append(get_ident())
            self._moved.wait_for(lambda: self._queue[0] == get_ident())

    def __exit__(self, *_: object) -> None:
        with self._moved:
            self._queue.popleft()
            self._moved.notify_all()

    def give_way(self) -> None:
        if len(self._queue) > 1:
            self.__exit__()
            self.__enter__()


ENGINE = FairLock()


class _Cancelled(Exception):
    pass


class Pending(Exception):
    """The answer is not ready. Ask again."""

    def __init__(self, stage: str, done: int, total: int) -> None:
        self.stage, self.done, self.total = stage, done, total


class Task(Generic[Result]):
    def __init__(self, work: Callable[[Progress], Result], stamp: str = "") -> None:
        """`stamp` says which version of the files it works on."""
        self.stamp = stamp
        self._step, self._cancelled = ("Reading the game", 0, 0), False
        self._results: list[Result] = []
        self._failure: Exception | None = None
        self._thread = Thread(target=self._run, args=(work,), daemon=True)
        self._thread.start()

    def result(self) -> Result:
        """Raises what the work raised, or `Pending`."""
        if self._failure:
            raise self._failure
        if not self._results:
            raise Pending(*self._step)
        return self._results[0]

    def cancel(self) -> None:
        self._cancelled = True

    def join(self) -> None:
        self._thread.join()

    def _run(self, work: Callable[[Progress], Result]) -> None:
        with ENGINE:
            try:
                self._advance(*self._step)
                self._results.append(work(self._advance))
            except Exception as failure:
                self._failure = failure

    def _advance(self, stage: str, done: int, total: int) -> None:
        self._step = stage, done, total
        ENGINE.give_way()
        if self._cancelled:
            raise _Cancelled
