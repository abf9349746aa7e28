"""Whole processes, timed cold."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from statistics import median
from typing import NamedTuple

import psutil

Command = Sequence[object]


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def sheetpress(*arguments: object) -> Command:
    return "-m", "sheetpress", *arguments


def run(command: Command) -> Cost:
    """Run Python with these arguments."""
    with tempfile.TemporaryFile("w+") as said:
        start = time.perf_counter()
        process = subprocess.Popen(
            [sys.executable, *map(str, command)], stdout=subprocess.DEVNULL, stderr=said
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            said.seek(0)
            raise SystemExit(f"{' '.join(map(str, command))} failed:\n{said.read()}")
    return Cost(seconds, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3))


def memory_in_all(command: Command) -> float:
    """Megabytes at the peak, with its workers. Watching takes time, so this run is untimed."""
    peak = 0
    with psutil.Popen([sys.executable, *map(str, command)], stderr=subprocess.DEVNULL) as process:
        while process.poll() is None:
            with suppress(psutil.Error):
                peak = max(peak, sum(one.memory_info().rss for one in (process, *process.children())))
            time.sleep(0.005)
    return peak / 1e6


def in_turn(commands: Mapping[str, Command], rounds: int) -> dict[str, Cost]:
    """Each command's median cost. They take turns, so that a busy moment falls on all alike."""
    turns = [{name: run(command) for name, command in commands.items()} for _ in range(rounds)]
    return {name: Cost(*map(median, zip(*(turn[name] for turn in turns), strict=True))) for name in commands}


def row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def header(*cells: str) -> None:
    print()
    row(*cells)
    print("|---" * len(cells) + "|")
