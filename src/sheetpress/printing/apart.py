"""A second process for WeasyPrint, so that it starts up and lays out while this one does the rest.

Only the command line asks for it. Everywhere else, `call` is a plain call.
"""

import shutil
import signal
import sys
import tempfile
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing import Pipe, Process
from multiprocessing.connection import Connection
from typing import Any, TypeVar, cast

from sheetpress.core.errors import SheetpressError

A = TypeVar("A")
T = TypeVar("T")

_workers: list[Connection] = []


@contextmanager
def worker() -> Iterator[None]:
    """Within the block, calls go to a worker, unless this process has WeasyPrint already."""
    if "weasyprint" in sys.modules:
        yield
        return
    ours, theirs = Pipe()
    with ours, tempfile.TemporaryDirectory(prefix="sheetpress-") as scratch:
        process = Process(target=_serve, args=(theirs, ours, scratch), daemon=True)
        with theirs:
            process.start()
        _workers.append(ours)
        try:
            yield
        finally:
            _workers.pop()
            process.kill()
            process.join()


def call(function: Callable[..., T], *arguments: object, meanwhile: Iterable[object] = ()) -> T:
    """The function's result. While a worker is at it, `meanwhile` is advanced a step at a time."""
    if not _workers:
        return function(*arguments)
    connection = _workers[-1]
    with _worker_alive():
        connection.send((function, arguments))
    try:
        for _ in meanwhile:
            if connection.poll():
                break
    except Exception:
        with _worker_alive():
            connection.recv()  # or the next call would take this answer for its own
        raise
    with _worker_alive():
        result, error = connection.recv()
    if error:
        raise error
    return cast("T", result)


def share(function: Callable[[A], T], tasks: Sequence[A], done: Callable[[A], object]) -> list[T]:
    """The function's result for each task. If there is a worker, both processes take tasks."""
    waiting, results = deque(enumerate(tasks)), {}

    def take() -> Iterator[None]:
        while waiting:
            index, task = waiting.pop()
            results[index] = function(task)
            done(task)
            yield

    while waiting:
        index, task = waiting.popleft()
        results[index] = call(function, task, meanwhile=take())
        done(task)
    return [results[index] for index in range(len(tasks))]


@contextmanager
def _worker_alive() -> Iterator[None]:
    try:
        yield
    except (EOFError, ConnectionError):
        raise SheetpressError("The process that lays out pages was stopped. Is memory short?") from None


def _serve(connection: Connection, other_end: Connection, scratch: str) -> None:
    # The first process handles Ctrl-C. If it is killed, the pipe closes and this one ends.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    other_end.close()
    tempfile.tempdir = scratch  # WeasyPrint keeps copies of the fonts there
    from sheetpress.printing.html import weasy

    with suppress(SheetpressError, OSError):  # the first call will meet it again, and report it
        weasy.warm_up()
    with suppress(EOFError, ConnectionError):
        while True:
            connection.send(_attempt(*connection.recv()))
    shutil.rmtree(scratch, ignore_errors=True)


def _attempt(function: Callable[..., Any], arguments: tuple[object, ...]) -> tuple[Any, Exception | None]:
    try:
        return function(*arguments), None
    except Exception as error:
        return None, error
