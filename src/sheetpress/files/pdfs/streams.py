"""Unpacks a PDF's streams within limits, so that a small file cannot fill the memory."""

import re
import zlib
from contextlib import suppress

import pikepdf
from pikepdf import Array, Name

from sheetpress.core import limits
from sheetpress.core.errors import SheetpressError

DAMAGED = "This PDF is damaged. Use another copy, or the character's own file."
ATTACHED_BYTES = 100_000_000
STRUCTURE_BYTES = 400_000_000
_CHUNK = 8_192


def _name(word: str) -> bytes:
    """Return a pattern for a PDF name, any letter of which may be written as # and its code."""
    return ("/" + "".join(f"(?:{letter}|#{ord(letter):x})" for letter in word)).encode()


# Every object stream has the key /First, and every cross-reference stream the type /XRef.
_STRUCTURE = re.compile(_name("First") + b"|" + _name("XRef"))
_STREAM = re.compile(rb">>\s*stream[ \t]*\r?\n?")

# Also covers encrypted and strangely packed streams. The pikepdf that runs on every Mac lacks it.
if hasattr(pikepdf.settings, "set_qpdf_limits"):
    pikepdf.settings.set_qpdf_limits(flate_max_memory=limits.PDF_BYTES)


def refuse_bombs(data: bytes) -> None:
    """Refuse a PDF whose own structure, which pikepdf unpacks unasked, would be enormous."""
    room, position = STRUCTURE_BYTES, 0
    while (key := _STRUCTURE.search(data, position)) and (stream := _STREAM.search(data, key.end())):
        position, unpacker = stream.end(), zlib.decompressobj()
        with suppress(zlib.error):
            while position < len(data) and not unpacker.eof:
                chunk = data[position : position + _CHUNK]
                output = unpacker.decompress(chunk)
                packed_twice = position == stream.end() and output.startswith(b"x")  # zlib's header
                room -= len(output)
                if room < 0 or packed_twice:
                    raise SheetpressError("This PDF unpacks to far more than any of ours does.")
                position += len(chunk) - len(unpacker.unused_data)


def unpack(stream: pikepdf.Object, most: int = ATTACHED_BYTES) -> bytes:
    """Return a stream's data, or refuse it if there are more than `most` bytes."""
    data = beginning(stream, most + 1, whole=True)
    if len(data) > most:
        raise SheetpressError(f"This PDF's characters unpack to over {ATTACHED_BYTES / 1e6:g} MB.")
    return data


def beginning(stream: pikepdf.Object, length: int, *, whole: bool = False) -> bytes:
    """Return up to `length` bytes of a stream. With `whole`, refuse one that cannot be read to its end."""
    data, packing = stream.read_raw_bytes(), stream.get("/Filter", Array())
    filters = list(packing) if isinstance(packing, Array) else [packing]
    if not filters:
        return data[:length]
    if filters != [Name.FlateDecode] or stream.get("/DecodeParms"):
        if whole:
            raise SheetpressError("Another program has repacked this PDF's characters. Use the original PDF.")
        return b""
    unpacker = zlib.decompressobj()
    data = unpacker.decompress(data, length)
    if whole and not unpacker.eof and len(data) < length:
        raise SheetpressError(DAMAGED)
    return data
