"""Pieces of a page that are made once and placed often.

Positions are in points from a panel's top left corner, with y upward as in PDF: a panel lies below zero.
"""

import io
import re
import zlib
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from itertools import count
from typing import Any, NamedTuple

import pikepdf

from sheetpress.core.shapes import Drawing, Figure, Matrix, Placed
from sheetpress.printing.fonts import Face, Run
from sheetpress.printing.html.markers import MARKER, number_of
from sheetpress.printing.pdf.drawings import fitted, numbers, operators

# A form is clipped to its box, and we never clip.
EVERYWHERE = (-2000, -2000, 2000, 2000)
_RESOURCE = re.compile(rb"/[^\s/\[\]<>()]+")
# A line of a ToUnicode map, but not its range of codes, which looks the same.
_GLYPH_MEANING = re.compile(rb"(?<!range\n)^<\w+> <\w*>$", re.MULTILINE)
_serials = count()


class Stamp:
    """Drawing operators, stored once in each PDF that uses them. `page` lends its fonts and the like."""

    def __init__(self, content: bytes, page: "LaidPage | None" = None) -> None:
        self.name = f"/S{next(_serials):x}"
        self.content = content
        self.page = page

    @cached_property
    def packed(self) -> bytes:
        return zlib.compress(self.content)

    @cached_property
    def resources(self) -> dict[str, dict[str, pikepdf.Object]]:
        """Only what these operators name, so that a stamp brings nothing else into a file."""
        named = {name.decode() for name in _RESOURCE.findall(self.content)} if self.page else set()
        kinds = self.page.resources.items() if self.page else ()
        used = {kind: {name: all[name] for name in sorted(named & all.keys())} for kind, all in kinds}
        return {kind: entries for kind, entries in used.items() if entries}


class LaidPage(NamedTuple):
    """A page that WeasyPrint wrote."""

    content: bytes
    resources: dict[str, dict[str, pikepdf.Object]]
    size: tuple[float, float]
    source: pikepdf.Pdf  # the resources last only as long as this does

    def stamp(self) -> Stamp:
        return Stamp(self._from_top() + self.content, self)

    def segments(self) -> Iterator[tuple[Stamp | None, int | None]]:
        """The page cut at its slots' markers: each piece, and the number of the slot that follows it.

        Putting a slot's text between the pieces keeps it in reading order with its label.
        """
        levels: list[list[bytes]] = [[self._from_top()]]  # the transforms in force at each saved state
        written, has_text = [*levels[0]], False
        lines = iter(self.content.splitlines())
        for line in lines:
            if marker := MARKER.fullmatch(line):
                next(line for line in lines if line == b"f")  # skips painting the marker
                piece = None
                if has_text:
                    piece = Stamp(b"\n".join(written + [b"Q"] * (len(levels) - 1)), self)
                    written, has_text = [b"\nq\n".join(map(b"\n".join, levels))], False
                yield piece, number_of(marker)
                continue
            if line == b"q":
                levels.append([])
            elif line == b"Q":
                levels.pop()
            elif line.endswith(b" cm"):
                levels[-1].append(line)
            has_text = has_text or line == b"BT"
            written.append(line)
        yield Stamp(b"\n".join(written), self), None

    def _from_top(self) -> bytes:
        return f"1 0 0 1 0 {numbers(-self.size[1])} cm\n".encode()


def read_pages(written: bytes) -> list[LaidPage]:
    pdf = pikepdf.open(io.BytesIO(written))
    lent: dict[object, dict[str, dict[str, pikepdf.Object]]] = {}
    pages = []
    for index, page in enumerate(pdf.pages):
        key = page.Resources.objgen if page.Resources.is_indirect else index
        if key not in lent:
            kinds = [
                (kind, all) for kind, all in page.Resources.items() if isinstance(all, pikepdf.Dictionary)
            ]
            lent[key] = {
                kind: {name: _indirect(pdf, one) for name, one in all.items()} for kind, all in kinds
            }
            for font in lent[key].get("/Font", {}).values():
                _sort_glyphs(font.ToUnicode)
        size = float(page.mediabox[2]), float(page.mediabox[3])
        pages.append(LaidPage(page.Contents.read_bytes(), lent[key], size, pdf))
    return pages


def _sort_glyphs(to_unicode: pikepdf.Object) -> None:
    """Files that are printed together share fonts, and glyphs in order of first use would spell names."""
    listing = to_unicode.read_bytes()
    in_order = iter(sorted(_GLYPH_MEANING.findall(listing)))
    to_unicode.write(_GLYPH_MEANING.sub(lambda _: next(in_order), listing))


def _indirect(pdf: pikepdf.Pdf, resource: pikepdf.Object) -> pikepdf.Object:
    return resource if resource.is_indirect else pdf.make_indirect(resource)


class Ink(NamedTuple):
    """Operators to put on a page as they are, with the stamps and glyphs that they need."""

    operators: str = ""
    stamps: tuple[Stamp, ...] = ()
    text: tuple[Face, Run] | None = None


def place(stamp: Stamp, matrix: Matrix | None = None) -> Ink:
    return Ink(f"q {numbers(*matrix)} cm{stamp.name} Do Q" if matrix else f"{stamp.name} Do", (stamp,))


def joined(inks: Iterable[Ink], matrix: Matrix) -> Ink:
    """Several inks that draw no text of their own, as one."""
    inks = list(inks)
    body = "\n".join([ink.operators for ink in inks])
    return Ink(f"q {_matrix(matrix)} cm\n{body}\nQ", tuple([s for ink in inks for s in ink.stamps]))


def picture(drawing: Drawing, left: float, top: float, width: float, height: float) -> Ink:
    """The drawing, centred and as large as fits."""
    return joined(map(_placed, drawing.figures), fitted(drawing, left, -top - height, width, height))


def stretched(drawing: Drawing, left: float, top: float, width: float, height: float) -> Ink:
    """The drawing, filling the box."""
    matrix = (width / drawing.width, 0, 0, -height / drawing.height, left, -top)
    return joined(map(_placed, drawing.figures), matrix)


@lru_cache(maxsize=1024)
def _matrix(matrix: Matrix) -> str:
    return numbers(*matrix)


@lru_cache(maxsize=8192)
def _placed(placed: Placed) -> Ink:
    return place(_figure(placed.figure), None if placed.matrix == (1, 0, 0, 1, 0, 0) else placed.matrix)


@lru_cache(maxsize=4096)
def _figure(figure: Figure) -> Stamp:
    return Stamp(operators(figure).encode())


def compressed(pdf: pikepdf.Pdf, data: bytes, **entries: Any) -> pikepdf.Object:
    return pdf.make_stream(zlib.compress(data, 3), Filter=pikepdf.Name.FlateDecode, **entries)
