"""Breaking a chapter into small pages, in the largest type that fits them."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from typing import cast

from sheetpress.core.zine.blocks import Block, Chapter, NewPage
from sheetpress.core.zine.look import LABEL
from sheetpress.printing.zine.flowables import Elastic, Stack
from sheetpress.printing.zine.paragraphs import prose
from sheetpress.printing.zine.typesetting import LOOSEN, Typesetter

Story = list[Elastic]  # Platypus's word for flowables in their order

_HOPELESS = 3  # with this many pages too many, only the tightest typesetter is worth trying


@dataclass(frozen=True, eq=False)
class PageFormat:
    """A page's size and margins, and its typesetters from the roomiest to the tightest."""

    size: tuple[float, float]
    side: float
    top: float
    foot: float
    folio: float  # what a page's number takes from its height
    typesetters: tuple[Typesetter, ...]

    @property
    def width(self) -> float:
        return self.size[0] - 2 * self.side

    def height(self, *, numbered: bool = True) -> float:
        return self.size[1] - self.top - self.foot - (self.folio if numbered else 0)

    def set(self, blocks: Iterable[Block]) -> Story:
        return self.typesetters[0].set(blocks, self.width)

    def paginate(self, chapter: Chapter, *, numbered: bool = True) -> list[Story]:
        """Break a chapter into pages, in the largest type that takes no more of them than it must."""
        tried: list[list[Story]] = []
        for setter in self.typesetters:
            if tried and len(tried[-1]) > chapter.pages + _HOPELESS and setter is not self.typesetters[-1]:
                continue
            kept = (block for block in chapter.blocks if not (setter.tight and isinstance(block, NewPage)))
            tried.append(pages := [])
            for _, blocks in groupby(kept, key=lambda block: isinstance(block, NewPage)):
                story = setter.set(blocks, self.width)
                while story:
                    page, story = fill_page(story, self.height(numbered=numbered))
                    pages.append(page)
            if len(pages) <= chapter.pages:
                break
        return min(tried, key=len)


def fill_page(story: Story, height: float) -> tuple[Story, Story]:
    """Return as much of the story as fits the height, and the rest.

    Platypus's frames draw as they fill, but we try several sizes of type and then stretch what fits.
    """
    room = height + story[0].spaceBefore + 1e-6
    for count, flowable in enumerate(story):  # noqa: B007
        room -= flowable.spaceBefore
        if flowable.least > max(room, 0):
            break
        room -= flowable.least
    else:
        return story, []
    before, after = story[:count], story[count + 1 :]
    if halves := cast(Story, flowable.split(flowable.width, room)):
        return [*before, halves[0]], [halves[1], *after]
    if flowable.least > height and flowable.parts:
        # No page could hold it whole, so its parts go one below another.
        return fill_page([*before, *flowable.parts, *after], height)
    end = next((end for end in range(count, 0, -1) if not story[end - 1].keepWithNext), max(1, count))
    return story[:end], story[end:]


class ZinePage(Elastic):
    """Draws one small page, with its number (unless 0) at the outer corner and `running` at the inner."""

    def __init__(self, format: PageFormat, story: Story, number: int = 0, running: str = "") -> None:
        super().__init__(*format.size)
        self.format, self.number, self.running = format, number, running
        self.content = Stack(story, format.width, LOOSEN)

    def paint(self) -> None:
        format, number = self.format, self.number
        height = format.height(numbered=bool(number))
        self.content.place(self.canv, format.side, self.height - format.top, height)
        if number:
            outer, inner = ("right", "left") if number % 2 else ("left", "right")
            folio = prose(str(number), LABEL.styled("bold"), format.width, align=outer)
            for words in folio + prose(self.running, LABEL, format.width, align=inner):
                words.place(self.canv, format.side, format.foot + words.least)
