"""Reading one of our PDFs back: its attached characters, and what was typed into its fields."""

import io
import re
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

import pikepdf
from pikepdf import Array, Dictionary, Name, Stream

from sheetpress.core import limits
from sheetpress.core.character import ATTACHMENT, Character
from sheetpress.core.errors import Problems, SheetpressError
from sheetpress.core.game import Game
from sheetpress.core.words import quote
from sheetpress.files.reading import DEEPEST, check_size, parse_json

ATTACHMENT_BYTES = 100_000_000
_FIELD_NAME = re.compile(r"(?:.*\.)?([0-9]{1,9}):(.+)", re.S)
_COMMENTS = ("/FreeText", "/Ink", "/Text")
_DAMAGED = "This PDF is damaged. Use another copy, or the character's own file."
_FLATTENED = (
    "This PDF was flattened or written over, so what was typed cannot be read. Use a copy that has its "
    f"fields. For the characters as first printed, save its attachment {ATTACHMENT} and print that."
)

# For the PDF's own packed structure, which is unpacked as it opens.
pikepdf.settings.set_qpdf_limits(flate_max_memory=limits.PDF_BYTES)


class ForeignPdf(SheetpressError):
    """A PDF that shows no sign of carrying characters."""


@dataclass
class Form:
    """One character's fields: all of them, and those that differ from what we printed."""

    shown: dict[str, str | bool] = field(default_factory=dict)
    edits: dict[str, str | bool] = field(default_factory=dict)


@dataclass
class Saved:
    attached: object
    forms: dict[int, Form]  # by the character's place in the attachment, from 1
    has_comments: bool  # text that a viewer has laid over a page

    def characters(
        self, read: Callable[[object], list[Character]], find: Callable[[str], Game[Any]]
    ) -> list[Character]:
        characters, problems = read(self.attached), Problems()
        for number, form in self.forms.items():
            if not 1 <= number <= len(characters):
                raise SheetpressError("This PDF has sheets from another one. Print the original PDFs.")
            if form.edits:
                one = characters[number - 1]
                with problems.at(f"sheet {number} ({one.title})"):
                    characters[number - 1] = find(one.game).amend(one, form.edits, form.shown)
        problems.raise_any()
        return characters


def open_saved(data: bytes) -> Saved:
    check_size(len(data), limits.PDF_BYTES)
    try:
        with pikepdf.open(io.BytesIO(data), inherit_page_attributes=False) as pdf:
            saved = _saved(pdf)
    except pikepdf.PasswordError:
        raise ForeignPdf("This PDF needs a password. Save a copy without one.") from None
    except SheetpressError:
        raise
    # Any object in a damaged PDF may be of any type, and pikepdf has no one error for that.
    except (pikepdf.PdfError, zlib.error, ValueError, TypeError, LookupError, AttributeError, RuntimeError):
        raise SheetpressError(_DAMAGED) from None
    return saved


def _saved(pdf: pikepdf.Pdf) -> Saved:
    attached, pages = parse_json(_attachment(pdf).decode()), [page.obj for page in pdf.pages]
    root = pdf.Root.get("/AcroForm", Dictionary())
    notes = [note for page in pages for note in page.get("/Annots", ()) if isinstance(note, Dictionary)]
    # A viewer may update the form's copy of a field, or the page's.
    forms = _forms([*root.get("/Fields", ()), *notes])
    # Each of our pages is one stream. Programs that turn fields into ink add another.
    layers = (page.get("/Contents") for page in pages)
    overlaid = any(isinstance(layer, Array) and len(layer) > 1 for layer in layers)
    if not forms and (overlaid or "/Typed" in str(root.get("/DA", ""))):
        raise SheetpressError(_FLATTENED)
    return Saved(attached, forms, overlaid or any(str(note.get("/Subtype")) in _COMMENTS for note in notes))


def _attachment(pdf: pikepdf.Pdf) -> bytes:
    # Viewers may file an attachment under a key of their own, but they keep its file name.
    ours = [file for key, file in pdf.attachments.items() if ATTACHMENT in (key, file.filename)]
    if len(ours) > 1:
        raise SheetpressError("This PDF was joined from several. Print the original PDFs.")
    if ours:
        return _unpacked(ours[0].get_file().obj)
    if str(pdf.trailer.get("/Info", Dictionary()).get("/Creator")) == "Sheetpress":
        raise ForeignPdf(
            "This PDF carries no characters. Tents, lists and booklets never do, and some "
            "viewers drop them on saving. Use the sheet's original PDF or the character's own file."
        )
    raise ForeignPdf(
        "This PDF was not made by Sheetpress, or is a printed copy, so it carries no characters."
    )


def _unpacked(stream: pikepdf.Object) -> bytes:
    """Unpacked here, because pikepdf would not stop at a limit."""
    data, packing = stream.read_raw_bytes(), stream.get("/Filter", Array())
    filters = list(packing) if isinstance(packing, Array) else [packing]
    if filters not in ([], [Name.FlateDecode]) or stream.get("/DecodeParms"):
        raise SheetpressError("Another program has repacked this PDF's characters. Use the original PDF.")
    if filters:
        unpacker = zlib.decompressobj()
        data = unpacker.decompress(data, ATTACHMENT_BYTES + 1)
        if not unpacker.eof and len(data) <= ATTACHMENT_BYTES:
            raise SheetpressError(_DAMAGED)
    if len(data) > ATTACHMENT_BYTES:
        raise SheetpressError(f"This PDF's characters unpack to over {ATTACHMENT_BYTES / 1e6:g} MB.")
    return data


def _forms(listed: list[pikepdf.Object]) -> dict[int, Form]:
    forms: dict[int, Form] = defaultdict(Form)
    for entries in _fields(listed):
        if not (named := _FIELD_NAME.fullmatch(str(entries.get("/T", "")))):
            continue
        form, slot = forms[int(named[1])], named[2]
        value, printed = _values(entries)
        if value != printed and form.edits.setdefault(slot, value) != value:
            raise SheetpressError(f"Two fields called {quote(named[0])} disagree. Print the original PDFs.")
        form.shown[slot] = form.edits.get(slot, value)
    return dict(forms)


def _fields(listed: list[pikepdf.Object]) -> Iterator[dict[str, Any]]:
    """Each field's entries, with those it inherits."""
    seen = set()
    for node in listed:
        if not isinstance(node, Dictionary) or (node.is_indirect and node.objgen in seen):
            continue
        seen.add(node.objgen)
        entries = dict(node.items())
        for _ in range(DEEPEST):
            if (parent := entries.pop("/Parent", None)) is None:
                break
            entries = dict(parent.items()) | entries
        if "/FT" in entries:
            yield entries


def _values(entries: dict[str, Any]) -> tuple[str | bool, str | bool | None]:
    """What a field holds, and what we printed in it, if the viewer has kept that."""
    if entries["/FT"] != Name.Btn:
        return _text(entries.get("/V", "")), _text(entries["/DV"]) if "/DV" in entries else None
    printed = _ticked(entries["/DV"]) if "/DV" in entries else None
    # Some viewers change only the value, and some only the appearance.
    states = [_ticked(entries[key]) for key in ("/V", "/AS") if key in entries] or [False]
    return next((state for state in states if state != printed), states[0]), printed


def _ticked(state: object) -> bool:
    return str(state).lstrip("/") not in ("Off", "")


def _text(value: object) -> str:
    text = str(pikepdf.String(_unpacked(value)) if isinstance(value, Stream) else value)
    return text.replace("\r\n", "\n").replace("\r", "\n")
