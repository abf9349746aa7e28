"""Reads the annotations of a PDF's pages: attached characters, form fields and comments."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import pikepdf
from pikepdf import Array, Dictionary

from sheetpress.core.errors import Problem, SheetpressError
from sheetpress.core.pdf_format import ATTACHMENT, PROPERTIES, SPARE
from sheetpress.core.words import quote
from sheetpress.files.pdfs.fields import FoundField, read_field, text_of
from sheetpress.files.pdfs.streams import DAMAGED

FLATTENED = (
    "This PDF's form was flattened, or another program dropped its fields, so what was typed cannot be read. "
    "Use the copy that still has its fields, saved with the viewer's Save."
)
WIDGETS_IN_MEMORY = 20_000
_SAY_NOTHING = ("/Link", "/Popup", "/FileAttachment")
_DRAWINGS = ("/Ink", "/Stamp", "/FreeText", "/Line", "/Square", "/Circle", "/Polygon", "/PolyLine")


@dataclass(eq=False)
class FoundCharacter:
    """One character in a PDF, with all that was found on its pages."""

    keys: object  # as parsed from its JSON
    page: int  # its first
    fields: dict[str, FoundField] = field(default_factory=dict)  # by slot
    comments: list[str] = field(default_factory=list)


class Comment(NamedTuple):
    """Text that a viewer has laid over a page."""

    text: str
    depth: float  # from 0 at the top of the page to 1 at its foot


@dataclass
class FoundPage:
    """The attachments, fields and comments of one page."""

    number: int
    dictionary: pikepdf.Object
    is_marked: bool = False  # as one of ours
    tags: list[str] = field(default_factory=list)  # of the characters whose page it is
    attachments: dict[str, pikepdf.Object] = field(default_factory=dict)  # annotations, by tag
    # Fields and comments are taken from here as their characters are found.
    fields: list[FoundField] = field(default_factory=list)
    comments: list[Comment] = field(default_factory=list)
    is_drawn_on: bool = False

    def give_comments(self, owners: Sequence[FoundCharacter]) -> None:
        """Hand each comment to the character under it. Half sheets lie one above the other."""
        if len(owners) == 1 or (len(owners) == 2 and all(one.page == self.number for one in owners)):
            for text, depth in self.comments:
                owners[-1 if depth > 0.5 else 0].comments.append(text)
            self.comments = []

    def notices(self) -> list[Problem]:
        """Say what is on the page and has not been read."""
        said = [
            f"The text {quote(text)} is laid over this page, which is not one character's, so it is not read."
            for text, _ in self.comments
        ]
        if any(one.is_edited for one in self.fields):
            said.append("This page was typed into, but the first page of its sheet is gone. It is not read.")
        if self.is_drawn_on:
            said.append("Something is drawn over this page. Only fields and typed comments can be read.")
        return [Problem(f"page {self.number}", what) for what in said]


def read_pages(pdf: pikepdf.Pdf) -> list[FoundPage]:
    pages, widgets = [], dict[tuple[int, int], FoundField | None]()
    for number, dictionary in enumerate(_leaves(pdf.Root.Pages, set()), 1):
        pages.append(_read_page(number, dictionary, widgets))
        if len(widgets) > WIDGETS_IN_MEMORY:
            # qpdf keeps 4 kB for each that it has parsed, and pikepdf has no public way to let one go.
            for annotation in list(dictionary.get("/Annots", ())):
                if isinstance(annotation, Dictionary) and annotation.objgen in widgets:
                    pdf._replace_object(annotation.objgen, Dictionary())
    # Some programs give the form a copy of each field, and a viewer may then update only that.
    by_object = {page.dictionary.objgen: page for page in pages}
    for listed in pdf.Root.get("/AcroForm", Dictionary()).get("/Fields", ()):
        if isinstance(listed, Dictionary) and listed.objgen not in widgets and "/P" in listed:
            copy, page = read_field(listed), by_object.get(listed.P.objgen)
            if copy and copy.is_edited and page:
                page.fields.append(copy)
    return pages


def _leaves(tree: pikepdf.Object, visited: set[tuple[int, int]]) -> Iterator[pikepdf.Object]:
    """Give the pages one by one. `Pdf.pages` would first parse them all, and the widgets packed with them."""
    if tree.objgen in visited:
        raise SheetpressError(DAMAGED)
    visited.add(tree.objgen)
    for kid in tree.Kids:
        if isinstance(kid, Dictionary):
            yield from _leaves(kid, visited) if "/Kids" in kid else [kid]


def _read_page(
    number: int, dictionary: pikepdf.Object, widgets: dict[tuple[int, int], FoundField | None]
) -> FoundPage:
    """Read a page. `widgets` has the field of each widget so far, by its object number."""
    page = FoundPage(number, dictionary)
    for annotation in dictionary.get("/Annots", ()):
        if not isinstance(annotation, Dictionary):
            continue
        kind, identity = str(annotation.get("/Subtype")), annotation.objgen
        if kind == "/Widget" or identity in widgets:
            found = widgets.get(identity) or read_field(annotation)
            if annotation.is_indirect:
                widgets[identity] = found
            if found:
                page.fields.append(found)
        elif kind in _SAY_NOTHING:
            _note_attachment(page, annotation)
        elif text := text_of(annotation.get("/Contents", "")).strip():
            page.comments.append(Comment(text, _depth(annotation, dictionary)))
        elif kind in _DRAWINGS:
            page.is_drawn_on = True
    mark = dictionary.get("/Resources", Dictionary()).get("/Properties", Dictionary()).get(PROPERTIES)
    if mark is not None:
        page.is_marked, page.tags = True, [str(tag) for tag in mark.get("/Tags", ())]
        if not page.attachments:
            for annotation in mark.get("/Attachments", ()):
                _note_attachment(page, annotation)
    if page.is_marked or page.fields:
        # Each of our pages is one stream. Programs that write on a page add another.
        layers = dictionary.get("/Contents")
        page.is_drawn_on |= isinstance(layers, Array) and len(layers) > 1
    return page


def _note_attachment(page: FoundPage, annotation: pikepdf.Object | None) -> None:
    """Note an annotation if it holds a character. The spare copy counts only if the file is gone."""
    if not isinstance(annotation, Dictionary):
        return
    name, file = str(annotation.get("/NM", "")), annotation.get("/FS")
    if name.startswith(SPARE):
        page.attachments.setdefault(name.removeprefix(SPARE), annotation)
    elif isinstance(file, Dictionary) and ATTACHMENT in (file.get("/UF"), file.get("/F")):
        page.attachments[name] = annotation


def _depth(annotation: pikepdf.Object, page: pikepdf.Object) -> float:
    paper = pikepdf.Rectangle(pikepdf.Page(page).mediabox)
    box = pikepdf.Rectangle(Array(annotation.Rect)) if "/Rect" in annotation else paper
    return (paper.ury - (box.lly + box.ury) / 2) / (paper.height or 1)
