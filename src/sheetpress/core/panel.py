"""A printed side, or part of one: a frame that many characters share, and what fills its slots."""

from collections.abc import Hashable, Mapping
from types import MappingProxyType
from typing import NamedTuple, TypeAlias

from sheetpress.core.shapes import Drawing

# Text for a line or a block, a list's items, a tick, a picture, or a panel within the panel.
Fill: TypeAlias = "str | tuple[str, ...] | bool | Drawing | Panel"
Fills: TypeAlias = "dict[str, Fill]"


class Panel(NamedTuple):
    """A template, with the `frame` that shapes it and the `fills` for its slots.

    The template sees only the frame, and is laid out once for each distinct one. A panel within another
    has the outer panel's fills as well as its own.
    """

    template: str
    frame: Hashable
    fills: Mapping[str, Fill] = MappingProxyType({})
