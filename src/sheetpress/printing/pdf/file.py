"""The syntax of a PDF file: numbered objects, object streams and the cross-reference stream.

Each object is compressed and written as it comes. pikepdf and pydyf would hold them all until the end,
which takes gigabytes for a large batch of forms, and most of the time of any batch.
"""

import io
import struct
from hashlib import md5

from isal import isal_zlib

OBJECTS_IN_A_STREAM = 200
FREE, IN_FILE, IN_STREAM = 0, 1, 2
XREF_ENTRY = struct.Struct(">BIH")  # one of those kinds, then where the object is
REFERENCE_END = " 0 R"


class PdfFile:
    """A file being written. Objects are given as PDF syntax, and known by references such as "4 0 R"."""

    def __init__(self) -> None:
        self._output = io.BytesIO()
        self._output.write(b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n")
        self._xref = [XREF_ENTRY.pack(FREE, 0, 65535)]
        self._waiting: dict[int, str] = {}

    def reserve(self) -> str:
        """Return a reference for an object that will be added later."""
        self._xref.append(self._xref[0])
        return f"{len(self._xref) - 1} 0 R"

    def add(self, source: str, reference: str = "") -> str:
        """Add an object that is not a stream, and return its reference."""
        reference = reference or self.reserve()
        self._waiting[_number(reference)] = source
        if len(self._waiting) == OBJECTS_IN_A_STREAM:
            self._write_object_stream()
        return reference

    def add_stream(self, entries: str, data: bytes) -> str:
        """Add a stream as it is, and return its reference. `entries` go into its dictionary."""
        reference = self.reserve()
        number = _number(reference)
        self._xref[number] = XREF_ENTRY.pack(IN_FILE, self._output.tell(), 0)
        head = f"{number} 0 obj<<{entries}/Length {len(data)}>>stream\n".encode("latin-1")
        self._output.write(head + data + b"\nendstream endobj\n")
        return reference

    def add_compressed(self, entries: str, data: bytes) -> str:
        """Compress a stream and add it. Some readers reject an empty one, so that stays as it is."""
        if not data:
            return self.add_stream(entries, data)
        # ISA-L packs as tightly as zlib's quickest level, in a quarter of the time.
        return self.add_stream(f"{entries}/Filter/FlateDecode", isal_zlib.compress(data))

    def finish(self, *, catalog: str, info: str) -> bytes:
        """Add the two dictionaries that the trailer names, and return the whole file."""
        trailer = f"/Root {self.add(catalog)}/Info {self.add(info)}"
        self._write_object_stream()
        identifier = md5(self._output.getbuffer(), usedforsecurity=False).hexdigest()
        start = self._output.tell()
        self.add_compressed(
            f"/Type/XRef/W[1 4 2]/Size {len(self._xref) + 1}{trailer}/ID[<{identifier}><{identifier}>]",
            b"".join((*self._xref, XREF_ENTRY.pack(IN_FILE, start, 0))),
        )
        self._output.write(f"startxref\n{start}\n%%EOF\n".encode())
        return self._output.getvalue()

    def _write_object_stream(self) -> None:
        if not self._waiting:
            return
        index, offset, own_number = [], 0, len(self._xref)
        for place, (number, source) in enumerate(self._waiting.items()):
            self._xref[number] = XREF_ENTRY.pack(IN_STREAM, own_number, place)
            index.append(f"{number} {offset}")
            offset += len(source) + 1
        head = " ".join(index)
        data = "\n".join((head, *self._waiting.values(), "")).encode("latin-1")
        self.add_compressed(f"/Type/ObjStm/N {len(index)}/First {len(head) + 1}", data)
        self._waiting.clear()


def string(text: str) -> str:
    """Write any text as a PDF string."""
    if text.isascii() and text.isprintable():
        escaped = text.replace("\\", "\\\\").replace("(", "\\(").replace(")", "\\)")
        # Splicing must not take any text for a reference, so the R is written by its code.
        return "(" + escaped.replace(REFERENCE_END, " 0 \\122") + ")"
    return f"<feff{text.encode('utf-16-be').hex()}>"


def _number(reference: str) -> int:
    return int(reference.removesuffix(REFERENCE_END))
