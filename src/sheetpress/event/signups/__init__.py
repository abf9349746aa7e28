"""Sign-up lists, as people really save them."""

from sheetpress.event.signups.answers import Answer, Signup, table_number
from sheetpress.event.signups.columns import Columns, survey
from sheetpress.event.signups.headings import fields
from sheetpress.event.signups.people import Signups, read_signups

__all__ = ["Answer", "Columns", "Signup", "Signups", "fields", "read_signups", "survey", "table_number"]
