"""Redraw the pictures of printed pages in docs/images/."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import pypdfium2
from PIL import Image, ImageOps

import sheetpress
from sheetpress import api, event
from sheetpress.printing.layouts import Options

IMAGES = Path(__file__).parents[1] / "docs" / "images"
GAMES = ("dead-labor", "droids")
GAP, DESK = 14, 205


def pages(pdf: bytes, *numbers: int) -> list[Image.Image]:
    document = pypdfium2.PdfDocument(pdf)
    document.init_forms()
    return [document[number - 1].render(scale=3).to_pil().convert("L") for number in numbers or (1,)]


def save(name: str, pictures: Sequence[Image.Image], across: int, width: int = 1600) -> None:
    """The pages in rows on a grey desk."""
    wide = (width - GAP) // across - GAP
    fitted = [ImageOps.contain(one, (wide, 2 * wide), Image.Resampling.LANCZOS) for one in pictures]
    tall = max(one.height for one in fitted)
    desk = Image.new("L", (width, -(-len(fitted) // across) * (tall + GAP) + GAP), DESK)
    for index, one in enumerate(fitted):
        desk.paste(one, (GAP + index % across * (wide + GAP), GAP + index // across * (tall + GAP)))
    desk.quantize(16).save(IMAGES / f"{name}.png", optimize=True)


def layouts() -> None:
    parties = [sheetpress.roll(game, players=("Ada", "Bo"), seed="moth") for game in GAMES]

    def both(*numbers: int, **options: Any) -> list[Image.Image]:
        return [page for party in parties for page in pages(sheetpress.render(party, **options), *numbers)]

    save("sheets", both(), 2)
    save("backs", both(2, duplex=True), 2, 1300)
    save("halves", both(layout="half"), 2, 1300)
    save("tents", both(layout="tent"), 2, 1000)
    save("large", both(1, 2, layout="large"), 4)
    save("blanks", [pages(sheetpress.render(sheetpress.blank(game)))[0] for game in GAMES], 2, 1300)
    save("zine-sheet", both(layout="zine")[:1], 1, 950)


def zines() -> None:
    for game, shown in zip(GAMES, ((1, 2, 5, 6), (1, 3, 6, 14)), strict=True):
        zine = sheetpress.render(sheetpress.roll(game, seed="7"), layout="zine", reading_order=True)
        save(f"zine-{game}", pages(zine, *range(1, 9)), 4, 1400)
        save(f"booklet-{game}", pages(api.booklet(game, Options("zine", reading_order=True)), *shown), 4)


def packets() -> None:
    planned, _ = event.plan(None, event.Settings("Winter Con", GAMES, 2, 5, seed="moth"))
    files = event.build(planned).printed
    second = len(pypdfium2.PdfDocument(files["packets.pdf"])) // 2 + 1
    save("event", pages(files["packets.pdf"], 1, second) + pages(files["print-order.pdf"]), 3)


if __name__ == "__main__":
    layouts()
    zines()
    packets()
