"""Timing whole processes, and printing the results as Markdown."""

import os
import secrets
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress

import psutil

Command = Sequence[object]


def fresh_seed() -> str:
    return secrets.token_hex(4)


def sheetpress(*arguments: object, python: str = sys.executable) -> Command:
    return python, "-m", "sheetpress", *arguments


def compile_bytecode(python: str) -> None:
    """Compile that Python's Sheetpress, as installing it does. An editable install may have no bytecode."""
    script = "import compileall, sheetpress; compileall.compile_dir(sheetpress.__path__[0], quiet=1)"
    seconds((python, "-c", script))


def seconds(command: Command, **variables: str) -> float:
    """Run a command, and return how long it took."""
    start = time.perf_counter()
    with tempfile.TemporaryFile("w+") as said:
        done = subprocess.run(
            list(map(str, command)), stdout=subprocess.DEVNULL, stderr=said, env=os.environ | variables
        )
        taken = time.perf_counter() - start
        if done.returncode:
            said.seek(0)
            raise SystemExit(f"{' '.join(map(str, command))} failed:\n{said.read()}")
    return taken


def megabytes(command: Command) -> float:
    """Run a command, and return its peak memory with that of its workers."""
    peak = 0
    with psutil.Popen(list(map(str, command)), stderr=subprocess.DEVNULL) as process:
        while process.poll() is None:
            with suppress(psutil.Error):
                peak = max(peak, sum(one.memory_info().rss for one in (process, *process.children())))
            time.sleep(0.02)
    if process.returncode:
        raise SystemExit(f"{' '.join(map(str, command))} failed")
    return peak / 1e6


def row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def header(*cells: str) -> None:
    print()
    row(*cells)
    print("|---" * len(cells) + "|")
