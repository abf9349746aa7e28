"""Folding a real PDF as a reader would, from where its letters lie and which way they point."""

from typing import NamedTuple

import numpy as np
import pypdfium2

from support import pdf


class Glyph(NamedTuple):
    text: str
    box: tuple[float, float, float, float]  # in millimetres: left, bottom, right, top
    forward: tuple[int, int]  # the way its line runs
    up: tuple[int, int]

    def turned(self, width, height):
        """After the paper under it has been turned half round."""
        left, bottom, right, top = self.box
        box = width - right, height - top, width - left, height - bottom
        return Glyph(self.text, box, (-self.forward[0], -self.forward[1]), (-self.up[0], -self.up[1]))


class Page(NamedTuple):
    """Some paper as its reader sees it."""

    width: float
    height: float
    glyphs: list[Glyph]

    @property
    def text(self):
        return pdf.squeezed("".join(glyph.text for glyph in self.glyphs))

    @property
    def upright(self):
        return all((glyph.forward, glyph.up) == ((1, 0), (0, 1)) for glyph in self.glyphs)

    @property
    def margin(self):
        boxes = (glyph.box for glyph in self.glyphs)
        return min(min(left, foot, self.width - right, self.height - top) for left, foot, right, top in boxes)

    def folio(self, side):
        """The figures in the bottom left or right corner."""
        foot = min(glyph.box[1] for glyph in self.glyphs) + 1.5
        corner = self.part(0 if side == "left" else self.width - 20, 0, 20, foot + 1)
        return corner.text

    def part(self, x, y, width, height):
        def shifted(glyph):
            left, bottom, right, top = glyph.box
            return glyph._replace(box=(left - x, bottom - y, right - x, top - y))

        glyphs = map(shifted, self.glyphs)
        return Page(width, height, [g for g in glyphs if 0 <= g.box[0] < width and 0 <= g.box[1] < height])

    def turned(self):
        return self._replace(glyphs=[glyph.turned(self.width, self.height) for glyph in self.glyphs])

    def columns(self, count):
        width = self.width / count
        return [self.part(index * width, 0, width, self.height) for index in range(count)]


def sides(printed):
    found = []
    with pypdfium2.PdfDocument(printed) as document:
        for page in document:
            source, glyphs, matrix = page.get_textpage(), [], pypdfium2.raw.FS_MATRIX()
            for index in range(source.count_chars()):
                if (letter := chr(pypdfium2.raw.FPDFText_GetUnicode(source, index))).strip():
                    pypdfium2.raw.FPDFText_GetMatrix(source, index, matrix)
                    ways = np.sign([[matrix.a, matrix.b], [matrix.c, matrix.d]]).astype(int).tolist()
                    box = tuple(edge / pdf.MM for edge in source.get_charbox(index))
                    glyphs.append(Glyph(letter.replace("\x02", "-"), box, *map(tuple, ways)))
            found.append(Page(page.get_width() / pdf.MM, page.get_height() / pdf.MM, glyphs))
    return found


def slit(picture):
    """Where the line along the long fold starts and ends, in quarters of the sheet's width."""
    middle = picture.height // 2
    inked = np.asarray(picture)[middle - 5 : middle + 5].min(axis=0) < 200
    centre = picture.width // 2
    return tuple(
        round(4 * (centre + way * int(np.argmin(inked[centre::way]))) / picture.width, 1) for way in (-1, 1)
    )


def fold_pocket(side, cut):
    """The pages of a one-cut zine, from the first that opens away from the spine on the right.

    Folded lengthways, with the print outside and the fold on top, the far half of the sheet hangs behind the
    near half; walking round it meets that half turned about. Pushing the ends in brings the ends of the cut
    together as the spine, so the walk reads the pages in turn, and any that starts at the spine may be first.
    """
    half = side.height / 2
    near, far = side.part(0, 0, side.width, half), side.part(0, half, side.width, half).turned()
    walk, start = near.columns(4) + far.columns(4), int(cut[1])
    return walk[start:] + walk[:start]


def fold_pockets(printed):
    cuts = map(slit, pdf.pictures(printed))
    return [page for side, cut in zip(sides(printed), cuts, strict=True) for page in fold_pocket(side, cut)]


def fold_booklet(printed, flip):
    """The pages of sheets printed on both sides, nested with the first outermost, and folded."""
    faces = sides(printed)
    # Turned over its short edge, a wide sheet stays upright, and its left is behind the other side's right.
    backs = [side if flip == "short" else side.turned() for side in faces[1::2]]
    sheets = [(front.columns(2), back.columns(2)) for front, back in zip(faces[::2], backs, strict=True)]
    inward = [page for (_, outer), (inner, _) in sheets for page in (outer, inner)]
    outward = [page for (outer, _), (_, inner) in reversed(sheets) for page in (inner, outer)]
    return inward + outward
