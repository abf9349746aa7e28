"""Laying out flows, on every core when there are many."""

import os
import signal
import threading
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from functools import partial
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from sheetpress.core.assets import GAME_ASSETS, Assets
from sheetpress.core.errors import SheetpressError
from sheetpress.core.signals import STOP_SIGNALS, stops_put_off
from sheetpress.printing import process
from sheetpress.printing.document import Flow
from sheetpress.printing.pdf.content import Page

if TYPE_CHECKING:
    from concurrent.futures import Executor

FLOWS_IN_A_TASK = 3
FEWEST_TO_SHARE = 6  # fewer flows than this are done before another process would be of use
MOST_WORKERS = 6


class Flows(ExitStack):
    """The pages of each flow, on one paper. Use it in a `with` block, which ends any other processes."""

    def __init__(self, paper: str) -> None:
        super().__init__()
        self._paper = paper
        self._pages: WeakKeyDictionary[Flow, list[Page]] = WeakKeyDictionary()
        self._pool: Executor | None = None

    def __getitem__(self, flow: Flow) -> list[Page]:
        return self._pages[flow]

    def lay_out(self, flows: Iterable[Flow]) -> None:
        new = [flow for flow in dict.fromkeys(flows) if flow not in self._pages]
        for tagged in (False, True):
            if alike := [flow for flow in new if flow.tagged == tagged]:
                self._pages.update(zip(alike, self._lay_out_alike(alike, tagged), strict=True))

    def _lay_out_alike(self, flows: Sequence[Flow], tagged: bool) -> list[list[Page]]:
        from concurrent.futures import BrokenExecutor

        from sheetpress.printing.html import templates, typesetting, weasy

        sources = [
            (
                templates.fill(one.template, paper=self._paper, even=one.even, **one.context),
                one.folder,
                one.even,
            )
            for one in flows
        ]
        tasks = [sources[start : start + FLOWS_IN_A_TASK] for start in range(0, len(flows), FLOWS_IN_A_TASK)]
        if not self._pool and process.is_ours and len(flows) >= FEWEST_TO_SHARE and (os.cpu_count() or 1) > 1:
            weasy.load()  # once, for workers that are forked
            self._pool = self._start_pool()
        run = self._pool.map if self._pool else map
        try:
            return [
                pages
                for task in run(partial(typesetting.lay_out_flows, tagged=tagged), tasks)
                for pages in task
            ]
        except BrokenExecutor:
            raise SheetpressError("A process that lays out pages was stopped. Is memory short?") from None

    def _start_pool(self) -> "Executor":
        from concurrent.futures import ProcessPoolExecutor
        from tempfile import TemporaryDirectory

        scratch = self.enter_context(TemporaryDirectory(prefix="sheetpress-", ignore_cleanup_errors=True))
        workers = min(os.cpu_count() or 1, MOST_WORKERS)
        pool = ProcessPoolExecutor(workers, initializer=_start_worker, initargs=(GAME_ASSETS, scratch))
        self.callback(pool.shutdown, cancel_futures=True)
        with stops_put_off():  # a signal that came during a fork would be lost
            pool.submit(int)  # which starts the workers
        return pool


def _start_worker(assets: dict[str, Assets], scratch: str) -> None:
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
    process.is_ours = True
    GAME_ASSETS.update(assets)
