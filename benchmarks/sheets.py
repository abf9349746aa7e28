"""Batches of sheets, beside one WeasyPrint pass and the Typst twin."""

from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path

from benchmarks.timing import Command, Cost, header, in_turn, memory_in_all, row, run, sheetpress

HERE = Path(__file__).parent


def compare(games: Sequence[str], counts: Sequence[int], one_pass_most: int, seed: str, work: Path) -> None:
    header("Game", "Sheets", "Sheetpress", "One pass", "Typst", "× one pass", "× Typst", "PDF", "Typst’s PDF")
    for game in games:
        for count in counts:
            folder = work / f"{game}-{count}"
            folder.mkdir()
            commands = _commands(game, count, seed, folder, one_pass=count <= one_pass_most)
            run(("-m", "benchmarks.prepare", game, count, seed, folder, *commands))
            # One pass over a batch takes minutes, and long runs vary little.
            slow = {"one-pass": commands.pop("one-pass")} if 1 < count <= one_pass_most else {}
            costs = in_turn(commands, 9 if count == 1 else 5 if count < 1000 else 3) | in_turn(slow, 1)
            ours = costs["ours"]._replace(megabytes=memory_in_all(commands["ours"]))
            peers = [costs.get("one-pass"), costs["typst"]]
            row(
                game,
                f"{count:,}",
                *map(_shown, (ours, *peers)),
                *(f"{peer.seconds / ours.seconds:.2f}" if peer else "" for peer in peers),
                *(f"{(folder / name).stat().st_size / 1e3:,.0f} KB" for name in ("ours.pdf", "typst.pdf")),
            )


def _commands(game: str, count: int, seed: str, folder: Path, *, one_pass: bool) -> dict[str, Command]:
    commands: dict[str, Command] = {
        "ours": sheetpress("roll", game, "-n", count, "--seed", seed, "-o", folder / "ours.pdf", "--force"),
        "typst": (
            HERE / "typst_pass.py",
            folder / "twin.typ",
            folder / "typst.pdf",
            files("sheetpress.fonts"),
        ),
    }
    if one_pass:
        commands["one-pass"] = HERE / "one_pass.py", folder / "sheets.html", folder / "one-pass.pdf"
    return commands


def _shown(cost: Cost | None) -> str:
    return f"{cost.seconds:.2f} s, {cost.megabytes:,.0f} MB" if cost else "not run"
