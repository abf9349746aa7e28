"""One PDF being put together from stamps and directly drawn text."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

import pikepdf
from pikepdf import Dictionary, Name

from sheetpress.printing.fonts import Face
from sheetpress.printing.pdf.embedding import drawn_font
from sheetpress.printing.pdf.xobjects import EVERYWHERE, Ink, Stamp, compressed


class Binder:
    def __init__(self) -> None:
        self.pdf = pikepdf.new()
        self.pages: list[pikepdf.Object] = []
        self._tree = self.pdf.Root.Pages
        self._forms: dict[Stamp, pikepdf.Object] = {}
        self._glyphs: dict[Face, dict[int, str]] = defaultdict(dict)

    def add_page(self, inks: Iterable[Ink], size: tuple[float, float]) -> pikepdf.Object:
        content, resources = self._gather(inks)
        page = Dictionary(
            Type=Name.Page,
            Parent=self._tree,
            MediaBox=[0, 0, *size],
            Contents=compressed(self.pdf, f"1 0 0 1 0 {size[1]:.3f} cm\n{content}".encode()),
            Resources=resources,
        )
        self.pages.append(self.pdf.make_indirect(page))
        return self.pages[-1]

    def form(self, inks: Iterable[Ink], box: tuple[float, float, float, float]) -> pikepdf.Object:
        content, resources = self._gather(inks)
        return self.pdf.make_stream(content.encode(), Subtype=Name.Form, BBox=box, Resources=resources)

    def close(self) -> pikepdf.Pdf:
        """The PDF, with its pages in place and its fonts cut down to the glyphs that it uses."""
        for face, glyphs in self._glyphs.items():
            self._fonts[f"/{face.name}"] = self.pdf.make_indirect(drawn_font(self.pdf, face, glyphs))
        self._tree.Kids, self._tree.Count = self.pages, len(self.pages)
        return self.pdf

    @cached_property
    def _fonts(self) -> pikepdf.Object:
        return self.pdf.make_indirect(Dictionary())

    def _gather(self, inks: Iterable[Ink]) -> tuple[str, pikepdf.Object]:
        operators, forms = [], {}
        for written, stamps, text in inks:
            operators.append(written)
            for stamp in stamps:
                forms[stamp.name] = self._forms[stamp] if stamp in self._forms else self._adopt(stamp)
            if text:
                self._glyphs[text[0]].update(text[1].glyphs)
        return "\n".join(operators), Dictionary(XObject=Dictionary(forms), Font=self._fonts)

    def _adopt(self, stamp: Stamp) -> pikepdf.Object:
        resources = {
            kind: Dictionary({name: self.pdf.copy_foreign(resource) for name, resource in entries.items()})
            for kind, entries in stamp.resources.items()
        }
        form = self._forms[stamp] = self.pdf.make_stream(
            stamp.packed,
            Filter=Name.FlateDecode,
            Subtype=Name.Form,
            BBox=EVERYWHERE,
            Resources=Dictionary(resources),
        )
        return form
