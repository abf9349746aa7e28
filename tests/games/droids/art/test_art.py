"""Portraits, judged by the pixels they paint."""

import io
import subprocess
import sys
from itertools import cycle

import numpy as np
import pypdfium2
import pytest
from numpy.typing import NDArray
from PIL import Image, ImageDraw
from reportlab.pdfgen.canvas import Canvas

from sheetpress.core.shapes import Drawing, Figure, Point
from sheetpress.games.droids.art.arms import ARMS
from sheetpress.games.droids.art.heads import HEADS
from sheetpress.games.droids.art.legs import LEGS
from sheetpress.games.droids.art.others import OTHERS
from sheetpress.games.droids.art.portraits import DRAWINGS, Fitted, mannequin, portrait
from sheetpress.games.droids.art.torsos import TORSOS
from sheetpress.games.droids.art.weapons import WEAPONS
from sheetpress.printing.pdf.content import numbers
from sheetpress.printing.pdf.drawings import operators

Pixels = NDArray[np.bool_]

MARGIN, ZOOM = 20, 2
COMPONENTS = {"head": HEADS, "arm": ARMS, "torso": TORSOS, "leg": LEGS, "other": OTHERS}
PARTS = [(kind, name) for kind, names in DRAWINGS.items() for name in (*names, "homebrew")]
KEYS = [f"droid-{n}" for n in range(24)]
DAMAGES = ("body", "mind", "spark")
EDGES = {"head": (0, 55), "arm": (0, 165), "leg": (0, 275), "other": (200, 55), "torso": (200, 210)}


def ink(drawing: Drawing) -> Pixels:
    """The dark pixels of the canvas and of a margin round it."""
    file = io.BytesIO()
    canvas = Canvas(file, (drawing.width + 2 * MARGIN, drawing.height + 2 * MARGIN))
    canvas.transform(1, 0, 0, -1, MARGIN, drawing.height + MARGIN)
    for placed in drawing.figures:
        canvas.addLiteral(f"q {numbers(*placed.matrix)} cm {operators(placed.figure)} Q")
    canvas.save()
    with pypdfium2.PdfDocument(file.getvalue()) as document:
        return np.asarray(document[0].render(scale=ZOOM).to_pil().convert("L")) < 160


def pixel(point: Point) -> tuple[int, int]:
    return round((point[0] + MARGIN) * ZOOM), round((point[1] + MARGIN) * ZOOM)


def touches(pixels: Pixels, point: Point, reach: int = 2) -> bool:
    x, y = pixel(point)
    return bool(pixels[y - reach * ZOOM : y + reach * ZOOM, x - reach * ZOOM : x + reach * ZOOM].any())


def flood(pixels: Pixels, start: Point) -> Pixels:
    """The region of one colour round a point."""
    image = Image.fromarray(pixels.astype(np.uint8)).copy()
    ImageDraw.floodfill(image, pixel(start), 2)
    return np.asarray(image) == 2


def silhouette(drawing: Drawing) -> Pixels:
    return ~flood(ink(drawing), (-MARGIN, -MARGIN))


def fits(drawing: Drawing) -> bool:
    pixels, edge = ink(drawing), MARGIN * ZOOM
    return bool(pixels.sum() == pixels[edge:-edge, edge:-edge].sum())


def all_differ(drawings: list[Drawing]) -> bool:
    return len({ink(drawing).tobytes() for drawing in drawings}) == len(drawings)


def test_every_type_has_ten_drawings() -> None:
    assert {kind: len(names) for kind, names in DRAWINGS.items()} == dict.fromkeys(COMPONENTS, 10)


def test_every_drawing_differs() -> None:
    droids = [portrait("k", {kind: Fitted(name, 0)}, None) for kind, name in PARTS]
    assert all_differ([*droids, portrait("k", {}, None)])


@pytest.mark.parametrize(("kind", "name"), PARTS)
def test_each_step_of_wear_shows_and_fits(kind: str, name: str) -> None:
    ladder = [portrait("k", {kind: Fitted(name, wear)}, None, leaders=True) for wear in range(7)]
    assert all_differ(ladder)
    assert all(map(fits, ladder))


def test_weapons_and_their_effects_differ_and_fit() -> None:
    armed = [portrait("k", {}, weapon, damages) for weapon in WEAPONS for damages in DAMAGES]
    assert all_differ(armed)
    assert all(map(fits, armed))


def test_stock_droids_vary_and_fit() -> None:
    droids = [portrait(key, {}, None, leaders=True) for key in KEYS]
    assert all_differ(droids)
    assert all(map(fits, droids))


def test_the_same_key_gives_the_same_figures_whatever_the_order_of_parts() -> None:
    parts = {"head": Fitted("lens", 2), "leg": Fitted("wheel", 5)}
    first, second = (portrait("k", each, "melee-d8") for each in (parts, dict(reversed(parts.items()))))
    assert first == second


def test_unknown_and_empty_names_get_the_custom_component() -> None:
    assert portrait("k", {"arm": Fitted("", 1)}, None) == portrait("k", {"arm": Fitted("whisk", 1)}, None)


def one_piece(droid: Drawing) -> bool:
    """Whether all but flecks, such as rays, spray and the ground, hangs together."""
    whole = silhouette(droid)
    return bool(flood(whole, (100, 150)).sum() > 0.97 * whole.sum())


@pytest.mark.parametrize(("key", "weapon"), list(zip(KEYS, [*WEAPONS, None], strict=False)))
def test_stock_components_and_weapons_join(key: str, weapon: str | None) -> None:
    assert one_piece(portrait(key, {}, weapon))


@pytest.mark.parametrize("index", range(11))
def test_parts_join_except_the_drone(index: int) -> None:
    parts = {kind: Fitted((*names, "")[index], 1) for kind, names in DRAWINGS.items()}
    assert one_piece(portrait(KEYS[index], parts, None)) == (parts["other"].drawing != "drone")


@pytest.mark.parametrize(("kind", "name"), [part for part in PARTS if part[1] != "homebrew"])
def test_leaders_and_wear_land_on_the_part(kind: str, name: str) -> None:
    part = COMPONENTS[kind][name]
    shape = silhouette(Drawing(200, 300, (Figure(part.draw()).at(100, 140),)))
    for x, y in (part.pin, part.bare, part.rim[:2], part.leak):
        assert touches(shape, (x + 100, y + 140)), (x, y)


@pytest.mark.parametrize("kind", EDGES)
def test_only_installed_parts_get_leaders_and_only_when_asked_for(kind: str) -> None:
    for leaders in (False, True):
        pixels = ink(portrait("k", {kind: Fitted("", 0)}, None, leaders=leaders))
        assert [one for one, edge in EDGES.items() if touches(pixels, edge)] == [kind] * leaders
        assert touches(ink(mannequin(leaders=leaders)), EDGES[kind]) == leaders


@pytest.mark.parametrize(("torso", "weapon"), list(zip([*TORSOS, ""], cycle(WEAPONS))))
def test_the_torsos_leader_passes_below_the_weapon_arm(torso: str, weapon: str) -> None:
    plain, led = (ink(portrait("k", {"torso": Fitted(torso, 0)}, weapon, leaders=on)) for on in (False, True))
    left, bottom = pixel((146, 193))
    assert (plain == led)[:bottom, left:].all()


@pytest.mark.parametrize(("parts", "spot"), [({}, (20, 199)), ({"arm": Fitted("", 0)}, (135, 169))])
def test_the_weapon_that_gives_armor_comes_with_a_shield(parts: dict[str, Fitted], spot: Point) -> None:
    assert [one for one in WEAPONS if touches(ink(portrait("k", parts, one)), spot, 1)] == ["melee-d6"]


def test_the_outline_is_light_and_fits() -> None:
    assert ink(mannequin()).sum() < ink(portrait("k", {}, None)).sum() / 3
    assert fits(mannequin(leaders=True))


def test_importing_builds_no_figure() -> None:
    script = (
        "import gc, sheetpress.games.droids.art.portraits; from sheetpress.core.shapes import Figure;"
        "assert not any(isinstance(each, Figure) for each in gc.get_objects())"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
