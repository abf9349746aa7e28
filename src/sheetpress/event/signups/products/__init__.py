"""The products that export sign-up lists: a TOML file for each, beside this module.

A profile need only say what the headings and values do not say for themselves. `Product` gives its keys.
"""

import re
import tomllib
from collections.abc import Sequence
from functools import cache
from importlib.resources import files

from pydantic import Field

from sheetpress.core.schema import Record


class Product(Record):
    name: str
    known_by: list[list[str]]  # an export has every heading of one of these lists
    tickets: bool = False  # each row is a ticket or a booking, which no later row replaces
    lists_open_seats: bool = False  # a row with no name is a seat that nobody took
    columns: dict[str, list[str]] = Field(default_factory=dict)  # by field, the headings that hold it
    ignore: list[str] = Field(default_factory=list)  # headings that would be taken for something else
    once_an_order: list[str] = Field(default_factory=list)  # headings filled in only in an order's first row
    unfilled: str = ""  # what it writes for the name on a ticket that its buyer has not named
    means: dict[str, str] = Field(default_factory=dict)  # the product's own words, and ours for them

    def field_of(self, heading: str) -> str | None:
        """Return the field under a heading: "" to ignore it, and None if the profile does not say."""
        for field, headings in (("", self.ignore), *self.columns.items()):
            if _plain(heading) in map(_plain, headings):
                return field
        return None


@cache
def products() -> list[Product]:
    paths = sorted(files(__name__).iterdir(), key=lambda path: path.name)
    return [
        Product(**tomllib.loads(path.read_text("utf-8"))) for path in paths if path.name.endswith(".toml")
    ]


def recognise(headings: Sequence[str]) -> Product | None:
    """Return the product that has the most telling headings among these, if any has all of its own."""
    found = set(map(_plain, headings))
    matches = [
        (len(own), one) for one in products() for own in one.known_by if found >= set(map(_plain, own))
    ]
    return max(matches, key=lambda match: match[0])[1] if matches else None


def _plain(heading: str) -> str:
    """Keep a heading's letters, digits and "#", up to any bracket: a product may add its form of date."""
    return "".join(one for one in re.split("[(（]", heading)[0].casefold() if one.isalnum() or one == "#")
