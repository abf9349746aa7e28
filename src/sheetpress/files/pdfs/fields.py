"""Reads a form field as any viewer may have saved it."""

import re
import sys
from typing import Any, NamedTuple

import pikepdf
from pikepdf import Name, Stream

from sheetpress.core.pdf_format import WHOLE_TEXT
from sheetpress.files.pdfs.line_breaks import restore_breaks
from sheetpress.files.pdfs.streams import unpack
from sheetpress.files.reading import DEEPEST

# In a file that is joined to itself, qpdf adds "+1" to a name and MuPDF " [123]".
_NAME = re.compile(r"(?:.*\.)?([0-9a-f]{1,12}):(.+?)(?:\+[0-9]+| \[[0-9]+\])*", re.S)
# Text that is pasted from another PDF may have one where a word was hyphenated.
_CONTROL_CODES = re.compile("[\0-\x08\x0e-\x1f\ufffe]")


class FoundField(NamedTuple):
    """A form field as it stands in a PDF, with what we printed in it."""

    tag: str
    slot: str
    value: str | bool
    printed: str | bool | None  # None if the viewer has not kept it
    label: str = ""  # only for one that is edited
    whole: str | None = None  # all the printed text, if it continues in other fields
    parent: tuple[int, int] | None = None  # the object that holds the value, if the widget does not

    @property
    def is_edited(self) -> bool:
        return self.value != self.printed


def read_field(widget: pikepdf.Object) -> FoundField | None:
    """Return the field that a widget annotation shows, if it is one of ours."""
    entries: dict[str, Any] = dict(widget.items())
    holder = None
    for _ in range(DEEPEST):
        if (parent := entries.pop("/Parent", None)) is None:
            break
        if "/V" not in entries:
            holder = parent.objgen
        entries = dict(parent.items()) | entries
    if not (named := _NAME.fullmatch(str(entries.get("/T", "")))):
        return None
    value, printed = _ticks(entries) if entries.get("/FT") == Name.Btn else _texts(entries)
    return FoundField(
        tag=sys.intern(named[1]),
        slot=sys.intern(named[2]),
        value=value,
        printed=printed,
        label=str(entries.get("/TU", named[2])) if value != printed else "",
        whole=text_of(entries[WHOLE_TEXT]) if WHOLE_TEXT in entries else None,
        parent=holder,
    )


def text_of(value: object) -> str:
    """Return the text of a PDF string or text stream, with plain line ends and no control codes."""
    text = str(pikepdf.String(unpack(value)) if isinstance(value, Stream) else value)
    return _CONTROL_CODES.sub("", text).replace("\r\n", "\n").replace("\r", "\n")


def _texts(entries: dict[str, Any]) -> tuple[str, str | None]:
    value, printed = text_of(entries.get("/V", "")), text_of(entries["/DV"]) if "/DV" in entries else None
    # pdf.js, which dates each field that it saves, edits the lines that were drawn and not the value.
    if printed and value != printed and "/M" in entries:
        value = restore_breaks(value, printed, pikepdf.Rectangle(entries["/Rect"]).width)
    return value, printed


def _ticks(entries: dict[str, Any]) -> tuple[bool, bool | None]:
    printed = _is_ticked(entries["/DV"]) if "/DV" in entries else None
    # Some viewers change only the value, and some only the appearance.
    states = [_is_ticked(entries[key]) for key in ("/V", "/AS") if key in entries] or [False]
    return next((state for state in states if state != printed), states[0]), printed


def _is_ticked(state: object) -> bool:
    return str(state).lstrip("/") not in ("Off", "")
