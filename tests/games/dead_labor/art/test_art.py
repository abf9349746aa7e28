import io

import pypdfium2
import pytest
from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.transformPen import TransformPen
from fontTools.svgLib.path import parse_path
from reportlab.pdfgen.canvas import Canvas

from sheetpress.core.shapes import Drawing, Placed
from sheetpress.games.dead_labor import GAME
from sheetpress.games.dead_labor.art import emblem, foes, injuries, seal, window
from sheetpress.games.dead_labor.tables import INJURIES
from sheetpress.printing.pdf.content import numbers
from sheetpress.printing.pdf.drawings import operators
from support import pdf

ARCHETYPES = ("deckwielder", "bruiser", "expert", "half-dead", "cat", "fixer", "homebrew")
KEYS = [f"moth-4821 #{number}" for number in range(500)]


def look(drawing: Drawing) -> tuple[object, ...]:
    return tuple((placed.figure.shapes, placed.matrix) for placed in drawing.figures)


def assert_inside(placed: Placed, width: float, height: float) -> None:
    scale = abs(complex(*placed.matrix[:2]))
    for shape in placed.figure.shapes:
        pen = BoundsPen(None)
        parse_path(shape.path, TransformPen(pen, placed.matrix))
        left, top, right, bottom = pen.bounds
        margin = scale * shape.width / 2 if shape.stroke else 0
        assert min(left, top, width - right, height - bottom) >= margin, shape.path[:80]


def test_emblems_differ() -> None:
    assert len({look(emblem(archetype)) for archetype in ARCHETYPES}) == len(ARCHETYPES)


def test_homebrew_archetypes_share_the_general_emblem() -> None:
    assert emblem("priest") == emblem("courier")


def test_each_key_has_its_own_seal() -> None:
    assert len({look(seal(key, "cat")) for key in KEYS}) == len(KEYS)


@pytest.mark.parametrize("draw", [seal, window])
def test_the_same_key_gives_the_same_picture(draw) -> None:
    assert draw("moth", "cat") == draw("moth", "cat")


def test_the_window_holds_the_keys_seal() -> None:
    figures = {placed.figure for placed in window("moth", "cat").figures}
    assert figures > {placed.figure for placed in seal("moth", "cat").figures}


def test_a_blank_has_an_emblem_only_if_it_has_an_archetype() -> None:
    empty, cat = ({placed.figure for placed in window(None, slug).figures} for slug in (None, "cat"))
    assert cat - empty == {emblem("cat").figures[0].figure}


def test_windows_place_a_few_figures_from_a_small_pool() -> None:
    windows = [window(key, archetype) for key in KEYS for archetype in ARCHETYPES]
    assert max(len(drawing.figures) for drawing in windows) <= 10
    assert len({placed.figure for drawing in windows for placed in drawing.figures}) <= 115


def darkness(drawing: Drawing) -> float:
    file = io.BytesIO()
    canvas = Canvas(file, (drawing.width, drawing.height))
    for placed in drawing.figures:
        canvas.addLiteral(f"q {numbers(*placed.matrix)} cm {operators(placed.figure)} Q")
    canvas.save()
    with pypdfium2.PdfDocument(file.getvalue()) as document:
        return pdf.ink(document[0].render().to_pil().convert("L"))


def test_windows_run_from_light_to_dark_within_a_limit_of_ink() -> None:
    tones = sorted(darkness(window(key, "cat")) for key in KEYS[:100])
    assert tones[-10] > 1.5 * tones[10]
    assert tones[-1] < 0.6


def test_everything_stays_in_the_canvas() -> None:
    drawings = [window(None, None), *map(emblem, ARCHETYPES)]
    drawings += [draw(key, slug) for draw in (seal, window) for key in KEYS for slug in ARCHETYPES]
    drawings += map(foes.picture, (*foes.PICTURES, "", None))
    drawings += (injuries.symbol(row.kind) for row in GAME.tables[INJURIES].rows)
    placements = {(placed, each.width, each.height) for each in drawings for placed in each.figures}
    for placement in placements:
        assert_inside(*placement)
