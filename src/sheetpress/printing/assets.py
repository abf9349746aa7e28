"""The folders that templates and fonts come from: ours, and those of games in other packages."""

from importlib import import_module
from pathlib import Path

from sheetpress.core.assets import GAME_ASSETS


def template_folders() -> list[Path]:
    return [_folder_of("sheetpress.templates"), *(one.templates for one in GAME_ASSETS.values())]


def font_folders() -> list[Path]:
    theirs = (one.fonts for one in GAME_ASSETS.values() if one.fonts)
    return [_folder_of("sheetpress.fonts"), *theirs]


def code_folders() -> list[Path]:
    """Return the folders whose Python decides what frames look like."""
    return [_folder_of("sheetpress"), *(one.templates.parent for one in GAME_ASSETS.values())]


def _folder_of(package: str) -> Path:
    return Path(import_module(package).__path__[0])
