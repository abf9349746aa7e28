"""Every file or none, whatever goes wrong and whenever."""

import errno
import itertools
import os
import signal
import sys
from pathlib import Path

import pytest
from files.refusals import refusal

from sheetpress.core.errors import SheetpressError
from sheetpress.files import writing
from sheetpress.files.writing import file_names, free_name, write_files, write_fresh

BEFORE = {"kept.pdf": b"old"}
AFTER = {"kept.pdf": b"new", "party/deep/a.toml": b"a", "party/b.toml": b"b"}
FILES = {Path(name): data for name, data in AFTER.items()}


def on_disk(pattern="*"):
    return {path.as_posix(): path.read_bytes() for path in Path().rglob(pattern) if path.is_file()}


@pytest.fixture(params=["links", "no links"], autouse=True)
def disk(request, write, monkeypatch):
    """A folder with one file, on a hard disk or a memory stick."""

    def refuse(*_, **__):
        raise PermissionError(errno.EPERM, "Operation not permitted")

    write(b"old", "kept.pdf")
    if request.param == "no links":
        monkeypatch.setattr(os, "link", refuse)


def write_watched(before_each_line):
    def trace(frame, event, _):
        if event == "line":
            before_each_line()
        return trace if frame.f_code.co_filename == writing.__file__ else None

    earlier = sys.gettrace()
    sys.settrace(trace)
    try:
        write_files(FILES, force=True)
    finally:
        sys.settrace(earlier)


def test_only_force_replaces_a_file_and_it_stays_as_private_as_it_was():
    Path("kept.pdf").chmod(0o600)
    assert "To replace it, give force." in refusal(write_files, FILES)
    assert on_disk() == BEFORE
    write_files(FILES, force=True)
    assert on_disk() == AFTER
    assert Path("kept.pdf").stat().st_mode & 0o777 == 0o600


def test_a_kill_at_any_line_would_leave_only_whole_files_and_no_name_empty():
    states = []
    write_watched(lambda: states.append(on_disk("[!.]*")))
    assert (states[0], states[-1]) == (BEFORE, AFTER)
    for state in states:
        assert "kept.pdf" in state
        assert state.items() <= BEFORE.items() | AFTER.items()


@pytest.mark.filterwarnings("ignore::ResourceWarning", "ignore::pytest.PytestUnraisableExceptionWarning")
def test_ctrl_c_at_any_line_leaves_things_as_they_were_until_all_is_written():
    for lines in itertools.count():

        def interrupt(seen=itertools.count(), at=lines):  # noqa: B008
            if next(seen) == at:
                raise KeyboardInterrupt

        with pytest.raises(KeyboardInterrupt):
            write_watched(interrupt)
        if on_disk("[!.]*") == AFTER:
            break
        assert (on_disk(), Path("party").exists()) == (BEFORE, False)
    assert lines > 50


def test_a_name_that_another_run_takes_at_the_last_moment_is_left_to_it(monkeypatch):
    stage = writing._stage

    def stage_and_be_overtaken(new, data, path):
        stage(new, data, path)
        Path("a.pdf").write_bytes(b"theirs")

    monkeypatch.setattr(writing, "_stage", stage_and_be_overtaken)
    assert write_fresh(lambda: {free_name(Path("a.pdf")): b"ours"}) == [Path("a-2.pdf")]
    assert on_disk() == BEFORE | {"a.pdf": b"theirs", "a-2.pdf": b"ours"}
    assert "exists already" in refusal(write_fresh, lambda: {Path("a.pdf"): b"ours"})


def test_names_are_unique_short_and_valid_everywhere():
    titles = ["Ada", "ADA", "ada 2", "../../etc", "NUL", 'a:b*?"<>|.', "", "Zoë O’Neil", "李" * 120]
    stems = ["ada", "ada-2", "ada-2-2", "etc", "nul-1", "a-b", "unnamed", "zoë-oneil", "李" * 26]
    assert file_names(titles) == stems


@pytest.mark.parametrize("step", ["open", "unlink"])
def test_ctrl_c_at_any_step_and_again_while_clearing_up_leaves_no_hidden_file(tmp_path, monkeypatch, step):
    real = getattr(Path, step)

    def interrupted(self, *arguments):
        signal.raise_signal(signal.SIGINT)
        return real(self, *arguments)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Path, step, interrupted)
        write_files({tmp_path / name: b"whole" for name in "abc"})
    assert sorted(path.name for path in tmp_path.iterdir()) == [
        *("" if step == "open" else "abc"),
        "kept.pdf",
    ]


def test_a_file_that_windows_has_open_elsewhere_is_named_and_left_alone(tmp_path, monkeypatch):
    def refuse(*_):
        error = PermissionError(13, "Access denied")
        error.winerror = 5
        raise error

    monkeypatch.setattr(Path, "replace", refuse)
    with pytest.raises(SheetpressError, match=r"kept\.pdf: .*open in another program.*close it"):
        write_files({tmp_path / "kept.pdf": b"new"}, force=True)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"kept.pdf": "old"}
