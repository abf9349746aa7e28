"""An event's zip, as the web page and people's own computers make it."""

import io
import unicodedata
import zipfile

import pytest
from event.lists import Saved, seats

from sheetpress.core.errors import SheetpressError
from sheetpress.event.storage.archive import has_irreplaceable_files, holds_event, unzip_event


def zipped(files, root="winter-con/"):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for path, data in files.items():
            archive.writestr(root + path, data)
    return buffer.getvalue()


@pytest.fixture(scope="module")
def files():
    return Saved.of("Name,Character\nAda,Zoë\nBo,", games=["droids"], spares=0, printing=True).files


@pytest.mark.parametrize("root", ["", "winter-con/", "Downloads/winter con/"])
def test_a_zip_is_updated_without_its_pdfs_and_gives_the_reprints(files, root):
    decomposed = {unicodedata.normalize("NFD", path): data for path, data in files.items()}
    data = zipped({**decomposed, "../escape.toml": b"", "characters/../x.toml": b""}, root)
    saved = Saved(unzip_event(data).saved)
    assert holds_event(data) and set(saved.files) == {path for path in files if not path.endswith(".pdf")}
    assert seats(saved.open()) == seats(Saved(files).open())
    saved.apply("Name\nCy", add=True)
    saved.move_player("Ada", player="Cy")
    saved.printing = True
    printed = saved.reprint().printed
    assert [piece.label for piece in printed.replaced] == ["Game master", "Seat 1", "Seat 3"]
    assert {"packets.pdf", "players/bo-table-1-seat-2.pdf", "reprints/changes-1-tents.pdf"} < set(saved.files)


def test_zips_that_are_refused(files):
    assert not holds_event(zipped({"xl/workbook.xml": b""})) and not holds_event(b"Name\nAda")
    for data, message in {
        zipped({"a/event.toml": b"", "b/event.toml": b""}): "holds 2 events",
        zipped(files)[:-30]: "damaged",
        zipped({"event.toml": b"#" * 100_000_001}): "limit of 100 MB",
    }.items():
        with pytest.raises(SheetpressError, match=message):
            unzip_event(data)


def test_every_other_file_is_unzipped_but_litter_and_what_would_leave_the_folder(files):
    inside = {f"con/{path}": data for path, data in (files | {"maps/hall.png": b"hall"}).items()}
    litter = dict.fromkeys(("__MACOSX/con/._event.toml", "con/.lock", "con/../../escape.txt"), b"")
    saved, others = unzip_event(zipped(inside | litter | {"rota.ods": b"rota"}, root=""))
    assert saved | others == files | {"maps/hall.png": b"hall", "other-files/rota.ods": b"rota"}
    assert has_irreplaceable_files(saved | others) and not has_irreplaceable_files(files)
    assert has_irreplaceable_files(files | {"tents.pdf": files["tents.pdf"] + b"% annotated"})
