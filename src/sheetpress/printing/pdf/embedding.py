"""Bundled fonts as PDF font objects."""

import hashlib
from collections.abc import Iterable, Mapping

import pikepdf
import uharfbuzz as hb
from pikepdf import Dictionary, Name

from sheetpress.printing.fonts import Face
from sheetpress.printing.pdf.xobjects import compressed


def drawn_font(pdf: pikepdf.Pdf, face: Face, glyphs: Mapping[int, str]) -> pikepdf.Object:
    """The font for text that we draw ourselves, addressed by glyph."""
    ids = sorted(glyphs)
    descriptor = _descriptor(pdf, face, ids, keep_ids=True)
    widths = [item for id in ids for item in (id, [face.font.get_glyph_h_advance(id)])]
    descendant = Dictionary(
        Type=Name.Font,
        Subtype=Name.CIDFontType2,
        BaseFont=descriptor.FontName,
        CIDSystemInfo=Dictionary(Registry="Adobe", Ordering="Identity", Supplement=0),
        CIDToGIDMap=Name.Identity,
        FontDescriptor=descriptor,
        W=widths,
    )
    return Dictionary(
        Type=Name.Font,
        Subtype=Name.Type0,
        BaseFont=descriptor.FontName,
        Encoding=Name("/Identity-H"),
        DescendantFonts=[pdf.make_indirect(descendant)],
        ToUnicode=compressed(pdf, _to_unicode(glyphs)),
    )


def typing_font(pdf: pikepdf.Pdf, face: Face) -> pikepdf.Object:
    """The font that a viewer types into form fields with. Beyond Windows-1252 it uses its own."""
    letters = bytes(range(32, 256)).decode("cp1252", "replace")
    ids = [face.font.get_nominal_glyph(ord(letter)) or 0 for letter in letters]
    descriptor = _descriptor(pdf, face, ids, keep_ids=False, letters=letters)
    font = Dictionary(
        Type=Name.Font,
        Subtype=Name.TrueType,
        BaseFont=descriptor.FontName,
        Encoding=Name.WinAnsiEncoding,
        FirstChar=32,
        LastChar=255,
        Widths=[face.font.get_glyph_h_advance(id) for id in ids],
        FontDescriptor=descriptor,
    )
    return pdf.make_indirect(font)


def _descriptor(
    pdf: pikepdf.Pdf, face: Face, ids: Iterable[int], *, keep_ids: bool, letters: str = ""
) -> pikepdf.Object:
    wanted = hb.SubsetInput()
    wanted.glyph_set.update(set(ids))
    wanted.unicode_set.update(set(map(ord, letters)))
    wanted.drop_table_tag_set.update({int.from_bytes(tag) for tag in (b"GSUB", b"GPOS", b"GDEF")})
    wanted.flags = hb.SubsetFlags.NO_HINTING | (hb.SubsetFlags.RETAIN_GIDS if keep_ids else 0)
    data = hb.subset(face.font.face, wanted).blob.data
    tag = "".join(chr(ord("A") + byte % 26) for byte in hashlib.sha256(data).digest()[:6])
    ascent, descent = (round(1000 * extent) for extent in face.extent)
    descriptor = Dictionary(
        Type=Name.FontDescriptor,
        FontName=Name(f"/{tag}+{face.name}"),
        Flags=4 if keep_ids else 32,
        FontBBox=[-500, descent, 1500, ascent],
        ItalicAngle=0,
        Ascent=ascent,
        Descent=descent,
        CapHeight=700,
        StemV=80,
        FontFile2=compressed(pdf, data, Length1=len(data)),
    )
    return pdf.make_indirect(descriptor)


def _to_unicode(glyphs: Mapping[int, str]) -> bytes:
    pairs = [f"<{id:04x}><{glyphs[id].encode('utf-16-be').hex()}>" for id in sorted(glyphs)]
    # A CMap takes at most 100 pairs in a block.
    blocks = (pairs[start : start + 100] for start in range(0, len(pairs), 100))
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
