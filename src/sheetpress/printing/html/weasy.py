"""Loading WeasyPrint, keeping it to our own fonts, and turning what it only logs into errors."""

import atexit
import contextlib
import html
import io
import logging
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from importlib import import_module
from types import ModuleType
from typing import Any

from sheetpress.core.errors import Problem, SheetpressError
from sheetpress.printing import process
from sheetpress.printing.fonts import EMOJI, all_faces
from sheetpress.printing.html import pango, templates
from sheetpress.printing.letters import MissingLetters

# Pango asks Fontconfig for a colour font for emoji, whatever the CSS says, and those print badly. So our
# black-and-white one passes for the newest version of the colour font that Fontconfig likes best.
_EMOJI_RULES = f"""<fontconfig><match target="scan">
<test name="family"><string>{EMOJI}</string></test>
<edit name="family" mode="append"><string>Noto Color Emoji</string></edit>
<edit name="color" mode="assign_replace"><bool>true</bool></edit>
<edit name="fontversion" mode="assign_replace"><int>2000000000</int></edit>
</match></fontconfig>"""

# These are a third of WeasyPrint's import. It calls them only for a variable font, or if the machine lacks
# HarfBuzz's subsetter.
_SELDOM_NEEDED = ("fontTools.subset", "fontTools.varLib.instancer")


class HtmlDocument:
    """HTML that is laid out with the shared style sheet and the one in `folder`.

    `name` is the template to blame if the HTML or its styles ask for a file.
    """

    def __init__(self, source: str, folder: str = "shared", *, name: str = "") -> None:
        self.source = source
        weasyprint, fonts = load(), _fonts(templates.font_faces())
        with _own_fonts_only(name or folder):
            styles = filter(None, (templates.source(f"{one}/style.css") for one in {"shared": 0, folder: 0}))
            sheets = [_stylesheet(style, fonts) for style in styles]
            parsed = weasyprint.HTML(string=str(source), base_url="file:///", url_fetcher=_fetcher())
            self.laid_out = parsed.render(font_config=fonts, stylesheets=sheets)
        self.pages: list[Any] = self.laid_out.pages

    def write(self) -> bytes:
        return write([self], self.pages)


def write(documents: Sequence[HtmlDocument], pages: Sequence[Any]) -> bytes:
    """Write pages of these documents as one uncompressed PDF, in which they share their fonts."""
    with _every_letter(documents), _own_fonts_only(""):
        together = documents[0].laid_out.copy(pages)
        written: bytes = together.write_pdf(uncompressed_pdf=True)
    return written


@cache
def load() -> Any:
    """Import WeasyPrint, or say how to get the library that it lacks."""
    try:
        # Without Pango, the import prints a banner on standard output.
        with contextlib.redirect_stdout(io.StringIO()), pango.findable(), _deferring_imports():
            import weasyprint
    except OSError as error:
        raise SheetpressError(pango.advice()) from error
    return weasyprint


@contextlib.contextmanager
def _deferring_imports() -> Iterator[None]:
    """Within the block, put off importing the seldom needed modules, if the process is our own."""
    deferred = [name for name in _SELDOM_NEEDED if process.is_ours and name not in sys.modules]
    sys.modules.update({name: _DeferredModule(name) for name in deferred})
    try:
        yield
    finally:
        for name in deferred:
            del sys.modules[name]


class _DeferredModule(ModuleType):
    """Stands in for a module, and imports it when one of its functions or classes is called."""

    def __getattr__(self, name: str) -> Callable[..., object]:
        if name.startswith("__"):
            raise AttributeError(name)
        return lambda *given, **named: getattr(import_module(self.__name__), name)(*given, **named)


@cache
def _fetcher() -> Any:
    urls = load().urls

    class OwnFonts(urls.URLFetcher):  # type: ignore[misc, name-defined]
        def __init__(self) -> None:
            # The base class would load the system's certificates, for a network that we never use.
            self._fail_on_errors = True

        def fetch(self, url: str, headers: object = None) -> Any:
            for face in all_faces():
                if url == face.url:
                    return urls.URLFetcherResponse(url, face.data)
            raise PermissionError(url)

    return OwnFonts()


@contextlib.contextmanager
def _own_fonts_only(template: str) -> Iterator[None]:
    try:
        yield
    except load().urls.FatalURLFetchingError as error:
        what = f"Templates may load only the bundled fonts, not {error.__cause__}. Draw a picture in a slot."
        raise SheetpressError(Problem(template, what)) from None


@cache
def _fonts(font_faces: str) -> Any:
    text = load().text
    fonts = text.fonts.FontConfiguration()
    atexit.register(fonts.__del__)  # which deletes its copies of the fonts, and which exit may not reach
    text.ffi.fontconfig.FcConfigParseAndLoadFromMemory(fonts._config, _EMOJI_RULES.encode(), True)
    _stylesheet(font_faces, fonts)
    return fonts


@lru_cache(maxsize=16)
def _stylesheet(source: str, fonts: Any) -> Any:
    return load().CSS(string=source, base_url="file:///", font_config=fonts, url_fetcher=_fetcher())


@contextlib.contextmanager
def _every_letter(documents: Sequence[HtmlDocument]) -> Iterator[None]:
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
        raise MissingLetters({letter: next((t for t in texts if letter in t), "") for letter in missing})
