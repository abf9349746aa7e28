"""Sign-up lists, as people really save them. `read_list` is the way in, and `model` is what comes out.

To teach it something new:

- a word, or a language: the TOML files in `event/languages/`
- a product's export: a TOML file in `products/`
- a kind of column: `columns/fields.py`

`reader` runs the four stages, each of which is a folder: `sheets`, `columns`, `rows` and `people`. They read
single cells with `cells`, and `results` sums them up. `notes` and `report` say what the organiser should
know.

One rule runs through them all: a column, a remark or a line is read, or is known to be harmless, or is asked
about. `asking` gathers those `questions`, and their answers are `settings`.
"""

from sheetpress.event.signups.cells.names import name_key
from sheetpress.event.signups.columns.fields import fields
from sheetpress.event.signups.model import (
    Answer,
    RowOutcome,
    Signup,
    SignupList,
    Slot,
    Source,
    SourceColumn,
    TableNumber,
    table_number,
)
from sheetpress.event.signups.questions import Question, UnclearList
from sheetpress.event.signups.reader import read_list
from sheetpress.event.signups.report import describe_account, describe_source
from sheetpress.event.signups.settings import ListSettings

__all__ = [
    "Answer",
    "ListSettings",
    "Question",
    "RowOutcome",
    "Signup",
    "SignupList",
    "Slot",
    "Source",
    "SourceColumn",
    "TableNumber",
    "UnclearList",
    "describe_account",
    "describe_source",
    "fields",
    "name_key",
    "read_list",
    "table_number",
]
