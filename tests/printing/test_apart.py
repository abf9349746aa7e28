"""The worker process, from a plain script under each start method."""

import multiprocessing
import subprocess
import sys

import pytest

from sheetpress import api
from support import pdf

SCRIPT = """
import multiprocessing, os, signal, sys
from pathlib import Path
import sheetpress
from sheetpress.printing import apart

if __name__ == "__main__":
    multiprocessing.set_start_method(sys.argv[1])
    with apart.worker():
        {}
"""


def script(folder, method, *lines):
    (folder / "script.py").write_text(SCRIPT.format("\n        ".join(lines)))
    command = [sys.executable, "-W", "error", "script.py", method]
    # The pipes close only when the worker has ended too.
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, env={"TMPDIR": str(folder)})


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_a_worker_prints_the_same_pages_and_leaves_nothing(tmp_path, method):
    done = script(
        tmp_path,
        method,
        "Path('out.pdf').write_bytes(sheetpress.render(sheetpress.roll('droids', 3, seed='w'), duplex=True))",
        "print('weasyprint' in sys.modules)",
    )
    assert (done.stdout, done.stderr) == ("False\n", "")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["out.pdf", "script.py"]
    here = api.render(api.roll("droids", 3, seed="w"), duplex=True)
    for ours, theirs in zip(pdf.pictures(here), pdf.pictures(tmp_path / "out.pdf"), strict=True):
        assert pdf.difference(ours, theirs) == 0


def test_both_processes_share_large_print_and_keep_its_order(tmp_path):
    done = script(
        tmp_path,
        "spawn",
        "workers = sheetpress.roll('dead-labor', 9, seed='w')",
        "Path('out.pdf').write_bytes(sheetpress.render(workers, layout='large'))",
        "print('weasyprint' in sys.modules)",
    )
    assert (done.stdout, done.stderr) == ("True\n", "")
    text = pdf.text(tmp_path / "out.pdf")
    places = [text.index(one.name) for one in api.roll("dead-labor", 9, seed="w")]
    assert places == sorted(places)


def test_a_missing_letter_is_named_across_the_pipe(tmp_path):
    done = script(tmp_path, "spawn", r"sheetpress.render(sheetpress.roll('droids', name='Rex \U0010fffd'))")
    assert "U+10FFFD" in done.stderr.splitlines()[-1]


def test_a_failure_while_the_worker_is_busy_leaves_no_answer_for_the_next_call(tmp_path):
    done = script(
        tmp_path,
        "spawn",
        "try: apart.call(str, 'stale', meanwhile=map(int, 'x'))",
        "except ValueError: print(apart.call(str, 'fresh'))",
    )
    assert (done.stdout, done.stderr) == ("fresh\n", "")


def test_a_worker_that_dies_is_reported(tmp_path):
    done = script(tmp_path, "spawn", "apart.call(os._exit, 1)")
    assert done.stderr.endswith("was stopped. Is memory short?\n")


def test_a_worker_ends_when_its_parent_is_killed(tmp_path):
    done = script(tmp_path, "fork", "apart.call(len, '')", "os.kill(os.getpid(), signal.SIGKILL)")
    assert (done.returncode, done.stderr) == (-9, "")
    assert [path.name for path in tmp_path.iterdir()] == ["script.py"]
