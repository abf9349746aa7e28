"""Pictures of the first pages of the real PDF."""

import io
import threading
from base64 import b64encode
from typing import Annotated

import pypdfium2
from flask import Blueprint

from sheetpress.core.schema import number
from sheetpress.printing.layouts import all_layouts
from sheetpress.web.payloads import Reply, read_payload
from sheetpress.web.printouts import Printout

routes = Blueprint("previews", __name__)

MOST_PAGES = 4
MOST_LISTED = 12
# PDFium serves one thread at a time, whatever the document.
_PDFIUM = threading.Lock()


class PreviewPayload(Printout):
    width: Annotated[int, number(200, 2000)] = 1100  # of a page, in pixels


@routes.post("/preview")
def preview() -> Reply:
    order = read_payload(PreviewPayload)
    game, listed = order.find(order.game), order.first(MOST_LISTED)
    # The first page, which for half sheets holds two characters.
    shown = listed[: all_layouts()[order.look.layout].characters_per_page or 1]
    pages, count = pictures(order.printed([shown])[0], order.width)
    return {
        "pages": pages,
        "more_pages": count - len(pages),
        "shown": len(shown),
        "size": order.size,
        "roster": [{"player": one.player, "name": one.title, "summary": game.summary(one)} for one in listed],
    }


def pictures(pdf: bytes, width: int) -> tuple[list[str], int]:
    """Draw the first pages as data URLs, and count all the pages."""
    drawn = []
    # Closing the document frees its pages here, and not in whichever thread next collects garbage.
    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        document.init_forms()
        count = len(document)
        for index in range(min(count, MOST_PAGES)):
            page = document[index]
            bitmap = page.render(scale=width / page.get_width(), grayscale=True)
            drawn.append(bitmap.to_pil().convert("L"))
            bitmap.close()
    urls = []
    for picture in drawn:
        picture.save(png := io.BytesIO(), "PNG", compress_level=1)
        urls.append(f"data:image/png;base64,{b64encode(png.getvalue()).decode()}")
    return urls, count
