"""The pages that take whatever text did not fit its slot."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from sheetpress.core.outline import Block, Items, Rule, Section
from sheetpress.printing.compose.frames import FilledPanel
from sheetpress.printing.compose.text import Fitter
from sheetpress.printing.document import Flow


class _Owner(NamedTuple):
    name: str
    stamp: str
    footer: str
    folder: str
    place: str  # on a page that several share, which tells namesakes apart


def extra_pages(sides: Iterable[FilledPanel], texts: Fitter) -> Iterator[Flow]:
    """Give a flow for each owner of text that spilled from these sides."""
    spills: dict[_Owner, dict[Section, None]] = defaultdict(dict)
    for side in sides:
        for owner, section in _spills(side, texts):
            spills[owner][section] = None
    for owner, sections in spills.items():
        yield Flow("shared/extra.html.j2", {**owner._asdict(), "sections": sections}, owner.folder)


def _spills(
    panel: FilledPanel, texts: Fitter, folder: str = "shared", place: str = ""
) -> Iterator[tuple[_Owner, Section]]:
    frame, fills = panel.frame, panel.fills
    folder = panel.key.folder if folder == "shared" else folder
    name, stamp, footer = (str(fills.get(key, "")) for key in ("owner", "stamp", "footer"))
    credit = str(fills.get("credit", footer))  # without the flip edge, which only a back states
    for slot in frame.texts:
        text = panel.text(slot)
        if text and texts[slot, text].spilled:
            label = slot.label
            block: Block = Rule("", text)
            whole, _, number = slot.name.partition("/")
            if whole in frame.lists:
                count, label = frame.lists[whole]
                block = Items(panel.items(whole)[count - 1 :] if int(number) == count else (text,))
            yield _Owner(name, stamp, credit, folder, place), Section(label, (block,))
    for slot, inner in panel.inner.items():
        same_owner = inner.fills.get("owner") == fills.get("owner")
        yield from _spills(inner, texts, folder, place if same_owner else slot.name)
