"""The limits on input. Past these, a request is refused at once."""

from sheetpress.core.errors import SheetpressError

CHARACTERS = 10_000
PRINTABLE_ITEMS = 1_000
SIGNUP_ROWS = 10_000
FILE_BYTES = 10_000_000
WORKBOOK_BYTES = 100_000_000
PDF_BYTES = 200_000_000
NAME_LETTERS = 120
LINE_LETTERS = 2_000
LIST_ITEMS = 500
NOTES_LETTERS = 20_000


def check_count(count: int) -> None:
    """Refuse a number of characters that no run may make."""
    if not 1 <= count <= CHARACTERS:
        raise SheetpressError(f"A run makes from 1 to {CHARACTERS:,} characters, not {count:,}.")
