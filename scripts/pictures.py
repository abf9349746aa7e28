"""Redraw the pictures of printed pages in docs/images/."""

import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import pypdfium2
from PIL import Image, ImageOps

import sheetpress
from sheetpress import api
from sheetpress.printing.layouts import Options

IMAGES = Path(__file__).parents[1] / "docs" / "images"
GAMES = ("dead-labor", "droids")
GAP, DESK = 14, 205


def pages(pdf: bytes, *numbers: int) -> list[Image.Image]:
    document = pypdfium2.PdfDocument(pdf)
    document.init_forms()
    return [document[number - 1].render(scale=3).to_pil().convert("L") for number in numbers or (1,)]


def save(name: str, pictures: Sequence[Image.Image], across: int, width: int = 1600) -> None:
    """Save the pages in rows on a grey background."""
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


def game_master() -> None:
    party = sheetpress.roll("dead-labor", 4, seed="moth")
    printouts = (
        sheetpress.make("droids", "cards", seed="moth"),
        sheetpress.make("dead-labor", "foes", seed="moth"),
        sheetpress.make("dead-labor", "scenario", seed="moth", party=party),
    )
    save("game-master", [pages(sheetpress.render(printout))[0] for printout in printouts], 3, 1800)


def packets() -> None:
    games = [option for game in GAMES for option in ("--game", game)]
    with TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "sheetpress", "event", "new", "--title", "Winter Con", *games]
        subprocess.run(
            [*command, "--tables", "2", "--seats", "5", "--seed", "moth", "-o", folder], check=True
        )
        printed, order = (Path(folder, name).read_bytes() for name in ("packets.pdf", "print-order.pdf"))
    second = len(pypdfium2.PdfDocument(printed)) // 2 + 1
    save("event", pages(printed, 1, second) + pages(order), 3)


if __name__ == "__main__":
    layouts()
    zines()
    game_master()
    packets()
