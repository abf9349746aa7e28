"""Large print on several cores, from a script that owns its process as the command line does."""

import os
import subprocess
import sys

import pytest

from sheetpress import api

SCRIPT = """
import multiprocessing, os, signal, sys
from pathlib import Path
import sheetpress
from sheetpress.printing import process

if __name__ == "__main__":
    context = multiprocessing.get_context(sys.argv[1])
    multiprocessing.get_context = lambda _: context
    process.is_ours, os.cpu_count = True, lambda: 2
    party = sheetpress.roll("dead-labor", 2, seed="w")
    {}
"""


def script(folder, method, *lines):
    (folder / "script.py").write_text(SCRIPT.format("\n    ".join(lines)))
    command, env = [sys.executable, "script.py", method], {**os.environ, "TMPDIR": str(folder)}
    # The pipes close only when the workers have ended too.
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, env=env, timeout=300)


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_workers_make_the_same_file_and_leave_nothing(tmp_path, method):
    done = script(tmp_path, method, "Path('out.pdf').write_bytes(sheetpress.render(party, layout='large'))")
    assert (done.returncode, done.stderr) == (0, "")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["out.pdf", "script.py"]
    assert (tmp_path / "out.pdf").read_bytes() == api.render(
        api.roll("dead-labor", 2, seed="w"), layout="large"
    )


def test_a_missing_letter_is_named_from_a_worker(tmp_path):
    line = r"sheetpress.render([party[0], party[1].changed(name='Rex \U0010fffd')], layout='large')"
    assert "U+10FFFD" in script(tmp_path, "fork", line).stderr.splitlines()[-1]


@pytest.mark.parametrize(("killed", "said"), [("getpid", "Is memory short?\n"), ("getppid", "")])
def test_a_killed_worker_is_reported_and_a_killed_run_ends_its_workers(tmp_path, killed, said):
    done = script(
        tmp_path,
        "fork",
        "from sheetpress.printing.html import weasy",
        f"weasy.write = lambda *_, victim=os.{killed}, run=os.getpid(), **__: os.kill(max(victim(), run), 9)",
        "sheetpress.render(party, layout='large')",
    )
    assert done.returncode == (1 if said else -9)
    assert done.stderr.endswith(said)
