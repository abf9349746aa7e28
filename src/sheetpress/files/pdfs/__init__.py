"""Reads our own PDFs back: the characters on their pages, and what was typed into or laid over them."""

import io
import zlib

import pikepdf

from sheetpress.core.errors import Problem, Problems, SheetpressError
from sheetpress.files.characters import Contents, Find, NoCharacters, characters_in
from sheetpress.files.pdfs import attachments, version_0_1
from sheetpress.files.pdfs.edits import amend
from sheetpress.files.pdfs.pages import FoundCharacter, read_pages
from sheetpress.files.pdfs.streams import DAMAGED, refuse_bombs


def read_pdf(data: bytes, find: Find) -> Contents:
    """Return a PDF's characters, with their edits."""
    carried, notices = _open(data)
    characters = characters_in([one.keys for one in carried], find)
    contents, problems = Contents(characters, notices), Problems()
    for index, (one, printed) in enumerate(zip(carried, tuple(characters), strict=True)):
        if one.comments:
            contents.comments[index] = "\n".join(one.comments)
        if one.fields:
            where = f"page {one.page} ({printed.title})"
            with problems.at(where):
                characters[index], unread = amend(find(printed.game), printed, one.fields)
                contents.notices += [notice.within(where) for notice in unread]
        if characters[index] == printed:
            contents.unedited.add(index)
    problems.raise_any()
    return contents


def _open(data: bytes) -> tuple[list[FoundCharacter], list[Problem]]:
    refuse_bombs(data)
    try:
        with pikepdf.open(io.BytesIO(data), inherit_page_attributes=False) as pdf:
            return _carried(pdf)
    except pikepdf.PasswordError:
        raise NoCharacters("This PDF needs a password. Save a copy without one.") from None
    except SheetpressError:
        raise
    # Any object in a damaged PDF may be of any type, and pikepdf has no one error for that.
    except (pikepdf.PdfError, zlib.error, ValueError, TypeError, LookupError, AttributeError, RuntimeError):
        raise SheetpressError(DAMAGED) from None


def _carried(pdf: pikepdf.Pdf) -> tuple[list[FoundCharacter], list[Problem]]:
    pages = read_pages(pdf)
    if any(page.attachments for page in pages):
        version_0_1.refuse_among(pdf, pages)
        carried = attachments.characters_on(pages)
    else:
        carried = version_0_1.characters_on(pdf, pages)
    if carried:
        return carried, [notice for page in pages for notice in page.notices()]
    if str(pdf.trailer.get("/Info", pikepdf.Dictionary()).get("/Creator")) == "Sheetpress" or any(
        page.is_marked or page.fields for page in pages
    ):
        raise NoCharacters(
            "This PDF carries no characters. A character is on the first page of its sheet. Tents, lists "
            "and booklets never have one, and some programs drop them on saving. Use the sheet's original "
            "PDF or the character's own file."
        )
    raise NoCharacters(
        "This PDF was not made by Sheetpress, or is a printed copy, so it carries no characters."
    )
