"""Real processes, short of memory or disk, killed, or run side by side."""

import json
import os
import resource
import signal
import subprocess
import sys
import zlib
from pathlib import Path

import pikepdf
import pytest
from files.forms import resaved

import sheetpress

pytestmark = pytest.mark.usefixtures("here")
COMMAND = [sys.executable, "-m", "sheetpress"]
SAMPLE = Path(__file__).parents[1] / "files/samples/format-1/party.pdf"
DROID = 'game = "droids"\n'


def refused(line, limit, most):
    """What a command says when it fails under a resource limit."""
    done = subprocess.run(
        [*COMMAND, *line.split()],
        capture_output=True,
        text=True,
        env={**os.environ, "PYTHONDONTWRITEBYTECODE": "1"},
        preexec_fn=lambda: resource.setrlimit(limit, (most, most)),
    )
    assert done.returncode == 1
    assert all(line.startswith("Error: ") for line in done.stderr.splitlines()), done.stderr[-2000:]
    return done.stderr


def packed_pdf(megabyte, megabytes):
    packer = zlib.compressobj(1)
    packed = b"".join(packer.compress(megabyte) for _ in range(megabytes)) + packer.flush()

    def attach(pdf):
        pdf.attachments["characters.json"].get_file().obj.write(packed, filter=pikepdf.Name.FlateDecode)

    return resaved(SAMPLE.read_bytes(), attach)


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces a cap on memory.")
def test_input_past_each_limit_is_refused_under_a_memory_cap():
    cases = {
        "name.toml": (f'{DROID}name = "{"x" * 121}"', "Shorten it to 120"),
        "notes.toml": (f'{DROID}notes = "{"x" * 20_001}"', "Shorten it to 20,000"),
        "many.json": (json.dumps([{"game": "droids"}] * 10_001), "from 1 to 10,000 characters"),
        "gear.json": (json.dumps({"game": "droids", "gear": [[]] * 1_000_000}), "Keep at most 500"),
        "faults.json": (json.dumps([{"game": "droids", "gear": [[]] * 99}] * 9000), "Stopped after 1,000"),
        "deep.json": ("[" * 100_000, "levels deep"),
        "dots.toml": ("a." * 100_000 + "a = 1", "levels deep"),
        "digits.toml": ("hp = " + "1" * 9_000_000, "too many digits"),
        "tables.toml": ("".join(f"[a{n}]\n" for n in range(900_000)), "far too many keys"),
        "spaces.pdf": (packed_pdf(b" " * 10**6, 600), "unpack to over 100 MB"),
        "braces.pdf": (packed_pdf(b"[" + b"{}," * 333_333, 90), "far too many keys"),
        "huge.toml": (10_000_001, "limit of 10 MB"),
        "huge.pdf": (200_000_001, "limit of 200 MB"),
    }
    for name, (content, _) in cases.items():
        with Path(name).open("wb") as file:
            if isinstance(content, int):
                file.truncate(content)
            else:
                file.write(content.encode() if isinstance(content, str) else content)
    said = refused(f"check {' '.join(cases)}", resource.RLIMIT_AS, 500_000_000).splitlines()
    for name, (_, why) in cases.items():
        assert [line for line in said if line.startswith(f"Error: {name}") and why in line], name


def test_several_files_cannot_pass_the_limit_of_a_run(run):
    Path("half.json").write_text(json.dumps([{"game": "dead-labor"}] * 5001))
    assert "limit of 10,000 characters" in run("print half.json half.json --json", 1).err


@pytest.mark.parametrize(
    "line", ["roll droids -o kept.pdf --force --save party", "roll droids --json --save party"]
)
def test_a_disk_that_fills_leaves_the_old_file_and_no_other(here, line):
    Path("kept.pdf").write_text("mine")
    assert "File too large" in refused(line, resource.RLIMIT_FSIZE, 500)
    assert here() == {"kept.pdf": b"mine"}


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="There is no full device to write to.")
def test_standard_output_on_a_full_disk():
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([*COMMAND, "roll", "droids", "--json"], stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (
        1,
        b"Error: The output is incomplete: No space left on device.\n",
    )


def start_saving(count, seed):
    line = f"roll dead-labor -n {count} --seed {seed} --save party --json"
    return subprocess.Popen([*COMMAND, *line.split()], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def stop_while_saving(stop):
    with start_saving(2000, "x") as process:
        while process.poll() is None and not any(Path("party").glob("*")):
            continue
        process.send_signal(stop)
    return process.returncode


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_run_that_is_told_to_stop_clears_up(stop):
    assert stop_while_saving(stop) == 128 + stop
    assert list(Path().iterdir()) == []


def test_after_a_kill_the_folder_still_reads_and_takes_more():
    before, after = sheetpress.roll("droids", 2, seed="x")
    assert stop_while_saving(signal.SIGKILL) == -signal.SIGKILL
    sheetpress.save([before, after], "party")
    assert sheetpress.load("party")[-2:] == [before, after]


def test_two_runs_into_one_folder_both_keep_everything():
    assert [process.wait() for process in [start_saving(300, "x"), start_saving(300, "y")]] == [0, 0]
    kept = sorted(sheetpress.load("party"), key=lambda one: (one.seed, one.number))
    assert kept == [one for seed in "xy" for one in sheetpress.roll("dead-labor", 300, seed=seed)]
    assert len(list(Path("party").iterdir())) == 600


def test_a_default_name_that_is_taken_during_printing_gives_way(run, here, monkeypatch):
    def print_and_be_overtaken(*_):
        Path("output").mkdir()
        Path("output/droids-blank.pdf").write_text("theirs")
        return [b"ours"]

    monkeypatch.setattr("sheetpress.api.render_files", print_and_be_overtaken)
    assert "droids-blank-2.pdf" in run("blank droids").err
    assert here() == {"output/droids-blank.pdf": b"theirs", "output/droids-blank-2.pdf": b"ours"}


@pytest.mark.usefixtures("here")
def test_a_temporary_folder_without_room_is_named_as_the_cause():
    assert "TMPDIR" in refused("roll droids --name 李明", resource.RLIMIT_FSIZE, 500)
