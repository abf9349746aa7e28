"""The route that draws the first pages of the real PDF as pictures."""

import io
import threading
from base64 import b64encode
from typing import Annotated

import pypdfium2
from flask import Blueprint

from sheetpress import api
from sheetpress.core.schema import number
from sheetpress.printing.layouts import all_layouts
from sheetpress.web.payloads import Reply, read_payload
from sheetpress.web.print_requests import PrintRequest

routes = Blueprint("previews", __name__)

MOST_PAGES = 4
MOST_LISTED = 12
# PDFium serves one thread at a time, whatever the document.
_PDFIUM = threading.Lock()


class PreviewPayload(PrintRequest):
    width: Annotated[int, number(200, 2000)] = 1100  # of a page, in pixels


@routes.post("/preview")
def preview() -> Reply:
    sent = read_payload(PreviewPayload)
    pdf, about = _first_characters(sent) if sent.is_of_characters else _material(sent)
    pages, count = pictures(pdf, sent.width)
    return about | {"pages": pages, "more_pages": count - len(pages)}


def _first_characters(sent: PrintRequest) -> tuple[bytes, Reply]:
    """Print as many characters as make the first pages, and list a few more."""
    game, listed = sent.find(sent.game), sent.first(MOST_LISTED)
    layout = all_layouts()[sent.options.layout]
    if layout.characters_per_page:
        shown = listed[: layout.characters_per_page * (MOST_PAGES if sent.of == "characters" else 1)]
    else:
        shown = listed if layout.whole_party else listed[:1]
    return sent.print_characters([shown])[0], {
        "title": listed[0].title,
        "text": api.text(shown[0], games=sent.all_games),
        "shown": len(shown),
        "size": sent.size,
        "roster": [{"player": one.player, "name": one.title, "summary": game.summary(one)} for one in listed],
    }


def _material(sent: PrintRequest) -> tuple[bytes, Reply]:
    title, pdf = sent.print_material()
    return pdf, {"title": title, "text": api.text(sent.printout) if sent.of == "printable" else ""}


def pictures(pdf: bytes, width: int) -> tuple[list[str], int]:
    """Draw the first pages as data URLs, and count all the pages."""
    drawn = []
    # Closing the document frees its pages here, and not in whichever thread next collects garbage.
    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        document.init_forms()
        count = len(document)
        for index in range(min(count, MOST_PAGES)):
            page = document[index]
            bitmap = page.render(scale=width / page.get_width())
            drawn.append(bitmap.to_pil().convert("RGB"))
            bitmap.close()
    urls = []
    for picture in drawn:
        red, green, blue = picture.split()
        is_grey = red.tobytes() == green.tobytes() == blue.tobytes()  # one channel is far quicker to pack
        (red if is_grey else picture).save(png := io.BytesIO(), "PNG", compress_level=1)
        urls.append(f"data:image/png;base64,{b64encode(png.getvalue()).decode()}")
    return urls, count
