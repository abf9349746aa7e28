"""Making downloads. A long one gets a process of its own, so that previews go on and it can be stopped."""

import multiprocessing
import secrets
import signal
import tempfile
import threading
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import NamedTuple

from sheetpress.core.errors import SheetpressError
from sheetpress.printing.document import Progress

QUICK = 30  # characters, or pieces of an event
MOST_RUNNING = 4
MOST_KEPT = 16


class Download(NamedTuple):
    """A file that is ready for the browser to fetch."""

    name: str
    data: bytes
    about: Mapping[str, object] = {}  # more for the page to know


Work = Callable[[Progress], Download]


@dataclass
class Job:
    """The making of one download: its progress in steps, and then its outcome."""

    total: int
    done: int = 0
    outcome: Download | SheetpressError | None = None
    process: BaseProcess | None = None

    def spawn(self, work: Work) -> None:
        # A fork would inherit locks that other threads hold.
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe(duplex=False)
        scratch = tempfile.TemporaryDirectory(prefix="sheetpress-")
        with theirs:
            self.process = context.Process(target=_run, args=(work, theirs, scratch.name), daemon=True)
            self.process.start()
        threading.Thread(target=self._follow, args=(self.process, ours, scratch), daemon=True).start()

    def _follow(self, process: BaseProcess, pipe: Connection, scratch: AbstractContextManager[str]) -> None:
        """Count the process's steps until it says how it ended."""
        with scratch, pipe:
            try:
                while isinstance(news := pipe.recv(), int):
                    self.done += news
            except (EOFError, OSError):
                news = SheetpressError("The printing stopped before its end. The terminal may say why.")
            self.outcome = news
            process.join()


class Jobs:
    """The latest jobs, each under a key that only the tab that began it knows."""

    def __init__(self) -> None:
        self._jobs: dict[str, Job] = {}
        self._lock = threading.Lock()

    def get(self, key: str) -> Job | None:
        return self._jobs.get(key)

    def start(self, work: Work, total: int) -> str:
        key, job = secrets.token_urlsafe(), Job(total)
        if total <= QUICK:
            job.outcome = work(lambda _: None)
        with self._lock:
            ended = [old for old, one in self._jobs.items() if one.outcome is not None]
            if job.outcome is None:
                if len(self._jobs) - len(ended) >= MOST_RUNNING:
                    raise SheetpressError(f"{MOST_RUNNING} long runs are printing. Wait for one, or stop it.")
                job.spawn(work)
            for old in ended[:-MOST_KEPT]:
                del self._jobs[old]
            self._jobs[key] = job
        return key

    def stop(self, key: str) -> None:
        with self._lock:
            job = self._jobs.pop(key, None)
        if job and job.process:
            job.process.terminate()


def _run(work: Work, pipe: Connection, scratch: str) -> None:
    # Ctrl-C reaches every process of the terminal. The server ends this one as it goes.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    tempfile.tempdir = scratch  # WeasyPrint keeps copies of the fonts there
    try:
        pipe.send(work(pipe.send))
    except SheetpressError as error:
        pipe.send(SheetpressError(*error.problems))
