"""What was last printed into a folder, so that only our own files are replaced and only changes reprinted."""

import hashlib
import re
from collections.abc import Mapping
from typing import Annotated

from pydantic import Field, StringConstraints, ValidationError

from sheetpress.core.errors import Problem, SheetpressError
from sheetpress.core.schema import FORMAT, Format, Record

RECORD = ".printed.json"
PENDING = ".printing.json"  # stands in for it while files are replaced, and after a run is killed

# A folder may come from someone else, and its record must not reach beyond what we print.
OwnPath = Annotated[
    str, StringConstraints(pattern=re.compile(r"^(players/)?[^./\\:\0][^/\\:\0]*\.(pdf|txt)$"))
]


class Printed(Record):
    format: Format = FORMAT
    files: dict[OwnPath, tuple[str, ...]] = Field(default_factory=dict)  # the digests that each may have
    pieces: dict[str, str] = Field(default_factory=dict)

    @classmethod
    def of(cls, files: Mapping[str, bytes], pieces: dict[str, str]) -> "Printed":
        return cls(files={path: (_digest(data),) for path, data in files.items()}, pieces=pieces)

    @classmethod
    def read(cls, data: bytes, name: str) -> "Printed":
        try:
            return cls.model_validate_json(data)
        except ValidationError:
            what = "This is damaged, or from a newer Sheetpress. Remove it, and run again with --force."
            raise SheetpressError(Problem(name, what)) from None

    def text(self) -> bytes:
        return self.model_dump_json(indent=1).encode()

    def owns(self, path: str, data: bytes) -> bool:
        return _digest(data) in self.files.get(path, ())

    def on_the_way_to(self, newer: "Printed") -> "Printed":
        """The record while files are being replaced, when each may be either version."""
        both = {path: (*self.files.get(path, ()), *digests) for path, digests in newer.files.items()}
        return self.model_copy(update={"files": self.files | both})


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:24]
