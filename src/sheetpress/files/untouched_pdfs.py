"""Reads the characters of a PDF that no other program has saved, without parsing its pages.

Such a file has nothing typed into it or laid over it, and its attachments lie in page order. It is known by
its /ID, which `printing/pdf/file.py` makes a digest of all that comes before. Any other PDF goes to `pdfs`.
"""

import re
import zlib
from hashlib import md5

from sheetpress.files.reading import parse_json

_HEADER = b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n"
_STREAM_START = re.compile(rb"\d+ 0 obj<<(.*?)/Length (\d{1,9})>>stream\n")
_STREAM_END = b"\nendstream endobj\n"
# A page lists two annotations for each of its characters.
_ATTACHMENTS = re.compile(rb"/Attachments\[([\d R]+)\]")
# Bytes unpacked. A file with more is left to the other reader, which refuses it.
_MOST_IN_A_STREAM = 10_000_000
_MOST_ATTACHED = 100_000_000
_MOST_IN_ALL = 400_000_000


def attached_characters(data: bytes) -> list[object]:
    """Return each character's keys and values. Return none unless the file is just as we wrote it."""
    texts, annotations, room = list[bytes](), 0, _MOST_IN_ALL
    for entries, packed in _streams(data):
        if entries.startswith((b"/Type/EmbeddedFile", b"/Type/ObjStm")):
            text = _unpacked(packed)
            room -= len(text)
            if not text or room < 0:
                return []
            if entries.startswith(b"/Type/ObjStm"):
                annotations += sum(listed.count(b"R") for listed in _ATTACHMENTS.findall(text))
            else:
                texts.append(text)
    # Pages that were spliced share one attachment among characters that are alike.
    if annotations != 2 * len(texts) or sum(map(len, texts)) > _MOST_ATTACHED:
        return []
    listed = parse_json(f"[{b','.join(texts).decode(errors='replace')}]")
    return listed if isinstance(listed, list) else []


def _streams(data: bytes) -> list[tuple[bytes, bytes]]:
    """List each stream's entries and packed data. List none if the file does not end with its own digest."""
    streams, position = list[tuple[bytes, bytes]](), len(_HEADER)
    while found := _STREAM_START.match(data, position):
        entries, end = found[1], found.end() + int(found[2])
        if entries.startswith(b"/Type/XRef"):
            digest = md5(memoryview(data)[:position], usedforsecurity=False).hexdigest().encode()
            ending = _STREAM_END + b"startxref\n%d\n%%%%EOF\n" % position
            return streams if digest in entries and data[end:] == ending else []
        streams.append((entries, data[found.end() : end]))
        position = end + len(_STREAM_END)
    return []


def _unpacked(packed: bytes) -> bytes:
    """Unpack a stream. One that is damaged or very large comes out empty."""
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(packed, _MOST_IN_A_STREAM)
    except zlib.error:
        return b""
    return data if unpacker.eof else b""
