"""The same sheets as input for Typst: frames, texts and pictures, each where WeasyPrint put it.

Typst is spared all that can be done beforehand: rolling, drawing, and choosing each text's size.
"""

import json
import shutil
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from benchmarks.one_pass_html import fitted_sides, svg
from sheetpress.core.shapes import Drawing
from sheetpress.printing.compose.frames import FilledPanel
from sheetpress.printing.compose.text import Fitter, paragraph
from sheetpress.printing.document import Entry
from sheetpress.printing.fonts import Face, face
from sheetpress.printing.html import boxes, weasy
from sheetpress.printing.html.boxes import POINTS
from sheetpress.printing.html.laid_out import FrameKey
from sheetpress.printing.html.slot_markup import SlotDeclarer
from sheetpress.printing.html.slots import MARKS, Rect
from sheetpress.printing.html.typesetting import frame_html
from sheetpress.printing.paper import PAPERS

SIDES = ("top", "right", "bottom", "left")


def write_twin(entries: Sequence[Entry], paper: str, folder: Path) -> Path:
    """Write the twin and all that it reads into the folder, and return its main file."""
    sides, texts = fitted_sides(entries, paper)
    twin = _Twin(texts, folder)
    pages = list(map(twin.page, sides))
    width, height = PAPERS[paper]
    sheets = {"width": width, "height": height, "frames": list(map(twin.frame, twin.frames)), "pages": pages}
    (folder / "sheets.json").write_text(json.dumps(sheets))
    return Path(shutil.copy(Path(__file__).with_suffix(".typ"), folder))


class _Twin:
    def __init__(self, texts: Fitter, folder: Path) -> None:
        self._texts, self._folder = texts, folder
        self.frames: dict[FrameKey, int] = {}
        self._pictures: dict[Drawing, str] = {}

    def page(self, filled: FilledPanel) -> dict[str, list[Any]]:
        page: dict[str, list[Any]] = defaultdict(list)
        self._panel(filled, 0, 0, page)
        return page

    def frame(self, key: FrameKey) -> dict[str, Any]:
        slots = SlotDeclarer()
        [(_, piece)] = boxes.pieces(weasy.HtmlDocument(frame_html(key, slots), key.folder).pages)
        drawings = (
            (slots.declared[n].drawing, box.rect) for n, box in sorted(boxes.slot_boxes(piece).items())
        )
        every = list(_descendants(piece))
        return {
            "width": key.width,
            "height": key.height,
            "ornaments": [(self._file(drawing), rect) for drawing, rect in drawings if drawing],
            "boxes": [painted for box in every for painted in _painted(box)],
            "words": [_words(box) for box in every if getattr(box, "text", "").strip()],
        }

    def _panel(self, filled: FilledPanel, x: float, y: float, page: dict[str, list[Any]]) -> None:
        page["frames"].append((x, y, self.frames.setdefault(filled.key, len(self.frames))))
        for slot in filled.frame.slots:
            fill = filled.fills.get(slot.name)
            rect = slot.rect._replace(left=x + slot.rect.left, top=y + slot.rect.top)
            if slot in filled.inner:
                self._panel(filled.inner[slot], rect.left, rect.top, page)
            elif isinstance(fill, Drawing) or fill is True:
                drawing = MARKS[slot.mark] if fill is True else fill
                page["pictures"].append((self._file(drawing), _centred(drawing, rect)))
            elif fill and isinstance(fill, str):
                fitted = self._texts[slot, fill]
                _, style, families, size, leading, width, _ = paragraph(slot, fill, fitted.size)
                chosen = face(families[0].strip("'"), style.variant)
                baseline = rect.top + fitted.drop + chosen.baseline(size, leading)
                page["texts"].append(
                    (rect.left, baseline, width, _font(chosen), size, leading, style.align, fill)
                )

    def _file(self, drawing: Drawing) -> str:
        if drawing not in self._pictures:
            self._pictures[drawing] = f"{len(self._pictures)}.svg"
            (self._folder / self._pictures[drawing]).write_text(svg(drawing))
        return self._pictures[drawing]


def _descendants(box: Any) -> Iterator[Any]:
    yield box
    for child in getattr(box, "children", ()):
        yield from _descendants(child)


def _centred(drawing: Drawing, box: Rect) -> Rect:
    scale = min(box.width / drawing.width, box.height / drawing.height)
    width, height = drawing.width * scale, drawing.height * scale
    return Rect(box.left + (box.width - width) / 2, box.top + (box.height - height) / 2, width, height)


def _font(face: Face) -> dict[str, str]:
    # Typst takes "Condensed" for a width, not for a part of the name.
    return {"family": face.family.removesuffix(" Condensed"), "style": face.style}


def _grey(colour: Any) -> int:
    return round(255 * colour.coordinates[0])


def _words(box: Any) -> tuple[Any, ...]:
    style = boxes.style_of(box.style)
    baseline = (box.position_y + box.baseline) * POINTS
    return (
        box.position_x * POINTS,
        baseline,
        _font(style.faces[0]),
        style.size,
        _grey(box.style["color"]),
        box.text,
    )


def _painted(box: Any) -> Iterator[tuple[Any, ...]]:
    """The box's borders and white background, if it has any."""
    strokes = {}
    for side in SIDES:
        if weight := getattr(box, f"border_{side}_width", 0):
            colour = box.style[f"border_{side}_color"]
            strokes[side] = weight * POINTS, 0 if colour == "currentcolor" else _grey(colour)
    background = box.style["background_color"]
    white = background.alpha > 0 and tuple(background.coordinates) == (1, 1, 1)
    if strokes or white:
        top, right, bottom, left = (strokes.get(side, (0,))[0] / 2 for side in SIDES)
        x, y = box.border_box_x() * POINTS, box.border_box_y() * POINTS
        width, height = box.border_width() * POINTS, box.border_height() * POINTS
        edges = x + left, y + top, width - left - right, height - top - bottom
        yield edges, strokes, box.style["border_top_left_radius"][0].value * POINTS, white
