"""Sign-up lists, as people really save them."""

from sheetpress.files.signups.answers import Answer, Signup, table_number
from sheetpress.files.signups.columns import Columns, survey
from sheetpress.files.signups.headings import fields
from sheetpress.files.signups.people import Signups, read_signups

__all__ = ["Answer", "Columns", "Signup", "Signups", "fields", "read_signups", "survey", "table_number"]
