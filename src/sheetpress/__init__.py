"""Roll, keep and print characters for tabletop games. See docs/python-api.md."""

from importlib import import_module
from typing import TYPE_CHECKING

from sheetpress.core.errors import SheetpressError

__all__ = [
    "Character",
    "SheetpressError",
    "blank",
    "check",
    "game",
    "kit",
    "load",
    "make",
    "render",
    "roll",
    "save",
    "text",
]

if TYPE_CHECKING:
    from sheetpress.api import blank, check, game, kit, load, make, render, roll, save, text
    from sheetpress.core.character import Character
else:
    # Imported on first use, so that the command starts quickly.
    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module("sheetpress.api"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
