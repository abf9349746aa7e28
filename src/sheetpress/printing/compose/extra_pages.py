"""The pages that take whatever text did not fit its slot."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from sheetpress.core.outline import Block, Items, Rule, Section
from sheetpress.printing.compose.fitting import Fitter
from sheetpress.printing.compose.frames import Filled, listed
from sheetpress.printing.document import Flow


class _Owner(NamedTuple):
    name: str
    stamp: str
    footer: str
    folder: str
    place: str  # on a page that several share, which tells namesakes apart


def extra_pages(sides: Iterable[Filled], texts: Fitter) -> Iterator[Flow]:
    """A flow for each owner of text that spilled from these sides."""
    spills: dict[_Owner, dict[Section, None]] = defaultdict(dict)
    for side in sides:
        for owner, section in _spills(side, texts):
            spills[owner][section] = None
    for owner, sections in spills.items():
        yield Flow("shared/extra.html.j2", {**owner._asdict(), "sections": sections}, owner.folder)


def _spills(
    filled: Filled, texts: Fitter, folder: str = "shared", place: str = ""
) -> Iterator[tuple[_Owner, Section]]:
    frame, fills = filled.frame, filled.fills
    folder = frame.key.folder if folder == "shared" else folder
    name, stamp, footer = (str(fills.get(key, "")) for key in ("owner", "stamp", "footer"))
    credit = str(fills.get("credit", footer))  # without the flip edge, which only a back states
    for slot in frame.texts:
        text = str(fills.get(slot.declared.name, ""))
        if (setting := texts.get((slot, text))) and setting.spilled:
            label = slot.declared.label
            block: Block = Rule("", text)
            whole, _, number = slot.declared.name.partition("/")
            if whole in frame.lists:
                count, label = frame.lists[whole]
                block = Items(listed(fills, whole)[count - 1 :] if int(number) == count else (text,))
            yield _Owner(name, stamp, credit, folder, place), Section(label, (block,))
    for slot, inner in filled.inner.items():
        same_owner = inner.fills.get("owner") == fills.get("owner")
        yield from _spills(inner, texts, folder, place if same_owner else slot.declared.name)
