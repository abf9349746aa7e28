"""Reading a PDF as a viewer would: its text, the place and size of each letter, and its pixels."""

import io
import math
import subprocess
from typing import NamedTuple

import numpy as np
import pypdfium2
from PIL import Image

MM = 72 / 25.4


class Letter(NamedTuple):
    text: str
    size: float
    box: tuple[float, float, float, float]  # of its ink: left, bottom, right, top


def page_texts(pdf):
    """Each page's text in drawing order, with runs of white space as one space."""
    with pypdfium2.PdfDocument(pdf) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def text(pdf):
    return " ".join(page_texts(pdf))


def squeezed(text):
    """Without white space, for text that may have wrapped anywhere."""
    return "".join(text.replace("\ufffe", "-").split())


def holds(pdf_text, expected):
    return squeezed(expected) in squeezed(pdf_text)


def letters(pdf):
    """Each page's letters, by PDFium's tight boxes."""
    pages = []
    with pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            source, found = page.get_textpage(), []
            for index in range(source.count_chars()):
                letter = chr(pypdfium2.raw.FPDFText_GetUnicode(source, index))
                if letter.strip():
                    matrix = pypdfium2.raw.FS_MATRIX()
                    pypdfium2.raw.FPDFText_GetMatrix(source, index, matrix)
                    scale = math.hypot(matrix.c, matrix.d)
                    size = pypdfium2.raw.FPDFText_GetFontSize(source, index) * scale
                    found.append(Letter(letter, round(float(size), 2), source.get_charbox(index)))
            pages.append(found)
    return pages


def collisions(page):
    """Pairs of letters whose ink boxes share more than kerning explains."""
    if not page:
        return []
    boxes = np.array([letter.box for letter in page], dtype=np.float32)
    order, pairs = np.argsort(boxes[:, 1]), set()
    bottoms = boxes[order, 1]
    # From the foot of the page up, some letters at a time, against those that begin below their tops.
    for start in range(0, len(page), 128):
        some = order[start : start + 128]
        others = order[start : np.searchsorted(bottoms, boxes[some, 3].max())]
        one, other = boxes[some, None], boxes[None, others]
        shared = np.minimum(one[..., 2:], other[..., 2:]) - np.maximum(one[..., :2], other[..., :2])
        rows, columns = np.nonzero((shared[..., 0] > 0.8) & (shared[..., 1] > 0.8))
        # A letter's neighbour in the text is left out: kerned pairs nest.
        pairs |= {
            tuple(sorted(pair))
            for pair in zip(some[rows], others[columns], strict=True)
            if abs(pair[0] - pair[1]) > 1
        }
    return [tuple("".join(one.text for one in page[at : at + 12]) for at in pair) for pair in sorted(pairs)]


def fonts(pdf):
    """Each font's name without its subset tag, and whether it is embedded, according to Poppler."""
    listing = subprocess.run(["pdffonts", "-"], input=pdf, capture_output=True, check=True)
    assert not listing.stderr
    rows = [line.split() for line in listing.stdout.decode().splitlines()[2:]]
    return {row[0].partition("+")[2] or row[0]: row[-5] == "yes" for row in rows}


def pictures(pdf, dpi=72):
    """Each page in grey, by PDFium, with its form fields."""
    with pypdfium2.PdfDocument(pdf) as document:
        document.init_forms()
        if document.formenv:
            pypdfium2.raw.FPDF_SetFormFieldHighlightAlpha(document.formenv, 0)
        return [page.render(scale=dpi / 72).to_pil().convert("L") for page in document]


def poppler_picture(pdf, dpi=72):
    """The first page in grey, by Poppler."""
    command = ["pdftoppm", "-gray", "-png", "-singlefile", "-r", str(dpi), "-"]
    drawn = subprocess.run(command, input=pdf, capture_output=True, check=True)
    assert not drawn.stderr
    return Image.open(io.BytesIO(drawn.stdout)).convert("L")


def ink(picture):
    return 1 - np.asarray(picture).mean() / 255


def clear_margin(picture, dpi=72):
    """Millimetres between the paper's edge and the nearest ink."""
    rows, columns = np.nonzero(np.asarray(picture) < 200)
    gaps = rows.min(), columns.min(), picture.height - 1 - rows.max(), picture.width - 1 - columns.max()
    return min(gaps) / dpi * 25.4


def difference(one, other, cell=6):
    """The largest change in mean darkness, from 0 to 1, of any small square of the page."""
    assert one.size == other.size
    small = [np.asarray(picture.reduce(cell), dtype=float) for picture in (one, other)]
    return np.abs(small[0] - small[1]).max() / 255
