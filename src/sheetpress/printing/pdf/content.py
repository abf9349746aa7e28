"""What goes on a page, as plain data that belongs to no PDF yet: operators, and the resources they name.

Composed content has its origin at a panel's top left corner, with y upward as in PDF, so it lies below zero.
"""

import zlib
from base64 import urlsafe_b64encode
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from hashlib import blake2b
from itertools import chain
from typing import Any, NamedTuple

from sheetpress.core.shapes import Matrix
from sheetpress.printing.fonts import Face

# A form XObject is clipped to its box, and we never clip.
UNCLIPPED_FORM = "/Subtype/Form/BBox[-2000 -2000 2000 2000]"
REFERENCE = "\0"  # stands for a reference in a PdfObject's source


class GlyphShape(NamedTuple):
    """The shape of a glyph, in thousandths of an em."""

    advance: int
    drawing: list[tuple[str, Any]]  # as a fontTools RecordingPen keeps it


@dataclass(frozen=True, eq=False)
class SystemFont:
    """Some glyphs of a font that is not bundled. A PDF joins all that have one name."""

    name: str
    extent: tuple[float, float]  # the ascent and the (negative) descent, in ems
    outlines: Mapping[int, GlyphShape]


@dataclass(eq=False, slots=True)
class Glyphs:
    """The glyphs that some content shows in one font, each with the text that it stands for."""

    font: Face | SystemFont
    texts: Mapping[int, str]
    opaque: bool = False  # whether to write them as standing for no text instead


@dataclass(eq=False, slots=True)
class Resource:
    """An entry of a resource dictionary, such as the "XObject" called "x0"."""

    kind: str
    name: str
    value: "PdfObject"


class Content(NamedTuple):
    """Part of a content stream."""

    operators: str = ""
    resources: tuple[Resource | Glyphs, ...] = ()


@dataclass(frozen=True, eq=False)
class PdfObject:
    """An object in PDF syntax. With `stream`, `source` holds the entries of the stream's dictionary."""

    source: str
    references: tuple["PdfObject", ...] = ()  # one for each REFERENCE in the source
    stream: Content | bytes | None = None  # bytes are encoded already, as the source says

    @cached_property
    def digest(self) -> str:
        """A short name that equal objects share, so that a PDF stores them once."""
        stream, parts = self.stream, [self.source, *(one.digest for one in self.references)]
        if isinstance(stream, Content):
            parts += (one.value.digest for one in stream.resources if isinstance(one, Resource))
            stream = stream.operators.encode("latin-1")
        hashed = blake2b(" ".join(parts).encode("latin-1") + (stream or b""), digest_size=6)
        return urlsafe_b64encode(hashed.digest()).decode()

    @cached_property
    def compressed(self) -> bytes:
        """The operators of its stream, compressed once for all the PDFs that use it."""
        assert isinstance(self.stream, Content)
        return zlib.compress(self.stream.operators.encode("latin-1"))


class Tag(NamedTuple):
    """An element of a page's logical structure, such as a heading, for screen readers."""

    role: str
    children: tuple["Tag | int", ...]  # a number is that of some marked content


class Page(NamedTuple):
    """A finished page, with its origin at the bottom left."""

    content: Content
    size: tuple[float, float]
    tags: tuple[Tag, ...] = ()


def joined(contents: Iterable[Content]) -> Content:
    operators, resources = tuple(zip(*contents, strict=True)) or ((), ())
    return Content("\n".join(operators), tuple(chain.from_iterable(resources)))


def transformed(content: Content, matrix: Matrix) -> Content:
    return Content(f"q {numbers(*matrix)} cm {content.operators}\nQ", content.resources)


def moved(content: Content, right: float, up: float) -> Content:
    return transformed(content, (1, 0, 0, 1, right, up))


def as_xobject(content: Content) -> Content:
    """Move the content into a form XObject, which a PDF stores once however often it is drawn."""
    form = PdfObject(UNCLIPPED_FORM, stream=content)
    return Content(f"/{form.digest} Do", (Resource("XObject", form.digest, form),))


@lru_cache(maxsize=4096)
def numbers(*values: float) -> str:
    """Write numbers as PDF and SVG both read them: short, and never with an exponent."""
    return " ".join([f"{round(value, 4) + 0:g}" for value in values])
