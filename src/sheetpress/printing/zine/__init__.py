"""Pocket zines and rules booklets, made with ReportLab's Platypus. Lengths here are in millimetres.

`typesetting` turns a game's blocks into flowables, `pages` breaks those into small pages, and `imposition`
puts the pages on paper.
"""

from typing import Any


def booklet(game: Any, options: Any) -> bytes:
    """Until api.py calls `render.render_booklet`."""
    from sheetpress.printing.render import render_booklet

    return render_booklet(game, options)
