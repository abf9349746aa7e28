"""A full disk, a kill or a second run leaves the saved event whole."""

import errno
import os
import shutil
from itertools import count
from pathlib import Path

import pytest
from event.lists import planned, seats

from sheetpress.core.errors import SheetpressError
from sheetpress.event.documents.building import build
from sheetpress.event.plan.updating import update
from sheetpress.event.storage.folder import Folder
from sheetpress.event.storage.saving import saved_files

FRIDAY = b"Name,Character\nBo,Rusty"


def contents(folder):
    return {path: path.read_bytes() for path in folder.path.rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def thursday():
    event = planned("Name\nAda", games=["droids"], spares=0)
    return event, build(event)


@pytest.fixture
def folder(tmp_path, thursday):
    folder = Folder(tmp_path / "con")
    with folder.locked():
        folder.write(*thursday)
    return folder


@pytest.fixture
def friday(folder):
    event = folder.open()
    update(event, FRIDAY)
    return event, build(event, None, folder.record().pieces)


def test_a_kill_at_any_step_leaves_the_old_event_or_the_new(folder, thursday, friday, tmp_path, monkeypatch):
    old, new, moments = seats(folder.open()), seats(friday[0]), []

    def watched(step):
        def copy_first(*arguments, **options):
            moments.append(Folder(shutil.copytree(folder.path, tmp_path / str(len(moments)))))
            return step(*arguments, **options)

        return copy_first

    with monkeypatch.context() as patch:
        for name in ("replace", "rename", "unlink"):
            patch.setattr(Path, name, watched(getattr(Path, name)))
        folder.write(*friday)
    left = [seats(moment.open()) for moment in moments]
    assert left == [old] * left.count(old) + [new] * left.count(new) and old in left and new in left
    for moment in moments:
        # The next run, whatever it prints, knows every file that is there for its own.
        moment.write(event := moment.open(), thursday[1]._replace(saved=saved_files(event)))
        assert [path.name for path in moment.path.glob("players/[!.]*")] == ["ada-table-1-seat-1.pdf"]


def test_a_disk_that_fills_at_any_file_changes_nothing(folder, friday, monkeypatch):
    before, open_file = contents(folder), Path.open
    for room in count():
        files = count()

        def filling(path, mode="r", *rest, room=room, files=files, **options):
            file = open_file(path, mode, *rest, **options)
            if "r" not in mode and next(files) >= room:
                file.close()
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
            return file

        monkeypatch.setattr(Path, "open", filling)
        try:
            folder.write(*friday)
            break
        except SheetpressError as error:
            assert "No space left" in str(error) and contents(folder) == before
    assert room > 8 and seats(folder.open()) == seats(friday[0])


def test_one_run_at_a_time(folder):
    with folder.locked(), pytest.raises(SheetpressError, match="Another run"), folder.locked():
        pytest.fail("Both runs have the folder.")


def test_an_edit_made_during_the_run_is_not_overwritten(folder, friday):
    seating = folder.path / "event.toml"
    seating.write_bytes(seating.read_bytes() + b"# typed meanwhile\n")
    before = contents(folder)
    with pytest.raises(SheetpressError, match="edited during the run"):
        folder.write(*friday)
    assert contents(folder) == before


def test_only_our_own_files_are_replaced(folder, friday):
    (folder.path / "tents.pdf").write_bytes(b"annotated")
    before = contents(folder)
    with pytest.raises(SheetpressError, match=r"tents\.pdf: This is not as the event wrote it"):
        folder.write(*friday)
    assert contents(folder) == before
    folder.write(*friday, force=True)
    assert (folder.path / "tents.pdf").read_bytes() == friday[1].printed["tents.pdf"]


def test_a_record_cannot_reach_outside_the_folder(folder):
    (folder.path / ".printed.json").write_text('{"files": {"../thesis.pdf": []}}')
    with pytest.raises(SheetpressError, match="damaged"):
        folder.record()
