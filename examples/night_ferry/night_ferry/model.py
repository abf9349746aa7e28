"""Night Ferry's character and tables."""

from collections.abc import Iterable
from importlib.resources import files
from typing import Annotated

from pydantic import Field

from sheetpress.core.character import Character
from sheetpress.core.schema import Line, number_or_blank
from sheetpress.core.tables import Tables, text_table


class Passenger(Character):
    game: str = "night-ferry"
    errand: Line = Field(default="", description="Why you are crossing.")
    nerve: Annotated[int | None, number_or_blank(1, 6)] = None

    def cards(self) -> Iterable[str]:
        return (self.errand,)


NAMES = text_table("names", "Names", 24)
ERRANDS = text_table("errands", "Errands", 60)
OMENS = text_table("omens", "Omens", 70)
TABLES = Tables(files("night_ferry") / "tables", (NAMES, ERRANDS, OMENS))
