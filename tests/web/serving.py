"""The real `sheetpress serve`, on a free port."""

import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

TESTS = Path(__file__).parents[1]
WITH_THIRD_GAME = """
import third_game
from sheetpress import games
from sheetpress.printing import templates
games.GAMES.append(third_game.GAME)
templates.LOADER.searchpath.append("third_game/templates")
"""


@contextmanager
def running(prelude="", port=0):
    """Gives its address. It must say nothing more, and stop cleanly at Ctrl-C."""
    # A test run in the background passes on its deafness to Ctrl-C.
    hearing = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
    script = f"{hearing}\n{prelude}\nfrom sheetpress.cli import main; main()"
    command = [
        sys.executable,
        "-c",
        script,
        "serve",
        "--port",
        str(port),
        "--no-browser",
        "--paper",
        "letter",
    ]
    with subprocess.Popen(command, cwd=TESTS, stderr=subprocess.PIPE, text=True) as server:
        try:
            greeting = server.stderr.readline()
            assert greeting.startswith("Sheetpress is at http://127.0.0.1:"), greeting
            yield greeting.split()[-1]
        finally:
            server.send_signal(signal.SIGINT)
            said = server.stderr.read()
    assert said.replace("Stopped.", "").split() == ["Press", "Ctrl-C", "to", "stop."]
    assert server.returncode in (0, 130), said
