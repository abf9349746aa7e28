"""Marks on ReportLab's canvas, and the finished PDF."""

import io
from collections.abc import Iterable, Sequence
from functools import lru_cache

import pikepdf
from reportlab.pdfgen.canvas import Canvas

from sheetpress.core.shapes import Drawing, Figure, Matrix
from sheetpress.printing import weasy
from sheetpress.printing.art import fitted, numbers, operators
from sheetpress.printing.faces import BODY, face
from sheetpress.printing.options import MM
from sheetpress.printing.zine.fonts import registered, shown
from sheetpress.printing.zine.marks import Art, Group, Mark, Shaped, Stroke, Words

# A form is clipped to its box, and we never clip.
_EVERYWHERE = (-2000, -2000, 2000, 2000)
_FAINT = 0.47  # the grey of the sheets' writing lines


class Painter:
    """One PDF, a side at a time. Each figure is stored once."""

    def __init__(self, size: tuple[float, float]) -> None:
        self.sides = 0
        self._size = size
        self._written = io.BytesIO()
        self._canvas = Canvas(
            self._written,
            (size[0] * MM, size[1] * MM),
            invariant=True,
            pageCompression=0,  # pikepdf does it faster
            initialFontName=registered(face(BODY, "regular")).fontName,
        )
        self._figures: dict[Figure, str] = {}
        self._shown: dict[Words, str] = {}
        self._shaped: list[tuple[int, Shaped]] = []

    def draw(self, mark: Mark, x: float = 0, y: float = 0, *, turned: bool = False) -> None:
        """Put the mark's top left corner at (x, y), and if `turned`, turn it upside down about that."""
        canvas, way = self._canvas, -1 if turned else 1
        canvas.addLiteral(f"q {way} 0 0 {way} {x * MM:.3f} {(self._size[1] - y) * MM:.3f} cm")
        self._walk((mark,), 0, 0)
        canvas.addLiteral("Q")

    def end_side(self) -> None:
        self._canvas.showPage()
        self.sides += 1

    def one_a_side(self, pages: Iterable[Mark]) -> None:
        for page in pages:
            self.draw(page)
            self.end_side()

    def close(self) -> pikepdf.Pdf:
        for figure, name in self._figures.items():
            self._canvas.beginForm(name, *_EVERYWHERE)
            self._canvas.addLiteral(operators(figure))
            self._canvas.endForm()
        self._canvas.save()
        pdf = pikepdf.open(self._written)
        if self._shaped:
            _adopt(pdf, self._shaped)
        return pdf

    def _walk(self, marks: Iterable[Mark], x: float, y: float) -> None:
        for mark in marks:
            if isinstance(mark, Group):
                self._walk(mark.marks, x + mark.x, y + mark.y)
            elif isinstance(mark, Words):
                if mark not in self._shown:
                    self._shown[mark] = shown(mark, self._canvas._doc)
                at = f"{x * MM:.2f} {-(y + mark.baseline) * MM:.2f}"
                self._canvas.addLiteral(f"BT {at} Td {self._shown[mark]} ET")
            elif isinstance(mark, Stroke):
                start, end = (f"{(x + a) * MM:.2f} {-(y + b) * MM:.2f}" for a, b in (mark.start, mark.end))
                self._canvas.addLiteral(
                    f"{_FAINT * mark.faint} G {mark.weight * MM:.2f} w {start} m {end} l S"
                )
            elif isinstance(mark, Art):
                box = x * MM, -(y + mark.height) * MM, mark.width * MM, mark.height * MM
                self._place(mark.drawing, fitted(mark.drawing, *box))
            else:
                self._canvas.addLiteral(f"q 1 0 0 1 {x * MM:.2f} {-y * MM:.2f} cm /W{len(self._shaped)} Do Q")
                self._shaped.append((self.sides, mark))

    def _place(self, drawing: Drawing, matrix: Matrix) -> None:
        canvas = self._canvas
        canvas.addLiteral(_transform(matrix))
        for placed in drawing.figures:
            canvas.addLiteral(_transform(placed.matrix))
            canvas.doForm(self._figures.setdefault(placed.figure, f"F{len(self._figures)}"))
            canvas.addLiteral("Q")
        canvas.addLiteral("Q")


@lru_cache(maxsize=4096)
def _transform(matrix: Matrix) -> str:
    return f"q {numbers(*matrix)} cm"


def _adopt(pdf: pikepdf.Pdf, shaped: Sequence[tuple[int, Shaped]]) -> None:
    """Give each side the lines that WeasyPrint set for it."""
    documents = list(dict.fromkeys(line.document for _, line in shaped))
    written, sides = weasy.write_pages(documents, [line.page for _, line in shaped]), list(pdf.pages)
    for index, ((side, _), page) in enumerate(zip(shaped, written, strict=True)):
        stamp = page.stamp()
        form = pdf.make_stream(stamp.content, Subtype=pikepdf.Name.Form, BBox=_EVERYWHERE, Resources={})
        for kind, entries in stamp.resources.items():
            form.Resources[kind] = {name: pdf.copy_foreign(one) for name, one in entries.items()}
        sides[side].add_resource(form, pikepdf.Name.XObject, pikepdf.Name(f"/W{index}"))
