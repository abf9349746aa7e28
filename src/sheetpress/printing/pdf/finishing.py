"""What every PDF gets last: a title, bookmarks, print settings, and its characters as an attachment."""

import io
from collections.abc import Iterable, Sequence

import pikepdf
from pikepdf import Dictionary, Name

from sheetpress.core.character import ATTACHMENT, Character
from sheetpress.printing.pdf.xobjects import compressed

Bookmark = tuple[tuple[str, ...], pikepdf.Object]  # a path of titles, and its page


def finish(
    pdf: pikepdf.Pdf,
    title: str,
    *,
    attached: Sequence[Character] = (),
    bookmarks: Iterable[Bookmark] = (),
    flip: str | None = None,
) -> bytes:
    """`flip` is the edge, "long" or "short", that a two-sided PDF turns on."""
    pdf.trailer.Info = pdf.make_indirect(Dictionary(Title=title, Creator="Sheetpress"))
    pdf.Root.Lang = "en"
    pdf.Root.ViewerPreferences = Dictionary(
        DisplayDocTitle=True,
        PrintScaling=Name("/None"),
        Duplex=Name(f"/DuplexFlip{flip.title()}Edge" if flip else "/Simplex"),
    )
    _add_bookmarks(pdf, bookmarks)
    if attached:
        _attach(pdf, attached)
    written = io.BytesIO()
    pdf.save(
        written,
        min_version="1.7",
        deterministic_id=True,
        object_stream_mode=pikepdf.ObjectStreamMode.generate,
        fix_metadata_version=False,
    )
    return written.getvalue()


def _attach(pdf: pikepdf.Pdf, characters: Sequence[Character]) -> None:
    data = f"[{','.join(one.model_dump_json(exclude_none=True) for one in characters)}]".encode()
    kind = {
        "Type": Name.EmbeddedFile,
        "Subtype": Name("/application/json"),
        "Params": Dictionary(Size=len(data)),
    }
    file = Dictionary(
        Type=Name.Filespec,
        F=ATTACHMENT,
        UF=ATTACHMENT,
        Desc="These characters, for Sheetpress to reprint",
        EF=Dictionary(F=compressed(pdf, data, **kind)),
    )
    names = pdf.Root.get("/Names", Dictionary())
    names.EmbeddedFiles = Dictionary(Names=[ATTACHMENT, pdf.make_indirect(file)])
    pdf.Root.Names = names


def _add_bookmarks(pdf: pikepdf.Pdf, bookmarks: Iterable[Bookmark]) -> None:
    """A path's last title is always a new bookmark. The titles before it are shared."""
    top: list[pikepdf.OutlineItem] = []
    groups: dict[tuple[str, ...], list[pikepdf.OutlineItem]] = {(): top}
    for path, page in bookmarks:
        for depth in range(1, len(path) + 1):
            if depth == len(path) or path[:depth] not in groups:
                item = pikepdf.OutlineItem(path[depth - 1], pikepdf.Array([page, Name.Fit]))
                groups[path[: depth - 1]].append(item)
                groups[path[:depth]] = item.children
    if top:
        with pdf.open_outline() as outline:
            outline.root[:] = top
