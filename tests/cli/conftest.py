import shlex
from pathlib import Path
from typing import NamedTuple

import pytest

from sheetpress.cli import main


class Run(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def here(tmp_path, monkeypatch):
    """An empty working folder, and a function that reads every file in it."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("SHEETPRESS_PAPER", raising=False)
    return lambda: {
        path.as_posix(): path.read_bytes() for path in sorted(Path().rglob("*")) if path.is_file()
    }


@pytest.fixture
def run(here, capsys):
    """Run a command line, which must end with that status."""

    def run(line, status=0):
        with pytest.raises(SystemExit) as stop:
            main(shlex.split(line))
        done = Run(stop.value.code, *capsys.readouterr())
        assert done.status == status, done.err
        return done

    return run
