"""Reads the PDFs of Sheetpress 0.1, which attached all of their characters to the document.

Such an attachment stays whole when pages are taken out, and is lost or stays alone when files are joined.
So each character is looked for on the pages: by its fields, which are named `NUMBER:slot`, or else by its
bookmark.
"""

import re
from collections.abc import Iterator, Sequence

import pikepdf
from pikepdf import Array, Dictionary, Stream

from sheetpress.core import limits
from sheetpress.core.errors import Problem, SheetpressError
from sheetpress.files.pdfs.attachments import give_fields
from sheetpress.files.pdfs.fields import FoundField
from sheetpress.files.pdfs.pages import FoundCharacter, FoundPage
from sheetpress.files.pdfs.streams import DAMAGED, beginning, unpack
from sheetpress.files.reading import parse_json

ATTACHMENT = "characters.json"

_JOINED = (
    "This PDF was joined from several, and Sheetpress 0.1 made some of them, whose characters do not survive "
    "that. Use the PDFs that it was joined from."
)
_AS_PRINTED = f"For the characters as first printed, save its attachment {ATTACHMENT} and print that."
_REWRITTEN = (
    "Sheetpress 0.1 made this PDF, and another program has flattened or rewritten it, so anything that was "
    f"typed cannot be read. Use the original, or a copy that has its fields. {_AS_PRINTED}"
)
_PARTIAL = (
    "Sheetpress 0.1 made this PDF, and its pages or bookmarks have been changed, so there is no telling "
    f"which characters it still shows. Use the original. {_AS_PRINTED}"
)
# How it began the content of a sheet or tent, and of a zine.
_COMPOSED = re.compile(rb"1 0 0 1 0 \d+\.\d{3} cm\n|1 0 0 1 0 0 cm \nq 1 0 0 1 ")
_LARGE_PRINT = re.compile(rb"1 0 0 -1 0 [\d.]+ cm\nq\n0\.75 0 0 0\.75 ")
# What a field showed, and pdf.js then edited, in place of a text that was too long for it.
_POINTER = re.compile(r"See the extra page\.|^Extra page")


def refuse_among(pdf: pikepdf.Pdf, pages: Sequence[FoundPage]) -> None:
    """Refuse a PDF that has pages from 0.1 among later ones, rather than pass their characters over."""
    unknown = (page for page in pages if not (page.is_marked or page.attachments))
    if _attachments(pdf) or any(_source(page) is not None for page in unknown):
        raise SheetpressError(_JOINED)


def characters_on(pdf: pikepdf.Pdf, pages: Sequence[FoundPage]) -> list[FoundCharacter]:
    """Return those of the attached characters whose pages are there."""
    if not (attachments := _attachments(pdf)):
        return []
    sources = [_source(page) for page in pages]
    if len(attachments) > 1 or len(set(sources) - {None}) > 1:
        raise SheetpressError(_JOINED)
    listed = parse_json(unpack(attachments[0]).decode())
    if not (isinstance(listed, list) and listed):
        raise SheetpressError(DAMAGED)
    limits.check_count(len(listed))
    if any(page.fields for page in pages):
        return _by_fields(listed, pages)
    had_form = "/Typed" in str(pdf.Root.get("/AcroForm", Dictionary()).get("/DA", ""))
    if had_form or not any(sources):
        raise SheetpressError(_REWRITTEN)
    bookmarks = _bookmarks(pdf, pages)
    if len(listed) == 1 and not bookmarks:
        return [_only_character(listed[0], [page for page in pages if sources[page.number - 1]])]
    return _by_bookmarks(listed, pages, sources, bookmarks)


def _attachments(pdf: pikepdf.Pdf) -> list[pikepdf.Object]:
    # Viewers may file an attachment under a key of their own, but they keep its file name.
    files = pdf.attachments.items()
    return [file.get_file().obj for key, file in files if ATTACHMENT in (key, file.filename)]


def _source(page: FoundPage) -> tuple[int, ...] | None:
    """Return something that the pages of one file share. It is None unless the page is as 0.1 drew it."""
    content = page.dictionary.get("/Contents")
    fonts = page.dictionary.get("/Resources", Dictionary()).get("/Font")
    if not (isinstance(content, Stream) and fonts):
        return None
    opening = beginning(content, 60)
    if _COMPOSED.match(opening):
        return tuple(fonts.objgen)
    if _LARGE_PRINT.match(opening) and any("Atkinson" in str(one.BaseFont) for _, one in fonts.items()):
        return (page.number - int(page.dictionary.get("/StructParents", 0)),)
    return None


def _by_fields(listed: list[object], pages: Sequence[FoundPage]) -> list[FoundCharacter]:
    found: dict[str, FoundCharacter] = {}
    slots: set[tuple[str, str]] = set()
    for page in pages:
        page.fields = [_with_printed_text(field) for field in page.fields]
        here = {(field.tag, field.slot) for field in page.fields}
        tags = {tag for tag, _ in here}
        if here & slots or not all(tag.isdigit() and 1 <= int(tag) <= len(listed) for tag in tags):
            raise SheetpressError(_JOINED)
        slots |= here
        for tag in tags - found.keys():
            found[tag] = FoundCharacter(listed[int(tag) - 1], page.number)
        page.give_comments([found[tag] for tag in tags])
    give_fields(pages, {tag: [one] for tag, one in found.items()})
    return list(found.values())


def _with_printed_text(field: FoundField) -> FoundField:
    """Put a long text back where an edited field has the pointer that was drawn in its place."""
    typed, printed = field.value, field.printed
    if isinstance(typed, str) and isinstance(printed, str) and printed and not _POINTER.search(printed):
        return field._replace(value=_POINTER.sub(lambda _: printed, typed, count=1))
    return field


def _only_character(keys: object, pages: Sequence[FoundPage]) -> FoundCharacter:
    """Give every page to one character, as in an event's file for one player, which has no bookmarks."""
    carried = FoundCharacter(keys, pages[0].number)
    for page in pages:
        page.give_comments([carried])
    return carried


def _by_bookmarks(
    listed: list[object],
    pages: Sequence[FoundPage],
    sources: Sequence[object],
    bookmarks: Sequence[tuple[str, int | None]],
) -> list[FoundCharacter]:
    """Pair characters with bookmarks in order. An event's packets have bookmarks for other pages too."""
    waiting = iter(bookmarks)
    starts: dict[int | None, list[FoundCharacter]] = {number: [] for _, number in bookmarks}
    for keys in listed:
        title = str(keys.get("name") or keys.get("player") or "") if isinstance(keys, dict) else ""
        if not (bookmark := next((one for one in waiting if title in one[0]), None)):
            raise SheetpressError(_PARTIAL)
        if number := bookmark[1]:
            if not sources[number - 1]:
                raise SheetpressError(Problem(f"page {number}", _REWRITTEN))
            starts[number].append(FoundCharacter(keys, number))
    owners: list[FoundCharacter] = []
    is_whole = None not in starts
    for page, source in zip(pages, sources, strict=True):
        owners = starts.get(page.number, owners if is_whole and source else [])
        page.give_comments(owners)
    return [one for page in pages for one in starts.get(page.number, ())]


def _bookmarks(pdf: pikepdf.Pdf, pages: Sequence[FoundPage]) -> list[tuple[str, int | None]]:
    """Return the title and page number of each innermost bookmark. The number is None if its page is gone."""
    numbers = {page.dictionary.objgen: page.number for page in pages}

    def innermost(items: Sequence[pikepdf.OutlineItem]) -> Iterator[tuple[str, int | None]]:
        for item in items:
            target = item.destination if item.action is None else item.action.get("/D")
            if item.children:
                yield from innermost(item.children)
            elif isinstance(target, Array):
                yield item.title, numbers.get(getattr(target[0], "objgen", (0, 0)))

    return list(innermost(pdf.open_outline().root))
