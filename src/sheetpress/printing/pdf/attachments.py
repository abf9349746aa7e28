"""The copy of each character that its page carries, so that a PDF can be read back.

It hangs on the page as a hidden annotation, because every common tool keeps those with their page when
files are joined or pages extracted.
"""

from typing import TYPE_CHECKING

from sheetpress.core.pdf_format import ATTACHMENT
from sheetpress.printing.pdf.file import PdfFile

if TYPE_CHECKING:
    from sheetpress.core.character import Character

_HIDDEN = 2


def attach(file: PdfFile, character: "Character", tag: str) -> str:
    """Add the character, and return the annotation for its page. `tag` ties it to its form fields."""
    data = character.model_dump_json(exclude_none=True).encode()
    stream = file.add_compressed(
        f"/Type/EmbeddedFile/Subtype/application#2Fjson/Params<</Size {len(data)}>>", data
    )
    return file.add(
        f"<</Type/Annot/Subtype/FileAttachment/Rect[0 0 0 0]/F {_HIDDEN}/NM({tag})"
        f"/FS<</Type/Filespec/F({ATTACHMENT})/UF({ATTACHMENT})/EF<</F {stream}>>>>>>"
    )
