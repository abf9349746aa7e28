"""Pocket zines and rules booklets, made with ReportLab's Platypus. Lengths here are in millimetres.

`typesetting` turns a game's blocks into flowables, `pages` breaks those into small pages, and `imposition`
puts the pages on paper.
"""

import io
from collections.abc import Iterable, Sequence
from typing import Any

import pikepdf

from sheetpress.core.game import Game
from sheetpress.printing.characters import title
from sheetpress.printing.document import Progress, Subject
from sheetpress.printing.html import weasy
from sheetpress.printing.layouts import Options
from sheetpress.printing.pdf.finishing import finish
from sheetpress.printing.zine.pocket_zine import pocket_zines
from sheetpress.printing.zine.rules_booklet import rules_booklet


def character_zines(
    files: Sequence[Sequence[Subject]], options: Options, progress: Progress | None = None
) -> list[bytes]:
    """Make a finished PDF of pocket zines for each list of subjects. Hold `weasy.LOCK`."""
    made = []
    for subjects in files:
        drawn, starts = pocket_zines(subjects, options, progress)
        bookmarks = zip((one.bookmark for one in subjects), starts, strict=True)
        made.append(_finish(drawn, title(subjects), bookmarks, attached=[one.character for one in subjects]))
    return made


def booklet(game: Game[Any], options: Options) -> bytes:
    """Make the finished PDF of a game's rules. Of the options, only paper and reading order apply."""
    with weasy.LOCK:
        drawn, chapters = rules_booklet(game, options)
    bookmarks, flip = [((name,), side) for name, side in chapters], None if options.reading_order else "short"
    return _finish(drawn, f"{game.title}: quick start", bookmarks, flip=flip)


def _finish(drawn: bytes, name: str, bookmarks: Iterable[tuple[tuple[str, ...], int]], **more: Any) -> bytes:
    pdf = pikepdf.open(io.BytesIO(drawn))
    sides = [page.obj for page in pdf.pages]
    return finish(pdf, name, bookmarks=[(path, sides[side]) for path, side in bookmarks], **more)
