"""Writes what lets a PDF be read back: each character on its own page, as `core.pdf_format` describes."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from sheetpress.core.pdf_format import ATTACHMENT, FIELD_COUNT, PROPERTIES, SPARE
from sheetpress.printing.pdf.file import PdfFile, string

if TYPE_CHECKING:
    from sheetpress.core.character import Character

_HIDDEN = 2


def attach(file: PdfFile, character: "Character", tag: str, field_count: int) -> list[str]:
    """Add the character, and return the annotations for its first page, which has that many fields."""
    text = character.model_dump_json(exclude_none=True, ensure_ascii=True)
    stream = file.add_compressed(
        f"/Type/EmbeddedFile/Subtype/application#2Fjson/Params<</Size {len(text)}>>", text.encode()
    )
    common = f"/Type/Annot/Rect[0 0 0 0]/F {_HIDDEN}"
    if field_count:
        common += f"/Subj({FIELD_COUNT}{field_count})"
    spec = f"<</Type/Filespec/F({ATTACHMENT})/UF({ATTACHMENT})/EF<</F {stream}>>>>"
    spare = text.replace("%", "%25").replace("\\", "%5C")
    return [
        file.add(f"<<{common}/Subtype/FileAttachment/NM({tag})/FS{spec}>>"),
        file.add(f"<<{common}/Subtype/Link/NM({SPARE}{tag})/Contents{string(spare)}>>"),
    ]


def page_mark(tags: Sequence[str], attachments: Sequence[str]) -> str:
    """Return the entry of a page's /Properties that says whose page it is."""
    listed = "".join([f"({tag})" for tag in tags])
    return f"{PROPERTIES}<</Tags[{listed}]/Attachments[{' '.join(attachments)}]>>"
