"""WeasyPrint, kept to our own assets and made to speak up. It is loaded on first use."""

import atexit
import contextlib
import ctypes.util
import html
import io
import logging
import re
import sys
import threading
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from sheetpress.core.errors import SheetpressError
from sheetpress.core.words import quote
from sheetpress.printing.fonts import FACES
from sheetpress.printing.html import templates

# Pango and our caches serve one thread at a time.
LOCK = threading.RLock()

_PANGO = {
    "darwin": "brew install pango, then export DYLD_FALLBACK_LIBRARY_PATH=$(brew --prefix)/lib",
    "win32": "install MSYS2, then in its shell: pacman -S mingw-w64-x86_64-pango",
    "linux": "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0 "
    "(Fedora: sudo dnf install pango; Arch: sudo pacman -S pango)",
}


class MissingLetters(SheetpressError):
    """No installed font can print some letters."""

    def __init__(self, found_in: dict[str, str]) -> None:
        self.found_in = found_in
        super().__init__(*(self.describe(letter) for letter in found_in))

    def __reduce__(self) -> tuple[Any, ...]:
        return MissingLetters, (self.found_in,)

    def describe(self, letter: str) -> str:
        name = unicodedata.name(letter, "unassigned")
        package = "fonts-noto-core"
        if unicodedata.east_asian_width(letter) == "W":
            package = "fonts-noto-color-emoji" if unicodedata.category(letter) == "So" else "fonts-noto-cjk"
        return (
            f"No font here has {quote(letter)} (U+{ord(letter):04X}, {name}), which is in "
            f"{quote(self.found_in[letter])}. Install a font that has it, such as Noto "
            f"(Debian and Ubuntu: sudo apt install {package}), or change the letter."
        )


@cache
def _weasyprint() -> Any:
    try:
        # Without Pango, the import prints a banner on standard output.
        with contextlib.redirect_stdout(io.StringIO()), _no_library_search():
            import weasyprint
    except OSError as error:
        raise SheetpressError(
            f"Printing needs the Pango library, which did not load. To get it: "
            f"{_PANGO.get(sys.platform, _PANGO['linux'])}. --json and --text work without it."
        ) from error
    return weasyprint


@contextlib.contextmanager
def _no_library_search() -> Iterator[None]:
    """WeasyPrint tries each system's name for its libraries, and on Linux each miss runs the compiler.

    That is a third of its start, and Linux's own names load without any search.
    """
    search = ctypes.util.find_library
    if sys.platform == "linux":
        ctypes.util.find_library = lambda name: None
    try:
        yield
    finally:
        ctypes.util.find_library = search


@cache
def _fetcher() -> Any:
    urls = _weasyprint().urls
    ours = {f"font:{face.path}": face for face in FACES.values()}

    class OwnAssets(urls.URLFetcher):  # type: ignore[misc, name-defined]
        def __init__(self) -> None:
            # The base class would load the system's certificates, for a network that we never use.
            self._fail_on_errors = True

        def fetch(self, url: str, headers: object = None) -> Any:
            if url not in ours:
                raise PermissionError(f"Templates may load only the bundled fonts, not {url}")
            return urls.URLFetcherResponse(url, ours[url].data)

    return OwnAssets()


@cache
def _fonts() -> Any:
    fonts = _weasyprint().text.fonts.FontConfiguration()
    atexit.register(fonts.__del__)  # which deletes its copies of the fonts, and which exit may not reach
    _weasyprint().CSS(string=templates.font_faces(), font_config=fonts, url_fetcher=_fetcher())
    return fonts


@cache
def _stylesheet(folder: str) -> Any:
    return _weasyprint().CSS(string=templates.style(folder), font_config=_fonts(), url_fetcher=_fetcher())


class Document:
    """HTML laid out with the shared style sheet and a game's."""

    def __init__(self, source: str, folder: str = "shared") -> None:
        self.source = source
        sheets = [_stylesheet(name) for name in dict.fromkeys(("shared", folder))]
        parsed = _weasyprint().HTML(string=str(source), url_fetcher=_fetcher())
        self.laid_out = parsed.render(font_config=_fonts(), stylesheets=sheets)
        self.pages: list[Any] = self.laid_out.pages

    def write(self) -> bytes:
        return write([self], self.pages)


def write(documents: Sequence[Document], pages: Sequence[Any], *, tagged: bool = False, **how: bool) -> bytes:
    """Pages of these documents as one PDF, in which they share their fonts."""
    with _every_letter(documents):
        together = documents[0].laid_out.copy(pages)
        written: bytes = together.write_pdf(pdf_variant="pdf/ua-1" if tagged else None, **how)
    return written


def warm_up() -> None:
    """Do ahead of time all that a first document would wait for."""
    Document("<p>Aa").write()


@contextlib.contextmanager
def _every_letter(documents: Sequence[Document]) -> Iterator[None]:
    """Turn WeasyPrint's log of missing glyphs into an error that quotes the text."""
    missing: dict[str, None] = {}

    def note(record: logging.LogRecord) -> bool:
        if about_a_glyph := str(record.msg).startswith(".notdef") and isinstance(record.args, tuple):
            missing[str(record.args[0])] = None
        return not about_a_glyph

    logger = logging.getLogger("weasyprint")
    level = logger.level
    logger.setLevel(min(logger.getEffectiveLevel(), logging.WARNING))
    logger.addFilter(note)
    try:
        yield
    finally:
        logger.removeFilter(note)
        logger.setLevel(level)
    if missing:
        texts = [html.unescape(text).strip() for one in documents for text in re.split("<[^>]*>", one.source)]
        # One letter of each text is enough to say what to install.
        firsts = {next(filter(missing.__contains__, text), ""): text for text in reversed(texts)}
        raise MissingLetters(
            {letter: firsts[letter] for letter in missing if letter in firsts} or dict.fromkeys(missing, "")
        )
