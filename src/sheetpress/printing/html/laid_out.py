"""What WeasyPrint is asked to lay out, and what it gives back. These are plain data, and need no library."""

from collections.abc import Hashable, Mapping
from typing import NamedTuple

from sheetpress.printing.html.slots import Slot, Style
from sheetpress.printing.pdf.content import Content


class FrameKey(NamedTuple):
    """A template with its frame, at a size. Panels that have one key are laid out once."""

    template: str
    frame: Hashable
    width: float
    height: float

    @property
    def folder(self) -> str:
        """The folder whose style sheet applies. A shared template takes the one that its frame names."""
        return str(getattr(self.frame, "folder", self.template.partition("/")[0]))


class LaidOutFrame:
    """A template as it prints with its slots empty, and where those slots are."""

    def __init__(self, slots: list[Slot], lists: Mapping[str, tuple[int, str]], used_height: float) -> None:
        self.slots = slots  # in the template's order
        self.lists = lists  # each list's count of slots, and its label
        self.used_height = used_height  # of the content that is not absolutely positioned
        self.steps: list[Content | Slot] = []  # its own print and its slots, in drawing order
        self.texts = [slot for slot in slots if slot.kind in ("line", "block")]
        self.panels = [slot for slot in slots if slot.kind == "panel"]
        self.ticks = [slot for slot in slots if slot.kind == "tick"]

    def slot(self, name: str) -> Slot:
        return next(slot for slot in self.slots if slot.name == name)


class Paragraph(NamedTuple):
    """A slot's text at one size. Slots of one width and style share it."""

    text: str
    style: Style
    families: tuple[str, ...]  # as CSS writes them
    size: float
    line_height: float
    width: float
    align: str
