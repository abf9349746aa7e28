"""A full disk, a kill or a second run leaves the saved event whole."""

import errno
import os
import shutil
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import pytest
from event.lists import Saved, seats

from sheetpress.core.errors import SheetpressError
from sheetpress.event import commands
from sheetpress.event.commands import Run
from sheetpress.event.settings import Settings
from sheetpress.event.storage.folder import DiskFolder
from support import pdf


def contents(folder):
    return {
        path: path.read_bytes() for path in folder.path.rglob("*") if path.is_file() and path.name != ".lock"
    }


def seated(folder):
    return seats(commands.show(folder).event)


def update(folder, **options):
    return commands.update(folder, b"Name,Character\nBo,Rusty\nCy,", Settings(), Run(**options))


@pytest.fixture(scope="module")
def thursday():
    return Saved.of("Name\nAda\nCy", games=["droids"], spares=0, printing=True).files


@pytest.fixture
def folder(tmp_path, thursday):
    folder = DiskFolder(tmp_path / "con")
    folder.write(thursday)
    return folder


def test_a_kill_at_any_step_leaves_the_old_event_or_the_new(folder, tmp_path, monkeypatch):
    old, moments = seated(folder), []

    def watched(step):
        def copy_first(path, *arguments, **options):
            if folder.path in path.parents and path.exists():
                moments.append(DiskFolder(shutil.copytree(folder.path, tmp_path / str(len(moments)))))
            return step(path, *arguments, **options)

        return copy_first

    with monkeypatch.context() as patch:
        for name in ("replace", "rename"):
            patch.setattr(Path, name, watched(getattr(Path, name)))
        new = seats(update(folder).event)
    left = [seated(moment) for moment in moments]
    assert left == [old] * left.count(old) + [new] * left.count(new) and old in left and new in left
    for moment, seating in zip(moments, left, strict=True):
        # The next run knows every file that is there for its own, and brings each into line.
        commands.reprint(moment, Settings(), Run())
        first = seating["1", 1]
        assert sorted(path.name[:2] for path in moment.path.glob("players/[!.]*")) == [
            first[0][:2].lower(),
            "cy",
        ]
        assert {path.name for path in moment.path.rglob(".*")} == {".lock", ".printed.json"}
        assert len(moment.names("characters")) == 2
        assert len(list(moment.path.glob("reprints/*packets.pdf"))) == (seating == new)
        for name in ("packets.pdf", "tents.pdf", "desk-list.pdf"):
            assert pdf.holds(pdf.text(moment.read(name)), first[1])


def test_a_disk_that_fills_at_any_file_changes_nothing(folder, monkeypatch):
    before, open_file = contents(folder), Path.open
    for room in count():
        files = count()

        def filling(path, mode="r", *rest, room=room, files=files, **options):
            file = open_file(path, mode, *rest, **options)
            if folder.path in path.parents and "r" not in mode and next(files) >= room:
                file.close()
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
            return file

        monkeypatch.setattr(Path, "open", filling)
        try:
            update(folder)
            break
        except SheetpressError as error:
            assert "No space left" in str(error) and contents(folder) == before
    assert room > 8 and seated(folder)["1", 1] == ("Bo", "Rusty")


def test_one_run_at_a_time(folder):
    with folder.locked(), pytest.raises(SheetpressError, match="Another run"):
        update(folder)


def test_an_edit_made_during_the_run_is_not_overwritten(folder):
    seating, before = folder.path / "event.toml", {}

    @contextmanager
    def typing_meanwhile(steps):
        seating.write_bytes(seating.read_bytes() + b"# typed meanwhile\n")
        before.update(contents(folder))
        yield lambda done: None

    with pytest.raises(SheetpressError, match="edited during the run"):
        update(folder, progress=typing_meanwhile)
    assert contents(folder) == before


def test_an_altered_pdf_is_replaced_only_by_force_and_is_kept(folder):
    annotated = folder.read("tents.pdf") + b"% annotated"
    folder.write({"tents.pdf": annotated})
    before = contents(folder)
    with pytest.raises(SheetpressError, match=r"tents\.pdf: This is not as the event wrote it"):
        update(folder)
    assert contents(folder) == before
    update(folder, force=True)
    assert "Rusty" in pdf.text(folder.read("tents.pdf")) and folder.read("withdrawn/tents.pdf") == annotated


@pytest.mark.parametrize("advice", ["copy it", "force"])
def test_a_missing_manifest_is_one_problem_with_a_way_forward(folder, thursday, advice):
    folder.remove(".printed.json")
    with pytest.raises(SheetpressError, match=r"\.printed\.json is missing") as refusal:
        update(folder)
    (problem,) = refusal.value.problems
    assert [hint.setting for hint in problem.hints] == ["force"]
    if advice == "copy it":
        folder.write({".printed.json": thursday[".printed.json"]})
    update(folder, force=advice == "force")
    assert folder.has("withdrawn/packets.pdf") == (advice == "force")
    assert sorted(folder.names("players")) == ["bo-table-1-seat-1.pdf", "cy-table-1-seat-2.pdf"]
    assert commands.reprint(folder, Settings(), Run()).printed.reprints == {}


def test_a_manifest_cannot_reach_outside_the_folder(folder):
    (folder.path / ".printed.json").write_text('{"files": {"../thesis.pdf": []}}')
    (thesis := folder.path.parent / "thesis.pdf").write_text("mine")
    with pytest.raises(SheetpressError, match="damaged"):
        update(folder)
    update(folder, force=True)
    assert thesis.read_text() == "mine"


@pytest.mark.parametrize("path", ["packets.pdf", "players/cy-table-1-seat-2.pdf"])
@pytest.mark.parametrize("length", [0, 3000])
def test_a_pdf_that_was_cut_short_is_made_again(folder, thursday, path, length):
    folder.write({path: thursday[path][:length]})
    assert commands.reprint(folder, Settings(), Run()).printed.reprints == {}
    assert folder.read(path) == thursday[path]


def test_a_deleted_character_can_be_replaced_as_advised(thursday):
    saved = Saved(thursday)
    file = saved.place("Ada").file
    saved.remove(f"characters/{file}")
    with pytest.raises(SheetpressError, match=r'change its name in event\.toml to ""'):
        saved.reprint()
    saved.edit(f'character = "{file}"', 'character = ""')
    saved.reprint()
    assert saved.has(f"characters/{saved.place('Ada').file}")
