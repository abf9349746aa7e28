"""Writing pages into one PDF, with each resource and each font stored once."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from sheetpress.printing.pdf.content import REFERENCE, Content, Glyphs, Page, PdfObject, Resource
from sheetpress.printing.pdf.embedding import EmbeddedFont
from sheetpress.printing.pdf.file import PdfFile, string
from sheetpress.printing.pdf.tags import StructureTree


@dataclass
class _Bookmark:
    title: str
    page: str
    reference: str
    children: list["_Bookmark"] = field(default_factory=list)


class Writer:
    """One PDF. A page names only its own resources, so that it takes nothing else along when extracted."""

    def __init__(self) -> None:
        self.file = PdfFile()
        self.pages: list[str] = []
        self.page_tree = self.file.reserve()
        self._structure = StructureTree(self.file)
        self._objects: dict[str, str] = {}  # references, by digest
        self._fonts: dict[str, EmbeddedFont] = {}
        self._entries: dict[Resource | Glyphs, tuple[str, str]] = {}
        self._bookmarks: dict[tuple[str, ...], list[_Bookmark]] = {(): []}

    def add_page(
        self, page: Page, annotations: Sequence[str] = (), reference: str = "", properties: str = ""
    ) -> None:
        """Add a page, under a reserved `reference` if its annotations had to name it.

        `properties` are entries for the /Properties of its resources.
        """
        reference = reference or self.file.reserve()
        stream = self.file.add_compressed("", page.content.operators.encode("latin-1"))
        entries = "/MediaBox[0 0 {:.7g} {:.7g}]".format(*page.size)
        entries += f"/Contents {stream}{self._resources(page.content, properties)}"
        if annotations:
            entries += f"/Annots[{' '.join(annotations)}]"
        if page.tags:
            entries += self._structure.add(page.tags, reference)
        self.pages.append(self.file.add(f"<</Type/Page/Parent {self.page_tree}{entries}>>", reference))

    def add_xobject(self, content: Content, entries: str) -> str:
        """Add a form XObject that nothing else shares, and return its reference."""
        entries = f"/Subtype/Form{entries}{self._resources(content)}"
        return self.file.add_compressed(entries, content.operators.encode("latin-1"))

    def add_glyphs(self, glyphs: Glyphs) -> str:
        """Have these glyphs embedded, and return the reference of their font."""
        name = glyphs.font.name
        if name not in self._fonts:
            self._fonts[name] = EmbeddedFont(self.file, glyphs.font)
        return self._fonts[name].add(glyphs)

    def add_bookmark(self, path: tuple[str, ...], page: str) -> None:
        """Add a bookmark with the path's last title, under those with the titles before it."""
        for depth in range(1, len(path) + 1):
            if depth == len(path) or path[:depth] not in self._bookmarks:
                bookmark = _Bookmark(path[depth - 1], page, self.file.reserve())
                self._bookmarks[path[: depth - 1]].append(bookmark)
                self._bookmarks[path[:depth]] = bookmark.children

    def forget_resources(self) -> None:
        """Let go of the resources of the pages so far, to save memory. The file still has each once."""
        self._entries.clear()

    def finish(self, title: str, *, flip: str | None = None, catalog: str = "") -> bytes:
        """Return the PDF. `flip` is the edge, "long" or "short", that a two-sided one turns on."""
        for font in self._fonts.values():
            font.write()
        self.file.add(f"<</Type/Pages/Count {len(self.pages)}/Kids[{' '.join(self.pages)}]>>", self.page_tree)
        sides = f"DuplexFlip{flip.title()}Edge" if flip else "Simplex"
        catalog += f"/ViewerPreferences<</DisplayDocTitle true/PrintScaling/None/Duplex/{sides}>>"
        catalog += self._structure.finish(len(self.pages))
        if bookmarks := self._bookmarks[()]:
            root = self.file.reserve()
            self.file.add(f"<</Type/Outlines{self._outline(bookmarks, root)}>>", root)
            catalog += f"/Outlines {root}"
        return self.file.finish(
            catalog=f"<</Type/Catalog/Pages {self.page_tree}/Lang(en){catalog}>>",
            info=f"<</Title{string(title)}/Creator(Sheetpress)>>",
        )

    def _resources(self, content: Content, properties: str = "") -> str:
        known = self._entries
        entries = dict.fromkeys([known.get(one) or self._add_resource(one) for one in content.resources])
        by_kind = defaultdict(list, {"Properties": [properties]} if properties else {})
        for kind, entry in entries:
            by_kind[kind].append(entry)
        dictionaries = [f"/{kind}<<{''.join(listed)}>>" for kind, listed in by_kind.items()]
        return f"/Resources<<{''.join(dictionaries)}>>"

    def _add_resource(self, resource: Resource | Glyphs) -> tuple[str, str]:
        """Add what a resource needs to the file, and return its kind and its entry in a dictionary."""
        if isinstance(resource, Resource):
            entry = resource.kind, f"/{resource.name} {self._add_object(resource.value)}"
        else:
            entry = "Font", f"/{resource.font.name} {self.add_glyphs(resource)}"
        self._entries[resource] = entry
        return entry

    def _add_object(self, value: PdfObject) -> str:
        if value.digest not in self._objects:
            source = value.source
            for referred in value.references:
                source = source.replace(REFERENCE, f" {self._add_object(referred)} ", 1)
            if isinstance(value.stream, Content):
                entries = f"{source}{self._resources(value.stream)}/Filter/FlateDecode"
                reference = self.file.add_stream(entries, value.compressed)
            elif value.stream is not None:
                reference = self.file.add_stream(source, value.stream)
            else:
                reference = self.file.add(source)
            self._objects[value.digest] = reference
        return self._objects[value.digest]

    def _outline(self, bookmarks: Sequence[_Bookmark], parent: str) -> str:
        """Write bookmarks of one level and all below them. Return the entries that their parent needs."""
        for place, bookmark in enumerate(bookmarks):
            entries = f"/Title{string(bookmark.title)}/Parent {parent}/Dest[{bookmark.page}/Fit]"
            if place > 0:
                entries += f"/Prev {bookmarks[place - 1].reference}"
            if place + 1 < len(bookmarks):
                entries += f"/Next {bookmarks[place + 1].reference}"
            if bookmark.children:
                entries += self._outline(bookmark.children, bookmark.reference)
            self.file.add(f"<<{entries}>>", bookmark.reference)
        return f"/First {bookmarks[0].reference}/Last {bookmarks[-1].reference}/Count {_count(bookmarks)}"


def _count(bookmarks: Iterable[_Bookmark]) -> int:
    return sum(1 + _count(bookmark.children) for bookmark in bookmarks)
