"""Sign-up lists, as people really save them."""

from sheetpress.event.signups.columns import Columns, survey
from sheetpress.event.signups.headings import fields
from sheetpress.event.signups.model import (
    Answer,
    Column,
    Outcome,
    Signup,
    SignupList,
    Slot,
    Source,
    TableNumber,
    table_number,
)
from sheetpress.event.signups.names import name_key
from sheetpress.event.signups.people import Signups, read_signups
from sheetpress.event.signups.questions import Question, UnclearList
from sheetpress.event.signups.reader import read_list
from sheetpress.event.signups.report import describe_account, describe_source
from sheetpress.event.signups.settings import ListSettings

__all__ = [
    "Answer",
    "Column",
    "Columns",
    "ListSettings",
    "Outcome",
    "Question",
    "Signup",
    "SignupList",
    "Signups",
    "Slot",
    "Source",
    "TableNumber",
    "UnclearList",
    "describe_account",
    "describe_source",
    "fields",
    "name_key",
    "read_list",
    "read_signups",
    "survey",
    "table_number",
]
