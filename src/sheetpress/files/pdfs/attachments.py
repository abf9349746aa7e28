"""Finds the characters attached to a PDF's pages, and gives each its own fields and comments."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Mapping, Sequence
from urllib.parse import unquote_to_bytes

import pikepdf

from sheetpress.core import limits
from sheetpress.core.errors import Problem, SheetpressError
from sheetpress.core.pdf_format import FIELD_COUNT
from sheetpress.core.words import series
from sheetpress.files.pdfs.fields import FoundField
from sheetpress.files.pdfs.pages import FLATTENED, FoundCharacter, FoundPage
from sheetpress.files.pdfs.streams import ATTACHED_BYTES, DAMAGED, unpack
from sheetpress.files.reading import parse_json


def characters_on(pages: Sequence[FoundPage]) -> list[FoundCharacter]:
    """Return the characters in page order."""
    carried, listed = [], iter(_parsed([one for page in pages for one in page.attachments.values()]))
    copies: dict[str, list[FoundCharacter]] = defaultdict(list)  # several, in a file that is joined to itself
    for page in pages:
        for tag, annotation in page.attachments.items():
            _refuse_flattened(page, tag, str(annotation.get("/Subj", "")))
            carried.append(FoundCharacter(next(listed), page.number))
            copies[tag].append(carried[-1])
        if page.comments:
            owners = page.attachments or page.tags or {field.tag for field in page.fields}
            if all(tag in copies for tag in owners):
                page.give_comments([copies[tag][-1] for tag in owners])
    give_fields(pages, copies)
    return carried


def _parsed(annotations: Sequence[pikepdf.Object]) -> list[object]:
    """Parse the characters as one array, so that the limits on a file hold for all of them together."""
    limits.check_count(len(annotations))
    texts, room = [], ATTACHED_BYTES
    for annotation in annotations:
        texts.append(_json_in(annotation, room))
        room -= len(texts[-1])
    listed = parse_json(f"[{b','.join(texts).decode()}]")
    if not isinstance(listed, list) or len(listed) != len(annotations):
        raise SheetpressError(DAMAGED)
    return listed


def _json_in(annotation: pikepdf.Object, most: int) -> bytes:
    if "/FS" in annotation:
        return unpack(annotation.FS.EF.F, most)
    if not (spare := str(annotation.Contents)).startswith('{"'):
        raise SheetpressError(DAMAGED)  # Ghostscript cuts off the start of a string of over 64 kB
    return unquote_to_bytes(spare)


def _refuse_flattened(page: FoundPage, tag: str, subject: str) -> None:
    if subject.startswith(FIELD_COUNT):
        present = sum(field.tag == tag for field in page.fields)
        if present < int(subject.removeprefix(FIELD_COUNT)):
            raise SheetpressError(Problem(f"page {page.number}", FLATTENED))


def give_fields(pages: Sequence[FoundPage], copies: Mapping[str, Sequence[FoundCharacter]]) -> None:
    """Move each field from its page to the character whose tag it has."""
    found: dict[str, list[tuple[int, FoundField]]] = defaultdict(list)
    for page in pages:
        for field in page.fields:
            found[field.tag].append((page.number, field))
        page.fields = [field for field in page.fields if field.tag not in copies]
    for tag in found.keys() & copies.keys():
        if not _share_out(found[tag], copies[tag]):
            numbers = dict.fromkeys(str(number) for number, _ in found[tag])
            raise SheetpressError(
                f"One sheet is in this PDF more than once (see page {series(list(numbers)[:6])}), and "
                "there is no telling whose typing is whose. Use the PDFs that it was joined from."
            )


def _share_out(fields: Sequence[tuple[int, FoundField]], copies: Sequence[FoundCharacter]) -> bool:
    """Give each field to the last copy that begins by its page. Return whether that is sure to be right."""
    starts = [copy.page for copy in copies]
    in_order = len(copies) == 1 or fields[0][0] >= starts[0]
    seen_on: dict[tuple[FoundCharacter, str], int] = {}
    holders: dict[tuple[int, int], FoundCharacter] = {}
    for number, field in fields:
        copy = copies[max(0, bisect(starts, number) - 1)]
        known = copy.fields.setdefault(field.slot, field)
        in_order &= seen_on.setdefault((copy, field.slot), number) == number
        if field.is_edited:
            # Some programs merge the fields of one name, and so keep only one player's typing.
            merged = field.parent and holders.setdefault(field.parent, copy) is not copy
            if merged or (known.is_edited and known.value != field.value):
                return False
            copy.fields[field.slot] = field
    in_order &= all(copy.fields.keys() == copies[0].fields.keys() for copy in copies)
    first_pages = set(starts)
    return in_order or all(number in first_pages for number, field in fields if field.is_edited)
