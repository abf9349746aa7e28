"""Marks on ReportLab's canvas, and the finished PDF."""

import io
from collections.abc import Iterable, Sequence
from functools import lru_cache
from weakref import WeakSet

import pikepdf
from reportlab.pdfgen.canvas import Canvas

from sheetpress.core.shapes import Figure, Matrix
from sheetpress.printing.fonts import BODY, face
from sheetpress.printing.html import weasy
from sheetpress.printing.paper import MM
from sheetpress.printing.pdf.drawings import fitted, numbers, operators
from sheetpress.printing.pdf.xobjects import EVERYWHERE
from sheetpress.printing.zine.fonts import registered, shown
from sheetpress.printing.zine.marks import Art, Group, Mark, Shaped, Stock, Stroke, Words

_FAINT = 0.2  # the grey of writing lines: dark enough for a photocopier


class Painter:
    """One PDF, a side at a time. Each figure is stored once, and so is stock that comes round again."""

    def __init__(self, size: tuple[float, float]) -> None:
        self.sides = 0
        self._height = size[1]
        self._written = io.BytesIO()
        self._canvas = Canvas(
            self._written,
            (size[0] * MM, size[1] * MM),
            invariant=True,
            pageCompression=0,  # pikepdf does it faster
            initialFontName=registered(face(BODY, "regular")).fontName,
        )
        self._write = self._canvas.addLiteral
        self._forms: dict[Figure | Stock, str] = {}
        self._seen: WeakSet[Stock] = WeakSet()
        self._shaped: list[tuple[int, Shaped]] = []
        self._shown = lru_cache(4096)(lambda words: shown(words, self._canvas._doc))  # type: ignore[attr-defined]

    def draw(self, mark: Mark, x: float = 0, y: float = 0, *, turned: bool = False) -> None:
        """Put the mark's top left corner at (x, y), and if `turned`, turn it upside down about that."""
        way = -1 if turned else 1
        self._write(_transform((way, 0, 0, way, x * MM, (self._height - y) * MM)))
        self._walk((mark,), 0, 0)
        self._write("Q")

    def end_side(self) -> None:
        self._canvas.showPage()
        self.sides += 1

    def one_a_side(self, pages: Iterable[Mark]) -> None:
        for page in pages:
            self.draw(page)
            self.end_side()

    def close(self) -> pikepdf.Pdf:
        done = 0
        while waiting := list(self._forms.items())[done:]:  # a form may call for others
            done += len(waiting)
            for content, name in waiting:
                self._canvas.beginForm(name, *EVERYWHERE)
                if isinstance(content, Figure):
                    self._write(operators(content))
                else:
                    self._walk(content.marks, 0, 0)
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
                self._write(f"BT {x * MM:.2f} {-(y + mark.baseline) * MM:.2f} Td {self._shown(mark)} ET")
            elif isinstance(mark, Stroke):
                start, end = (f"{(x + a) * MM:.2f} {-(y + b) * MM:.2f}" for a, b in (mark.start, mark.end))
                self._write(f"{_FAINT * mark.faint} G {mark.weight * MM:.2f} w {start} m {end} l S")
            elif isinstance(mark, Art):
                box = x * MM, -(y + mark.height) * MM, mark.width * MM, mark.height * MM
                self._write(_transform(fitted(mark.drawing, *box)))
                for placed in mark.drawing.figures:
                    self._place(placed.figure, placed.matrix)
                self._write("Q")
            elif isinstance(mark, Stock):
                self._stock(mark, x, y)
            else:
                self._write(f"{_transform((1, 0, 0, 1, x * MM, -y * MM))} /W{len(self._shaped)} Do Q")
                self._shaped.append((self.sides, mark))

    def _stock(self, stock: Stock, x: float, y: float) -> None:
        if stock in self._seen:
            self._place(stock, (1, 0, 0, 1, x * MM, -y * MM))
            return
        before = len(self._shaped)
        self._walk(stock.marks, x, y)
        # Shaped lines are lent to a side, where a form could not find them.
        if len(self._shaped) == before:
            self._seen.add(stock)

    def _place(self, content: Figure | Stock, matrix: Matrix) -> None:
        self._write(_transform(matrix))
        self._canvas.doForm(self._forms.setdefault(content, f"F{len(self._forms)}"))
        self._write("Q")


@lru_cache(maxsize=4096)
def _transform(matrix: Matrix) -> str:
    return f"q {numbers(*matrix)} cm"


def _adopt(pdf: pikepdf.Pdf, shaped: Sequence[tuple[int, Shaped]]) -> None:
    """Give each side the lines that WeasyPrint set for it."""
    lines = list(dict.fromkeys(line for _, line in shaped))
    documents = list(dict.fromkeys(line.document for line in lines))
    written = pikepdf.open(io.BytesIO(weasy.write(documents, [line.page for line in lines])))
    forms, sides = {}, list(pdf.pages)
    for line, page in zip(lines, written.pages, strict=True):
        form = written.make_stream(
            page.Contents.read_bytes(),
            Subtype=pikepdf.Name.Form,
            BBox=EVERYWHERE,
            Matrix=(1, 0, 0, 1, 0, -page.mediabox[3]),
            Resources=page.Resources,
        )
        forms[line] = pdf.copy_foreign(form)
    for index, (side, line) in enumerate(shaped):
        sides[side].add_resource(forms[line], pikepdf.Name.XObject, pikepdf.Name(f"/W{index}"))
