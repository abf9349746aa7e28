"""What was last printed into a folder, so that only our own files are replaced, and only changes made."""

import hashlib
import os
import re
from functools import cache
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, ValidationError

from sheetpress.core.errors import Hint, Problem, SheetpressError
from sheetpress.core.schema import FORMAT, Format
from sheetpress.event.characters import Summary
from sheetpress.printing import assets

MANIFEST = ".printed.json"
PENDING = ".printing.json"  # stands in for it while files are replaced, and after a run is killed

# A folder may come from someone else, and its manifest must not reach beyond what we print.
OwnPath = Annotated[
    str, StringConstraints(pattern=re.compile(r"^(players/)?[^./\\:\0][^/\\:\0]*\.(pdf|txt)$"))
]


class Manifest(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)

    format: Format = FORMAT
    edition: str = ""  # a digest of the release and its templates; empty if the first release wrote this
    files: dict[OwnPath, tuple[str, ...]] = Field(default_factory=dict)  # the digests that each may have
    sources: dict[OwnPath, str] = Field(default_factory=dict)  # a digest of all that each was made from
    pages: dict[OwnPath, int] = Field(default_factory=dict)
    # The digests of each file's pieces, in order.
    contents: dict[OwnPath, list[str]] = Field(default_factory=dict)
    pieces: dict[str, str] = Field(default_factory=dict)  # a digest of what each piece of the pile says
    reprints: int = Field(default=0, ge=0)  # how many runs have written any
    id_lots: dict[str, list[str]] = Field(default_factory=dict)
    packs: str = ""  # a digest of those that the characters were read with
    characters: dict[str, Summary] = Field(default_factory=dict)

    @classmethod
    def read(cls, data: bytes, name: str) -> "Manifest":
        try:
            return cls.model_validate_json(data)
        except ValidationError:
            hint = Hint("To make every PDF again", "force")
            raise SheetpressError(
                Problem(name, "This is damaged, or from a newer Sheetpress.", (hint,))
            ) from None

    def text(self) -> bytes:
        return self.model_dump_json().encode()

    def owns(self, path: str, data: bytes) -> bool:
        """Tell whether a file is as we wrote it."""
        return file_digest(data) in self.files.get(path, ())

    def on_the_way_to(self, newer: "Manifest") -> "Manifest":
        """Return the manifest for the time when files are being replaced, and each may be either version."""
        both = {path: tuple({*self.files.get(path, ()), *digests}) for path, digests in newer.files.items()}
        sure = {path: source for path, source in self.sources.items() if newer.sources.get(path) == source}
        return self.model_copy(update={"files": self.files | both, "sources": sure})


def edition() -> str:
    """Hash all of Sheetpress that pages depend on, by content, so that it is the same on every machine."""
    templates = _folders_digest(*assets.template_folders(), endings=(".j2", ".css"))
    return _code_digest(*assets.code_folders())[:12] + templates[:12]


@cache
def _code_digest(*folders: Path) -> str:
    """Hash the code and the tables. Unlike templates, they cannot change while we run."""
    return _folders_digest(*folders, endings=(".py", ".toml"))


def _folders_digest(*folders: Path, endings: tuple[str, ...]) -> str:
    contents = []
    for folder in folders:
        for parent, _, names in sorted(os.walk(folder)):
            contents += [Path(parent, name).read_bytes() for name in sorted(names) if name.endswith(endings)]
    return file_digest(b"".join(contents))


def file_digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:24]
