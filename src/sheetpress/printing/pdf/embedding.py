"""Embedding fonts, each cut down to the glyphs that one PDF shows."""

import io
import zlib
from collections.abc import Iterable, Mapping
from functools import lru_cache

import uharfbuzz as hb

from sheetpress.core.lists import batched
from sheetpress.printing.fonts import Face
from sheetpress.printing.pdf.content import Glyphs, GlyphShape, SystemFont
from sheetpress.printing.pdf.file import PdfFile

_LAYOUT_TABLES = {int.from_bytes(tag) for tag in (b"GSUB", b"GPOS", b"GDEF")}
_SYMBOLIC, _NONSYMBOLIC = 4, 32  # flags of a font descriptor
_WORD_JOINER = "\u2060"  # has no width, and is passed over when text is extracted
_PAIRS_IN_A_BLOCK = 100  # the most that a CMap allows


class EmbeddedFont:
    """A font whose text is written as glyph ids. It gathers glyphs as pages come, and is written last."""

    def __init__(self, file: PdfFile, font: Face | SystemFont) -> None:
        self._file, self._font = file, font
        self._texts: dict[int, str] = {}
        self._outlines: dict[int, GlyphShape] = {}
        self._references: dict[bool, str] = {}  # of the font, and of its twin for opaque glyphs

    def add(self, glyphs: Glyphs) -> str:
        """Add glyphs, and return the reference of the font that shows them."""
        self._texts.update(glyphs.texts)
        if isinstance(glyphs.font, SystemFont):
            self._outlines.update({id: glyphs.font.outlines[id] for id in glyphs.texts})
        if glyphs.opaque not in self._references:
            self._references[glyphs.opaque] = self._file.reserve()
        return self._references[glyphs.opaque]

    def write(self) -> None:
        file, font, ids = self._file, self._font, tuple(sorted(self._texts))
        if isinstance(font, Face):
            program, id_map = _subset(font, ids), "/Identity"
            widths = [f"{id}[{font.advance(id)}]" for id in ids]
        else:
            program = _built_from([self._outlines[id] for id in ids])
            id_map = f" {file.add_compressed('', _numbered_afresh(ids))}"
            widths = [f"{id}[{self._outlines[id].advance}]" for id in ids]
        name, descriptor = _add_descriptor(file, font, program, _SYMBOLIC)
        descendant = file.add(
            f"<</Type/Font/Subtype/CIDFontType2/BaseFont/{name}/FontDescriptor {descriptor}"
            "/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>"
            f"/CIDToGIDMap{id_map}/W[{' '.join(widths)}]>>"
        )
        for is_opaque, reference in self._references.items():
            texts = dict.fromkeys(ids, _WORD_JOINER) if is_opaque else self._texts
            file.add(
                f"<</Type/Font/Subtype/Type0/BaseFont/{name}/Encoding/Identity-H"
                f"/DescendantFonts[{descendant}]/ToUnicode {file.add_compressed('', _to_unicode(texts))}>>",
                reference,
            )


def add_typing_font(file: PdfFile, face: Face) -> str:
    """Add the font that a viewer types into form fields with. Beyond Windows-1252 it uses its own."""
    # A true minus takes the place of Delete: without it, a viewer that redraws the form shows −1 as 1.
    letters = bytes(range(32, 256)).decode("cp1252", "replace").replace("\x7f", "−")
    name, descriptor = _add_descriptor(file, face, _subset(face, letters=letters), _NONSYMBOLIC)
    widths = (face.advance(face.font.get_nominal_glyph(ord(letter)) or 0) for letter in letters)
    return file.add(
        f"<</Type/Font/Subtype/TrueType/BaseFont/{name}/FirstChar 32/LastChar 255"
        "/Encoding<</BaseEncoding/WinAnsiEncoding/Differences[127/minus]>>"
        f"/Widths[{' '.join(map(str, widths))}]/FontDescriptor {descriptor}>>"
    )


def outlines_in(program: bytes, ids: Iterable[int]) -> list[GlyphShape]:
    """Read some glyphs of a font program."""
    from fontTools.pens.recordingPen import RecordingPen

    font, outlines = hb.Font(hb.Face(program)), []
    font.scale = (1000, 1000)
    for id in ids:
        font.draw_glyph_with_pen(id, pen := RecordingPen())
        outlines.append(GlyphShape(font.get_glyph_h_advance(id), pen.value))
    return outlines


def _add_descriptor(file: PdfFile, font: Face | SystemFont, program: bytes, flags: int) -> tuple[str, str]:
    """Add a TrueType program and its descriptor. Return the subset's name and the descriptor's reference."""
    tag = "".join(chr(ord("A") + zlib.crc32(program) // 26**place % 26) for place in range(6))
    name = f"{tag}+{font.name}"
    ascent, descent = (round(1000 * extent) for extent in font.extent)
    stream = file.add_compressed(f"/Length1 {len(program)}", program)
    return name, file.add(
        f"<</Type/FontDescriptor/FontName/{name}/Flags {flags}/FontBBox[-500 {descent} 1500 {ascent}]"
        f"/ItalicAngle 0/Ascent {ascent}/Descent {descent}/CapHeight 700/StemV 80/FontFile2 {stream}>>"
    )


@lru_cache(maxsize=64)
def _subset(face: Face, ids: tuple[int, ...] = (), letters: str = "") -> bytes:
    """Cut a face down to some glyphs, which keep their ids, or to some letters."""
    wanted = hb.SubsetInput()
    wanted.glyph_set.update(set(ids))
    wanted.unicode_set.update(set(map(ord, letters)))
    wanted.drop_table_tag_set.update(_LAYOUT_TABLES)
    wanted.flags = hb.SubsetFlags.NO_HINTING | (hb.SubsetFlags.RETAIN_GIDS if ids else 0)
    program: bytes = hb.subset(face.font.face, wanted).blob.data
    return program


def _built_from(outlines: list[GlyphShape]) -> bytes:
    """Build a TrueType program whose glyphs, from id 1, have these outlines."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.recordingPen import replayRecording
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    named = {".notdef": GlyphShape(0, [])} | {f"g{id}": outline for id, outline in enumerate(outlines, 1)}
    glyphs = {}
    for name, outline in named.items():
        replayRecording(outline.drawing, Cu2QuPen(pen := TTGlyphPen(None), max_err=0.5))
        glyphs[name] = pen.glyph()
    builder = FontBuilder(unitsPerEm=1000)
    builder.updateHead(created=0, modified=0)  # so that the same pages are the same bytes
    builder.setupGlyphOrder(list(named))
    builder.setupCharacterMap({})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics({name: (one.advance, glyphs[name].xMin) for name, one in named.items()})
    builder.setupHorizontalHeader()
    builder.setupPost(keepGlyphNames=False)
    builder.save(program := io.BytesIO())
    return program.getvalue()


def _numbered_afresh(ids: tuple[int, ...]) -> bytes:
    """Write a CIDToGIDMap that gives these ids the glyphs from 1 on."""
    table = bytearray(2 * (ids[-1] + 1))
    for new, old in enumerate(ids, 1):
        table[2 * old : 2 * old + 2] = new.to_bytes(2)
    return bytes(table)


def _to_unicode(texts: Mapping[int, str]) -> bytes:
    """Write the CMap that lets text be searched and copied. In order of first use, it would spell names."""
    pairs = [f"<{id:04x}><{text.encode('utf-16-be').hex()}>" for id, text in sorted(texts.items()) if text]
    blocks = batched(pairs, _PAIRS_IN_A_BLOCK)
    return "\n".join(
        (
            "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
            "/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def",
            "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
            "1 begincodespacerange <0000><ffff> endcodespacerange",
            *(f"{len(block)} beginbfchar\n{' '.join(block)}\nendbfchar" for block in blocks),
            "endcmap CMapName currentdict /CMap defineresource pop end end",
        )
    ).encode()
