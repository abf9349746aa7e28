"""What only a real process shows: signals, pipes, encodings, terminals and imports."""

import contextlib
import json
import os
import pty
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from sheetpress.cli.terminal import columns, say

pytestmark = pytest.mark.usefixtures("here")
COMMAND = [sys.executable, "-m", "sheetpress"]


def spawn(line, **env):
    return subprocess.run([*COMMAND, *line.split()], capture_output=True, env={**os.environ, **env})


@pytest.mark.parametrize(
    ("line", "unused"),
    [
        ("--help", "pydantic pikepdf weasyprint jinja2"),
        ("games", "pikepdf weasyprint jinja2"),
        ("roll droids --json", "pikepdf weasyprint jinja2"),
        ("roll droids", ""),
    ],
)
def test_a_command_loads_only_what_it_uses(line, unused):
    done = spawn(line, PYTHONPROFILEIMPORTTIME="1")
    loaded = set(re.findall(r"^import time:.*\| +(\w+)", done.stderr.decode(), re.MULTILINE))
    assert (done.returncode, "typer" in loaded) == (0, True)
    assert loaded & {"rich", "flask", "reportlab", "tomlkit", "python_calamine", *unused.split()} == set()


@pytest.mark.parametrize(("game", "other"), [("droids", "dead_labor"), ("dead-labor", "droids")])
def test_a_sheet_loads_no_other_game_and_looks_for_no_plug_in(game, other):
    spawn(f"roll {game} --json --save party")
    own = "booklet|zine|reroll|foes|scenario|printables"
    unwanted = rf"night_ferry|sheetpress\.games\.(plugins|{other}|.*\b({own}))\b"
    listing = "import atexit, sys; atexit.register(lambda: print(*sys.modules))"
    for line in (f"roll {game}", "print party"):
        command = [sys.executable, "-c", f"{listing}; from sheetpress.cli import main; main()", *line.split()]
        loaded = subprocess.run(command, capture_output=True, check=True, text=True).stdout.split()
        assert "sheetpress.api" in loaded
        assert [name for name in loaded if re.match(unwanted, name)] == []


def test_a_normal_run_says_three_lines_and_no_warnings():
    done = spawn("roll dead-labor")
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (0, b"", 3)


def test_without_pango_the_fix_is_given_and_json_still_works(here):
    Path("weasyprint.py").write_text("print('banner')\nraise OSError('cannot load library')")
    done = spawn("roll droids --save party", PYTHONDONTWRITEBYTECODE="1", SHEETPRESS_CACHE="none")
    assert (done.returncode, done.stdout, list(here())) == (1, b"", ["weasyprint.py"])
    assert re.fullmatch(rb"Error: .*Pango.*install.*\n", done.stderr)
    assert json.loads(spawn("roll droids --json").stdout)[0]["scrap"] == 3


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_a_terminal_that_is_not_utf8(encoding):
    line = "roll dead-labor --pick row=1 --name Zoë李🎲"
    assert json.loads(spawn(f"{line} --json", PYTHONIOENCODING=encoding).stdout)[0]["name"] == "Zoë李🎲"
    text = spawn(f"{line} --text", PYTHONIOENCODING=encoding).stdout.decode(encoding)
    assert "CREDIT -1" in text
    assert text.startswith("Zoë" if encoding == "cp1252" else r"Zo\xeb")


def test_file_names_keep_to_the_letters_that_the_system_has():
    Path("a.json").write_text(json.dumps({"game": "droids", "name": "Tin 李"}))
    done = spawn("print a.json --json --save party", LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0")
    assert done.returncode == 0
    assert [path.name[:6] for path in Path("party").iterdir()] == ["01-tin"]


@pytest.mark.parametrize("stream", [1, 2])
def test_a_stream_that_the_shell_has_closed(stream):
    line = [*COMMAND, "roll", "droids", "--json"]
    assert subprocess.run(line, capture_output=True, preexec_fn=lambda: os.close(stream)).returncode == 0


def test_a_closed_pipe_ends_quietly_with_the_files_saved():
    line = ["roll", "droids", "-n", "200", "--json", "--save", "party"]
    with subprocess.Popen([*COMMAND, *line], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert b"Error" not in process.stderr.read()
    assert len(list(Path("party").iterdir())) == 200


def test_a_long_run_shows_a_bar_and_ctrl_c_leaves_nothing():
    screen, terminal = pty.openpty()
    line = ["roll", "droids", "-n", "5000", "--save", "party"]
    env, seen = {**os.environ, "TERM": "xterm"}, b""
    with subprocess.Popen([*COMMAND, *line], stderr=terminal, env=env, start_new_session=True) as process:
        os.close(terminal)
        while not re.search(rb"[1-9]\d*/5000", seen):
            seen += os.read(screen, 4096)
        os.killpg(process.pid, signal.SIGINT)
        # Linux ends a terminal's output with an error, and macOS with an empty read.
        with contextlib.suppress(OSError):
            while more := os.read(screen, 4096):
                seen += more
    os.close(screen)
    assert process.returncode == 130
    assert seen.endswith(b"Stopped.\r\n")
    assert b"Traceback" not in seen
    assert list(Path().iterdir()) == []


def test_control_codes_are_shown_and_not_sent(capsys):
    say("a\x1b]0;title\x07\r\x9b\u202e\udc80b")
    assert capsys.readouterr().err == r"a\x1b]0;title\x07\r\x9b\u202e\udc80b" + "\n"


def test_columns_allow_for_wide_letters_and_drop_an_empty_column():
    assert columns([("", "李明", "a"), ("", "Bo", "b")], indent="") == "李明  a\nBo    b"


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGHUP])
def test_a_kill_or_a_closed_terminal_clears_the_temporary_folder(stop, tmp_path):
    line, env = (
        [*COMMAND, "roll", "droids", "-n", "6000"],
        {**os.environ, "TMPDIR": str(tmp_path)},
    )
    with subprocess.Popen(
        line, env=env, start_new_session=True, preexec_fn=lambda: signal.signal(stop, signal.SIG_DFL)
    ) as process:
        while process.poll() is None and not list(tmp_path.glob("sheetpress-*")):
            time.sleep(0.05)
        os.killpg(process.pid, stop)
    assert (process.returncode, list(tmp_path.iterdir())) == (128 + stop, [])
