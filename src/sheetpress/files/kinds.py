"""Recognises pictures, zips and office documents, so that a refusal can say what to give instead."""

from sheetpress.core.errors import SheetpressError

_PICTURE = "a picture"
_ZIP = "a zip file"
_DOCUMENT = "a word processor's document"
_SPREADSHEET = "a spreadsheet"

_KINDS = {
    "zip": _ZIP,
    **dict.fromkeys(("doc", "docx", "odt", "rtf"), _DOCUMENT),
    **dict.fromkeys(("xls", "xlsx", "ods"), _SPREADSHEET),
}
_ADVICE = {
    _PICTURE: "Sheetpress cannot read a sheet from one. Use the character's own file, or its original PDF.",
    _ZIP: "Unzip it, and use the character files or PDFs that are inside.",
    _DOCUMENT: "Save it as plain text (in Word: Save As, Plain Text; in TextEdit: Make Plain Text).",
    _SPREADSHEET: "A list of players makes an event. A character is a TOML or JSON file, or one of our PDFs.",
}


def kind_of(data: bytes) -> str | None:
    """Return "a picture", "a zip file" or the like. Return None for text, and for anything unknown."""
    # Every such file but rich text has a zero early on, and plain text may begin like any of them.
    if b"\0" not in data[:1024] and not data.startswith(b"{\\rtf"):
        return None
    import filetype

    if not (guess := filetype.guess(data)):
        return None
    return _PICTURE if guess.mime.startswith("image/") else _KINDS.get(guess.extension)


def refuse_other_kinds(data: bytes) -> None:
    """Refuse a picture, a zip file or an office document that is given as a character file."""
    if kind := kind_of(data):
        raise SheetpressError(f"This is {kind}, not a character file. {_ADVICE[kind]}")
