"""Reading the pages that WeasyPrint and ReportLab write, as content for our own PDFs.

WeasyPrint writes text as glyph ids of the original fonts. Its fonts are swapped for ours here, so that a
PDF can embed each once, with only its own glyphs.
"""

import io
import re
from collections import defaultdict
from decimal import Decimal
from typing import Any, NamedTuple

import pikepdf
import uharfbuzz as hb

from sheetpress.printing.fonts import Face, all_faces
from sheetpress.printing.pdf.content import (
    REFERENCE,
    Content,
    Glyphs,
    Page,
    PdfObject,
    Resource,
    SystemFont,
)
from sheetpress.printing.pdf.embedding import outlines_in

_NAME = re.compile(r"/([^\s/\[\]<>()]+)")
_FONT_OR_TEXT = re.compile(r"^/(\w+)(?= [\d.]+ Tf$)|^\[.*\] TJ$", re.MULTILINE)
_HEX_STRING = re.compile(r"<([0-9a-f]+)>")
# A line of a ToUnicode map, but not its range of codes, which looks the same.
_GLYPH_TEXT = re.compile(r"(?<!range\n)^<(\w+)> <(\w*)>$", re.MULTILINE)


class _ImportedFont(NamedTuple):
    ours: Face | SystemFont
    texts: dict[int, str]


class _Scope(NamedTuple):
    """A resource dictionary, by the names that content uses."""

    fonts: dict[str, _ImportedFont]
    others: dict[str, list[tuple[str, pikepdf.Object]]]  # each with its kind


class ImportedPdf:
    """A PDF that a library has just written for us."""

    def __init__(self, data: bytes) -> None:
        self._pdf = pikepdf.open(io.BytesIO(data))
        self._pages = [page.obj for page in self._pdf.pages]
        self._objects: dict[tuple[int, int], PdfObject] = {}
        self._fonts: dict[tuple[int, int], _ImportedFont] = {}
        self._scopes: dict[tuple[int, int], _Scope] = {}

    def pages(self) -> list[Page]:
        """Return every page whole."""
        indexes = range(len(self._pages))
        return [Page(self.content(index, self.operators(index)), self.size(index)) for index in indexes]

    def size(self, index: int) -> tuple[float, float]:
        _, _, width, height = map(float, self._pages[index].MediaBox.as_list())
        return width, height

    def operators(self, index: int) -> str:
        return self._pages[index].Contents.read_bytes().decode("latin-1")

    def content(self, index: int, operators: str) -> Content:
        """Return some of a page's operators with just the resources that they name."""
        return self._content(operators, self._pages[index].Resources)

    def _content(self, operators: str, resources: pikepdf.Object) -> Content:
        scope = self._scope(resources)
        used = [
            Resource(kind, name, self._object(value))
            for name in dict.fromkeys(_NAME.findall(operators))
            for kind, value in scope.others.get(name, ())
        ]
        shown: dict[str, str] = defaultdict(str)  # hexadecimal glyph ids, by font
        current = ""

        def with_our_font(found: re.Match[str]) -> str:
            nonlocal current
            current = found[1] or current
            if current in scope.fonts and found[1]:
                return f"/{scope.fonts[current].ours.name}"
            if current in scope.fonts:
                shown[current] += "".join(_HEX_STRING.findall(found[0]))
            return found[0]

        if scope.fonts:
            operators = _FONT_OR_TEXT.sub(with_our_font, operators)
        glyphs = []
        for name, digits in shown.items():
            font, texts = scope.fonts[name]
            ids = sorted(int(id, 16) for id in set(re.findall("....", digits)))
            glyphs.append(Glyphs(font, {id: texts[id] for id in ids}))
        return Content(operators, (*used, *glyphs))

    def _scope(self, resources: pikepdf.Object) -> _Scope:
        if resources.is_indirect and resources.objgen in self._scopes:
            return self._scopes[resources.objgen]
        scope = self._scopes[resources.objgen] = _Scope({}, defaultdict(list))
        for kind, entries in resources.items():
            for name, value in entries.items() if isinstance(entries, pikepdf.Dictionary) else ():
                if kind == "/Font" and value.Subtype == "/Type0":
                    if value.objgen not in self._fonts:
                        self._fonts[value.objgen] = _our_font(value)
                    scope.fonts[name[1:]] = self._fonts[value.objgen]
                else:
                    scope.others[name[1:]].append((kind[1:], value))
        return scope

    def _object(self, value: pikepdf.Object) -> PdfObject:
        if value.is_indirect and value.objgen in self._objects:
            return self._objects[value.objgen]
        references: list[PdfObject] = []
        stream: Content | bytes | None = None
        if not isinstance(value, pikepdf.Stream):
            source = self._source(value, references)
        else:
            left_out = {"/Length"}
            if "/Resources" in value:
                stream = self._content(value.read_bytes().decode("latin-1"), value.Resources)
                left_out |= {"/Resources", "/Filter", "/DecodeParms"}
            else:
                stream = value.read_raw_bytes()
            source = self._entries(value, references, left_out)
        self._objects[value.objgen] = PdfObject(source, tuple(references), stream)
        return self._objects[value.objgen]

    def _source(self, value: Any, references: list[PdfObject]) -> str:
        """Write a value in PDF syntax. The objects that it refers to are added to `references`."""
        if isinstance(value, pikepdf.Dictionary):
            return f"<<{self._entries(value, references, set())}>>"
        if isinstance(value, pikepdf.Array):
            return f"[{' '.join(self._member(item, references) for item in value)}]"
        if isinstance(value, pikepdf.Object):
            return value.unparse(resolved=True).decode("latin-1")
        if isinstance(value, Decimal):
            return f"{value:f}"
        return "null" if value is None else str(value).lower()

    def _entries(self, value: pikepdf.Object, references: list[PdfObject], left_out: set[str]) -> str:
        keys = sorted(value.keys() - left_out)
        return "".join(f"{key} {self._member(value[key], references)}" for key in keys)

    def _member(self, value: Any, references: list[PdfObject]) -> str:
        if isinstance(value, pikepdf.Object) and value.is_indirect:
            references.append(self._object(value))
            return REFERENCE
        return self._source(value, references)


def _our_font(font: pikepdf.Object) -> _ImportedFont:
    """Tell which bundled face one of WeasyPrint's fonts is, or else keep the outlines of its glyphs."""
    pairs = _GLYPH_TEXT.findall(font.ToUnicode.read_bytes().decode())
    texts = {int(id, 16): bytes.fromhex(text).decode("utf-16-be") for id, text in pairs}
    descriptor = font.DescendantFonts[0].FontDescriptor
    file = descriptor.FontFile2 if "/FontFile2" in descriptor else descriptor.FontFile3
    program = file.read_bytes()
    edition = _edition(hb.Face(program))
    for face in all_faces():
        if _edition(face.font.face) == edition:
            return _ImportedFont(face, texts)
    outlines = dict(zip(texts, outlines_in(program, texts), strict=True))
    name = re.sub("[^A-Za-z0-9-]", "", str(font.BaseFont).partition("+")[2])
    extent = int(descriptor.Ascent) / 1000, int(descriptor.Descent) / 1000
    return _ImportedFont(SystemFont(f"{name}-System", extent, outlines), texts)


def _edition(face: Any) -> list[str]:
    """Return the names that tell a font file from any other, even from another version of its face."""
    names = hb.OTNameIdPredefined
    return [face.get_name(id) for id in (names.UNIQUE_ID, names.VERSION_STRING, names.POSTSCRIPT_NAME)]
