"""Laying out flows, on every core when there are many."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack
from functools import partial
from itertools import chain
from typing import Any
from weakref import WeakKeyDictionary

from sheetpress.core.lists import batched
from sheetpress.printing import process
from sheetpress.printing.document import Flow
from sheetpress.printing.pdf.content import Page

FLOWS_IN_A_TASK = 3
FEWEST_TO_SHARE = 2


class Flows(ExitStack):
    """The pages of each flow, on one paper. Use it in a `with` block, which ends any other processes."""

    def __init__(self, paper: str) -> None:
        super().__init__()
        self._paper = paper
        self._pages: WeakKeyDictionary[Flow, list[Page]] = WeakKeyDictionary()
        self._map: Callable[..., Iterable[Any]] = map

    def __getitem__(self, flow: Flow) -> list[Page]:
        return self._pages[flow]

    def lay_out(self, flows: Iterable[Flow]) -> None:
        new = [flow for flow in dict.fromkeys(flows) if flow not in self._pages]
        for tagged in (False, True):
            if alike := [flow for flow in new if flow.tagged == tagged]:
                self._pages.update(zip(alike, self._lay_out_alike(alike, tagged), strict=True))

    def _lay_out_alike(self, flows: Sequence[Flow], tagged: bool) -> Iterable[list[Page]]:
        from sheetpress.printing.html import typesetting, weasy

        # A worker that is not forked has to import WeasyPrint again, which is worth it only for many flows.
        few = len(flows) < 4 * FLOWS_IN_A_TASK
        if self._map is map and len(flows) >= FEWEST_TO_SHARE and process.may_start_workers(forked=few):
            weasy.prepare()
            self._map = self.enter_context(process.workers()).map
        sources = [typesetting.flow_source(flow, self._paper) for flow in flows]
        tasks = batched(sources, 1 if few and self._map is not map else FLOWS_IN_A_TASK)
        return chain.from_iterable(self._map(partial(typesetting.lay_out_flows, tagged=tagged), tasks))
