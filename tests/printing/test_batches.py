"""A run that is shared among the cores makes the same pages as one that is not."""

import io
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pikepdf
import pytest

import sheetpress
from sheetpress import api
from sheetpress.core.errors import SheetpressError
from sheetpress.printing import batches, process
from sheetpress.printing.layouts import Options
from support import pdf

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="Only Linux forks workers."),
    pytest.mark.filterwarnings("ignore:This process .* is multi-threaded"),
]


@pytest.fixture
def shared(monkeypatch):
    """Render with workers, and check that the work went to them and was all counted."""

    def render(files, options):
        done = []
        with monkeypatch.context() as patch:
            for module, name, value in (
                (process, "is_ours", True),
                (os, "cpu_count", lambda: 2),
                (batches, "SUBJECTS_IN_A_TASK", 2),
                (batches, "FILES_IN_A_TASK", 2),
            ):
                patch.setattr(module, name, value)
            made = api.render_files(files, options, progress=done.append)
        assert done == [2, 2, 1]
        return made

    return render


def bookmarks(printed):
    with pikepdf.open(io.BytesIO(printed)) as file, file.open_outline() as outline:
        return [(item.title, pikepdf.Page(item.destination[0]).index) for item in outline.root]


@pytest.mark.parametrize("options", [Options(), Options("half", duplex=True), Options("zine")], ids=str)
def test_a_long_file(shared, options, tmp_path):
    first, *others = api.roll("droids", 3, seed="shared", players=["山田", "Bo"])
    party = [first.changed(notes="Long. " * 400), *others, *api.blank("droids", 2)]
    [together], [alone] = shared([party], options), api.render_files([party], options)
    assert pdf.page_texts(together) == pdf.page_texts(alone)
    assert bookmarks(together) == bookmarks(alone)
    (tmp_path / "a.pdf").write_bytes(together)
    assert sheetpress.load(tmp_path / "a.pdf") == party


def test_many_files(shared):
    files = [[one] for one in api.roll("dead-labor", 5, seed="shared")]
    assert shared(files, Options()) == api.render_files(files, Options())


def test_a_workers_refusal_names_its_character(shared):
    party = api.roll("droids", 5, seed="shared")
    with pytest.raises(SheetpressError, match=r'^"Rex": No font'):
        shared([[*party[:4], party[4].changed(name="Rex", notes="\U0010fffd")]], Options())


KILLING = """
import os, sheetpress
from sheetpress.printing import batches, process

process.is_ours, os.cpu_count, batches.SUBJECTS_IN_A_TASK = True, lambda: 2, 1
batches.render = lambda *_, victim=os.{}, run=os.getpid(): os.kill(max(victim(), run), 9)
sheetpress.render(sheetpress.roll("dead-labor", 2))
"""


@pytest.mark.parametrize(("killed", "said"), [("getpid", "Is memory short?\n"), ("getppid", "")])
def test_a_killed_worker_is_reported_and_a_killed_run_ends_its_workers(tmp_path, killed, said):
    script = KILLING.format(killed)
    # The pipes close only when the workers have ended too.
    done = subprocess.run(
        [sys.executable, "-c", script],
        capture_output=True,
        text=True,
        env={**os.environ, "TMPDIR": str(tmp_path)},
        timeout=300,
    )
    assert done.returncode == (1 if said else -9)
    assert done.stderr.endswith(said)


def test_a_servers_thread_starts_no_workers(monkeypatch):
    monkeypatch.setattr(process, "is_ours", True)
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    with ThreadPoolExecutor() as threads:
        assert process.may_start_workers() and not threads.submit(process.may_start_workers).result()
