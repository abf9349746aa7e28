"""Helping WeasyPrint to find Pango, the system library that it sets text with."""

import ctypes.util
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sheetpress.printing import process

# Homebrew on Apple silicon and on Intel, and MacPorts.
MAC_FOLDERS = ("/opt/homebrew/lib", "/usr/local/lib", "/opt/local/lib")
WINDOWS_FOLDERS = (r"C:\msys64\ucrt64\bin",)

_HOW_TO_INSTALL = {
    "darwin": "run: brew install pango",
    "win32": "install Miniforge, and in Sheetpress's folder run: conda env create (docs/install.md has each "
    "step). With MSYS2, run: pacman -S mingw-w64-ucrt-x86_64-pango",
    "linux": "run: sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0 "
    "(Fedora: sudo dnf install pango; Arch: sudo pacman -S pango)",
}


def advice() -> str:
    how = _HOW_TO_INSTALL.get(sys.platform, _HOW_TO_INSTALL["linux"])
    return f"Printing needs the Pango library, which did not load. To get it, {how}"


@contextmanager
def findable() -> Iterator[None]:
    """Within the block, let WeasyPrint's import find Pango, and find it quickly.

    WeasyPrint tries each system's name for a library, and for each that fails ctypes makes a search. On Linux
    that runs the compiler and is a third of WeasyPrint's start, while Linux's own names load without it.
    """
    search, variables = ctypes.util.find_library, search_variables()
    before = {name: os.environ.get(name) for name in variables}
    if sys.platform == "linux" and process.is_ours:
        ctypes.util.find_library = lambda name: None
    os.environ.update(variables)
    try:
        yield
    finally:
        ctypes.util.find_library = search
        for name, value in before.items():
            if value is None:
                del os.environ[name]
            else:
                os.environ[name] = value


def search_variables() -> dict[str, str]:
    """Return the variables that lead to the first usual folder with Pango in it, after any that are set.

    A conda environment's own copy comes first, even when the environment has not been activated.
    """
    prefixes = dict.fromkeys(map(Path, (sys.prefix, sys.base_prefix)))
    folders: list[Path] = []
    names: list[str] = []
    if sys.platform == "darwin":
        folders = [*(prefix / "lib" for prefix in prefixes), *map(Path, MAC_FOLDERS)]
        names = ["DYLD_FALLBACK_LIBRARY_PATH"]
    elif sys.platform == "win32":
        folders = [*(prefix / "Library/bin" for prefix in prefixes), *map(Path, WINDOWS_FOLDERS)]
        names = ["WEASYPRINT_DLL_DIRECTORIES", "PATH"]
    for folder in folders:
        if any(folder.glob("*pangoft2-1.0*")):
            return {
                name: os.pathsep.join(filter(None, (os.environ.get(name), str(folder)))) for name in names
            }
    return {}
