"""Redraw the pictures of printed pages in docs/images/."""

from collections.abc import Sequence
from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps

import sheetpress

IMAGES = Path(__file__).parents[1] / "docs" / "images"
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


def main() -> None:
    games, players = ("dead-labor", "droids"), ("Ada", "Bo")
    parties = [sheetpress.roll(game, players=players, seed="moth") for game in games]

    def both(*numbers: int, **options: object) -> list[Image.Image]:
        return [page for party in parties for page in pages(sheetpress.render(party, **options), *numbers)]

    save("sheets", both(), 2)
    save("backs", both(2, duplex=True), 2, 1300)
    save("halves", both(layout="half"), 2, 1300)
    save("tents", both(layout="tent"), 2, 1000)
    save("large", both(1, 2, layout="large"), 4)
    save(
        "blanks",
        [page for game in games for page in pages(sheetpress.render(sheetpress.blank(game)))],
        2,
        1300,
    )


if __name__ == "__main__":
    main()
