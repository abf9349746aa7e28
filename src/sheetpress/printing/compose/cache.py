"""Keeping laid-out frames in the user's cache folder, so that a usual run never loads WeasyPrint.

An entry is a JSON file that is named for everything that shapes its frame. Whatever goes wrong with the
folder or an entry, the frame is simply laid out again.
"""

import dataclasses
import json
import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from enum import Enum
from functools import cache
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from sheetpress.core.shapes import Figure
from sheetpress.printing import assets
from sheetpress.printing.fonts import Face, all_faces
from sheetpress.printing.html.laid_out import FrameKey, LaidOutFrame
from sheetpress.printing.html.slots import Rect, Slot, Style
from sheetpress.printing.pdf.content import Content, Glyphs, PdfObject, Resource

FOLDER_VARIABLE = "SHEETPRESS_CACHE"
MOST_BYTES = 50_000_000


class _Unkeepable(Exception):
    """A frame that cannot be told from others by its value, or that depends on this machine's fonts."""


def fingerprint() -> str:
    """Return a digest of all that shapes a frame besides its key: templates, fonts, code and WeasyPrint."""
    digest = sha256(_loaded_code(*assets.code_folders()).encode())
    for folder in assets.template_folders():
        for entry in _files(folder):
            if entry.name.endswith((".j2", ".css", ".html", ".svg")):
                with open(entry, "rb") as file:  # noqa: PTH123
                    digest.update(os.fsencode(entry.path) + file.read())
    return digest.hexdigest()


class FrameCache:
    """The entries for one state of the templates."""

    def __init__(self, fingerprint: str) -> None:
        self.fingerprint = fingerprint
        self._folder = folder()

    def load(self, key: FrameKey) -> LaidOutFrame | None:
        with suppress(OSError, ValueError, _Unkeepable):
            name = self._name(key)
            text = (self._folder / name).read_bytes()
            if text == _sealed(name, text.partition(b",")[2][:-1]):
                return _frame_from(json.loads(text)[1])
        return None

    def store(self, frames: Iterable[tuple[FrameKey, LaidOutFrame]]) -> None:
        with suppress(OSError):
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        for key, frame in frames:
            with suppress(OSError, _Unkeepable):
                name = self._name(key)
                (self._folder / name).write_bytes(_sealed(name, json.dumps(_frame_data(frame)).encode()))
        with suppress(OSError):
            self._remove_oldest()

    def _name(self, key: FrameKey) -> str:
        return f"frame-{sha256(repr((self.fingerprint, _value_of(key))).encode()).hexdigest()[:32]}.json"

    def _remove_oldest(self) -> None:
        entries = [(path.stat(), path) for path in self._folder.glob("frame-*.json")]
        kept = 0
        for status, path in sorted(entries, key=lambda entry: entry[0].st_mtime, reverse=True):
            kept += status.st_size
            if kept > MOST_BYTES:
                path.unlink(missing_ok=True)


def folder() -> Path:
    if chosen := os.environ.get(FOLDER_VARIABLE):
        return Path(chosen)
    from platformdirs import user_cache_path

    return user_cache_path("sheetpress", appauthor=False)


def _sealed(name: str, payload: bytes) -> bytes:
    """Put a checksum before an entry's JSON, which shows up damage and a write that is still going on."""
    return b'["%s",%s]' % (sha256(name.encode() + payload).hexdigest().encode(), payload)


@cache
def _loaded_code(*packages: Path) -> str:
    """Describe the code, fonts and WeasyPrint that this process runs with, even if they change on disk."""
    weasyprint = find_spec("weasyprint")
    paths = [face.path for face in all_faces()]
    paths += [Path(weasyprint.origin)] if weasyprint and weasyprint.origin else []  # it holds the version
    files: list[Any] = []
    for package in packages:
        # A game may be a lone module, in a folder that is not its own.
        files += _files(package) if (package / "__init__.py").exists() else sorted(package.glob("*.py"))
    return repr([(os.fspath(one), one.stat().st_size, one.stat().st_mtime_ns) for one in (*paths, *files)])


def _files(folder: str | Path) -> Iterator[os.DirEntry[str]]:
    with suppress(FileNotFoundError), os.scandir(folder) as entries:
        for entry in sorted(entries, key=lambda entry: entry.name):
            if entry.is_file() and not entry.name.startswith("."):
                yield entry
            elif entry.is_dir() and entry.name != "__pycache__":
                yield from _files(entry.path)


def _value_of(frame: object) -> object:
    """Spell out a frame's whole value, in a form that is the same in every process."""
    parts: Iterable[object]
    if frame is None or isinstance(frame, str | int | float | Enum | range):
        return frame
    if isinstance(frame, tuple):
        parts = frame
    elif isinstance(frame, BaseModel):
        parts = frame.__dict__.values()
    elif dataclasses.is_dataclass(frame):
        parts = (getattr(frame, field.name) for field in dataclasses.fields(frame))
    elif isinstance(frame, Figure):
        parts = frame.shapes
    else:
        raise _Unkeepable
    return type(frame).__module__, type(frame).__qualname__, *map(_value_of, parts)


def _frame_data(frame: LaidOutFrame) -> object:
    styles = list(dict.fromkeys(slot.style for slot in frame.slots))
    return {
        "styles": list(map(dataclasses.asdict, styles)),
        "slots": [vars(slot) | {"style": styles.index(slot.style)} for slot in frame.slots],
        "lists": frame.lists,
        "used_height": frame.used_height,
        "steps": [frame.slots.index(s) if isinstance(s, Slot) else _content_data(s) for s in frame.steps],
    }


def _frame_from(data: Any) -> LaidOutFrame:
    styles = [
        Style(**one | {"families": tuple(one["families"]), "colour": tuple(one["colour"])})
        for one in data["styles"]
    ]
    slots = [
        Slot(**one | {"rect": Rect(*one["rect"]), "style": styles[one["style"]]}) for one in data["slots"]
    ]
    frame = LaidOutFrame(slots, data["lists"], data["used_height"])
    frame.steps = [slots[step] if isinstance(step, int) else _content_from(step) for step in data["steps"]]
    return frame


def _content_data(content: Content) -> object:
    resources: list[object] = []
    for one in content.resources:
        if isinstance(one, Resource):
            resources.append({"kind": one.kind, "name": one.name, "value": _object_data(one.value)})
        elif isinstance(one.font, Face):
            resources.append({"font": one.font.name, "glyphs": list(one.texts.items())})
        else:
            raise _Unkeepable
    return content.operators, resources


def _content_from(data: Any) -> Content:
    operators, listed = data
    resources: list[Resource | Glyphs] = []
    for one in listed:
        if "font" in one:
            font = next(face for face in all_faces() if face.name == one["font"])
            resources.append(Glyphs(font, dict(one["glyphs"])))
        else:
            resources.append(Resource(one["kind"], one["name"], _object_from(one["value"])))
    return Content(operators, tuple(resources))


def _object_data(value: PdfObject) -> object:
    stream = value.stream
    kept = _content_data(stream) if isinstance(stream, Content) else None if stream is None else stream.hex()
    return value.source, list(map(_object_data, value.references)), kept


def _object_from(data: Any) -> PdfObject:
    source, references, kept = data
    stream = _content_from(kept) if isinstance(kept, list) else None if kept is None else bytes.fromhex(kept)
    return PdfObject(source, tuple(map(_object_from, references)), stream)
