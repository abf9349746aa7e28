"""Making a PDF from entries of PDFs that we wrote, which is far quicker than composing them again.

This reads only what `PdfFile` writes, byte for byte. It is never given a user's file.
"""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise
from string import digits
from typing import NamedTuple

from isal import isal_zlib

from sheetpress.printing.fonts import EMOJI, all_faces
from sheetpress.printing.pdf.content import Glyphs, SystemFont
from sheetpress.printing.pdf.embedding import outlines_in
from sheetpress.printing.pdf.file import IN_STREAM, REFERENCE_END, XREF_ENTRY
from sheetpress.printing.pdf.writer import Writer

_REFERENCE = re.compile(r"(\d+) 0 R")
_STREAM_HEAD = re.compile(rb"\d+ 0 obj<<(.*?)/Length (\d+)>>stream\n", re.DOTALL)
_GLYPH_TEXT = re.compile(r"<(\w{4})><(\w+)>(?! endcode)")
_TAGGED = re.compile(r"/StructParents \d+/Tabs/S")


class WrittenEntry(NamedTuple):
    """The pages of one entry in a written PDF."""

    pdf: "WrittenPdf"
    pages: Sequence[int]  # their object numbers


class WrittenPdf:
    """A PDF of this release that has no form fields, and a bookmark for each entry."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        trailer, table = self._stream_at(int(data[-40:].split()[-2]))
        self._xref = list(XREF_ENTRY.iter_unpack(isal_zlib.decompress(table)))
        self._object_streams: dict[int, list[str]] = {}
        self._catalog = self.source(_referred(trailer, "Root"))
        self.page_tree = _referred(self._catalog, "Pages")

    def entries(self) -> list[WrittenEntry]:
        """Divide the pages into entries, each of which starts at a bookmark."""
        pages = list(map(int, _REFERENCE.findall(self.source(self.page_tree))))
        marked = set(self._marked_pages(self.source(_referred(self._catalog, "Outlines"))))
        starts = [index for index, page in enumerate(pages) if page in marked]
        return [WrittenEntry(self, pages[start:end]) for start, end in pairwise([*starts, len(pages)])]

    def source(self, number: int) -> str:
        """Return an object, or the entries of a stream's dictionary."""
        return self.read(number)[0]

    def read(self, number: int) -> tuple[str, bytes | None]:
        """Return an object's source and, if it is a stream, its data as stored."""
        kind, where, place = self._xref[number]
        if kind != IN_STREAM:
            return self._stream_at(where)
        if where not in self._object_streams:
            self._object_streams[where] = self.unpacked(where).decode("latin-1").split("\n")[1:]
        return self._object_streams[where][place], None

    def unpacked(self, number: int) -> bytes:
        return isal_zlib.decompress(self.read(number)[1] or b"")

    def _stream_at(self, offset: int) -> tuple[str, bytes]:
        head = _STREAM_HEAD.match(self._data, offset)
        assert head, "not a PDF of this release"
        return head[1].decode("latin-1"), self._data[head.end() : head.end() + int(head[2])]

    def _marked_pages(self, parent: str) -> Iterable[int]:
        following = re.search(r"/First (\d+) 0 R/Last \d+ 0 R/Count \d+>>$", parent)
        while following:
            bookmark = self.source(int(following[1]))
            bookmark = bookmark[bookmark.rindex("/Parent ") :]  # without its title, which may spell anything
            yield _referred(bookmark, r"Dest\[")
            yield from self._marked_pages(bookmark)
            following = re.search(r"/Next (\d+)", bookmark)


def splice(
    title: str, entries: Iterable[tuple[WrittenEntry, Sequence[tuple[str, ...]]]], *, duplex: bool = False
) -> bytes:
    """Make a PDF of these entries, each with its bookmarks. What they share is stored once."""
    writer, copiers, shared = Writer(), dict[WrittenPdf, _Copier](), dict[tuple[str, bytes | None], str]()
    for (pdf, pages), bookmarks in entries:
        if pdf not in copiers:
            copiers[pdf] = _Copier(pdf, writer, shared)
        writer.pages += map(copiers[pdf].copy_page, pages)
        for path in bookmarks:
            writer.add_bookmark(path, writer.pages[-len(pages)])
    return writer.finish(title, flip="long" if duplex else None)


class _Copier(dict[str, str]):
    """Copies objects of one PDF as they are referred to.

    A key is some source that ends in an object's old number, such as "/Parent 4", and its value is the same
    with the new reference. Pages name the same resources again and again, so most keys are known already.
    """

    def __init__(self, pdf: WrittenPdf, writer: Writer, shared: dict[tuple[str, bytes | None], str]) -> None:
        self._pdf, self._writer, self._shared = pdf, writer, shared
        self._rare: dict[str, Glyphs] = {}  # all the glyphs of fonts that only someone's own text uses
        self._references = {pdf.page_tree: writer.page_tree}  # the new ones, by the old numbers

    def copy_page(self, number: int) -> str:
        source = _TAGGED.sub("", self._pdf.source(number))
        reference = self._writer.file.add(self._renumbered(source))
        if self._rare:
            self._keep_rare_glyphs(source, _referred(source, "Contents"))
        return reference

    def __missing__(self, key: str) -> str:
        before = key.rstrip(digits)
        number = int(key[len(before) :])
        if number not in self._references:
            self._references[number] = self._copy(number)
        self[key] = renumbered = before + self._references[number]
        return renumbered

    def _copy(self, number: int) -> str:
        source, data = self._pdf.read(number)
        if source.startswith("<</Type/Font/Subtype/Type0"):
            return self._join_font(source)
        copy, file = (self._renumbered(source), data), self._writer.file
        if data is not None and self._rare:
            self._keep_rare_glyphs(source, number)
        if copy not in self._shared:
            self._shared[copy] = file.add(copy[0]) if data is None else file.add_stream(copy[0], data)
        return self._shared[copy]

    def _renumbered(self, source: str) -> str:
        *keys, rest = source.split(REFERENCE_END)
        return "".join(map(self.__getitem__, keys)) + rest

    def _join_font(self, source: str) -> str:
        """Add a font's glyphs to the new file's font of that name, and return its reference.

        Reading every page to learn which glyphs are still used would cost what splicing saves. So a text
        face keeps them all, and only other scripts and emoji are cut down to the pages that are kept.
        """
        pdf, name = self._pdf, source.partition("+")[2].partition("/")[0]
        pairs = _GLYPH_TEXT.findall(pdf.unpacked(_referred(source, "ToUnicode")).decode())
        texts = {int(id, 16): bytes.fromhex(text).decode("utf-16-be") for id, text in pairs}
        descendant = pdf.source(_referred(source, r"DescendantFonts\["))
        ids = [int(id) for id in re.findall(r"(\d+)\[", descendant.partition("/W[")[2])]
        face = next((face for face in all_faces() if face.name == name), None)
        glyphs = Glyphs(
            face or self._system_font(name, descendant, ids), {id: texts.get(id, "") for id in ids}
        )
        if face and face.family != EMOJI:
            return self._writer.add_glyphs(glyphs)
        self._rare[name] = glyphs
        return self._writer.add_glyphs(Glyphs(glyphs.font, {}))

    def _system_font(self, name: str, descendant: str, ids: Sequence[int]) -> SystemFont:
        descriptor = self._pdf.source(_referred(descendant, "FontDescriptor"))
        outlines = outlines_in(self._pdf.unpacked(_referred(descriptor, "FontFile2")), range(1, len(ids) + 1))
        ascent, descent = (int(one) / 1000 for one in re.findall(r"scent (-?\d+)", descriptor))
        return SystemFont(name, (ascent, descent), dict(zip(ids, outlines, strict=True)))

    def _keep_rare_glyphs(self, source: str, stream: int) -> None:
        for name, every in self._rare.items():
            if f"/{name} " in source:
                strings = re.findall(r"<([0-9a-f]+)>", self._pdf.unpacked(stream).decode("latin-1"))
                shown = {int(id, 16) for id in re.findall("....", "".join(strings))} & every.texts.keys()
                self._writer.add_glyphs(Glyphs(every.font, {id: every.texts[id] for id in shown}))


def _referred(source: str, key: str) -> int:
    """Return the number of the object that a key refers to. `key` is a pattern."""
    found = re.search(rf"/{key} ?(\d+) 0 R", source)
    assert found, f"no {key}"
    return int(found[1])
