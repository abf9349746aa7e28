"""What printing may assume about the process that it runs in, and other processes to share work with."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, TypeVar

from sheetpress.core.errors import SheetpressError
from sheetpress.core.signals import STOP_SIGNALS, stops_put_off

if TYPE_CHECKING:
    from concurrent.futures import Future

R = TypeVar("R")

MOST_WORKERS = 4

# Pango and the laid-out frames serve one thread at a time.
LOCK = threading.RLock()

# The command line sets this. Only then may printing start other processes, or speed up WeasyPrint's import
# in a way that another program's threads could notice.
is_ours = False

# Workers inherit their jobs and are told only a number, because games cannot be pickled.
_jobs: list[Callable[[], Any]] = []


def may_start_workers() -> bool:
    """Tell whether there is a core to spare. Workers are forked, which only Linux does safely.

    A thread of the web server may not fork, because another could be holding a lock.
    """
    is_main_thread = threading.current_thread() is threading.main_thread()
    return is_ours and is_main_thread and (os.cpu_count() or 1) > 1 and sys.platform == "linux"


@contextmanager
def workers(jobs: Sequence[Callable[[], R]]) -> Iterator[Callable[[Callable[[], R]], "Future[R]"]]:
    """Fork a process for each core, and give a function that starts any one of the jobs there."""
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
    from multiprocessing import get_context
    from tempfile import TemporaryDirectory

    _jobs[:] = jobs
    with TemporaryDirectory(prefix="sheetpress-", ignore_cleanup_errors=True) as scratch:
        count = min(os.cpu_count() or 1, MOST_WORKERS, len(jobs))
        pool = ProcessPoolExecutor(count, get_context("fork"), _start_worker, (scratch,))
        try:
            with stops_put_off():  # a signal that came during a fork would be lost
                pool.submit(int)  # which starts the workers
            yield lambda job: pool.submit(_do, jobs.index(job))
        except BrokenExecutor:
            raise SheetpressError("A process that makes pages was stopped. Is memory short?") from None
        finally:
            pool.shutdown(cancel_futures=True)


def _do(number: int) -> Any:
    return _jobs[number]()


def _start_worker(scratch: str) -> None:
    import multiprocessing
    import tempfile

    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    for stop in STOP_SIGNALS:
        # The first process handles Ctrl-C.
        signal.signal(stop, signal.SIG_IGN if stop == signal.SIGINT else signal.SIG_DFL)
    threading.Thread(target=end_with_parent, daemon=True).start()
    tempfile.tempdir = scratch  # WeasyPrint keeps copies of the fonts there
