"""Small pages: their margins, their numbers, and the type size at which a chapter fits them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from sheetpress.core.zine.blocks import Block, Chapter
from sheetpress.core.zine.look import LABEL
from sheetpress.printing.zine.lettering import leading, paragraph
from sheetpress.printing.zine.marks import Group, Stock
from sheetpress.printing.zine.setting import Setter
from sheetpress.printing.zine.strips import Strip, paginate, stack

# With this many pages too many, only the tightest setting is worth trying.
_HOPELESS = 3


@dataclass(frozen=True, eq=False)
class Format:
    """A page's size and margins, and the ways to set it from the roomiest to the tightest."""

    size: tuple[float, float]
    side: float
    top: float
    foot: float
    folio: float  # what a page's number takes from its height
    setters: tuple[Setter, ...]

    @property
    def width(self) -> float:
        return self.size[0] - 2 * self.side

    def height(self, *, numbered: bool = True) -> float:
        return self.size[1] - self.top - self.foot - self.folio * numbered

    def set(self, blocks: Iterable[Block]) -> list[Strip]:
        return self.setters[0].set(blocks, self.width)

    def fit(self, chapter: Chapter, *, numbered: bool = True) -> list[Sequence[Strip]]:
        """The chapter's pages, in the largest type that takes no more of them than it must."""
        tried: list[list[Sequence[Strip]]] = []
        for setter in self.setters:
            if tried and len(tried[-1]) > chapter.pages + _HOPELESS and setter is not self.setters[-1]:
                continue
            tried.append(paginate(setter.set(chapter.blocks, self.width), self.height(numbered=numbered)))
            if len(tried[-1]) <= chapter.pages:
                break
        return min(tried, key=len)

    def page(self, strips: Sequence[Strip], number: int = 0, running: str = "") -> Stock:
        """A page with its number, if it has one, at the outer corner and `running` at the inner."""
        marks = [stack(strips, self.height(numbered=bool(number)), loose=True)]
        if number:
            outer, inner = ("right", "left") if number % 2 else ("left", "right")
            folio = paragraph(str(number), LABEL.styled("bold"), self.width, align=outer).lines
            words = paragraph(running, LABEL, self.width, align=inner).lines
            marks.append(Group(0, self.height(numbered=False) - leading(LABEL), folio + words))
        return Stock([Group(self.side, self.top, marks)])
