import shutil
import subprocess
from pathlib import Path

import pytest

from sheetpress.games import find_game
from sheetpress.printing.layouts import all_layouts


@pytest.fixture
def bash(run, monkeypatch):
    """Press Tab after these words, which are split as Bash splits them."""

    def complete(line):
        words = ["sheetpress", *line.split()]
        monkeypatch.setenv("_SHEETPRESS_COMPLETE", "complete_bash")
        monkeypatch.setenv("COMP_WORDS", "\n".join(words))
        monkeypatch.setenv("COMP_CWORD", str(len(words) - (not line.endswith(" "))))
        return run("").out.split()

    return complete


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("roll dr", ["droids"]),
        ("games de", ["dead-labor"]),
        ("roll droids --paper ", ["letter", "a4"]),
        ("print party --layout ", list(all_layouts())),
        ("roll droids --pick da", ["damage=body", "damage=mind", "damage=spark"]),
        ("roll droids --pick damage =", ["body", "mind", "spark"]),
        ("blank dead-labor --pick archetype = c", ["cat"]),
        ("roll droids --pick Ada : part = struc", ["structural-brace"]),
        ("roll droids --pick damage = mind --pap", ["--paper"]),
        ("roll chess --pick ", []),
    ],
)
def test_bash_is_offered(bash, line, offered):
    assert bash(line) == offered


def test_other_shells_get_the_whole_word(run, monkeypatch):
    monkeypatch.setenv("_SHEETPRESS_COMPLETE", "complete_zsh")
    monkeypatch.setenv("_TYPER_COMPLETE_ARGS", "sheetpress roll dead-labor --pick Ada:archetype=c")
    assert 'archetype=cat"' in run("").out


@pytest.mark.parametrize("game", ["dead-labor", "droids"])
def test_every_pick_that_is_offered_is_accepted(bash, game):
    picks = {pick.key: pick for pick in find_game(game).picks}
    offered = [one.split("=") for one in bash(f"roll {game} --pick ")]
    read = {(key, picks[key].read(value)) for key, value in offered}
    assert len(read) == sum(len(pick.options or pick.numbers) for pick in picks.values())


@pytest.mark.skipif(not shutil.which("zsh"), reason="Zsh is not installed.")
def test_zsh_answers_the_first_tab(run, monkeypatch):
    monkeypatch.setattr("typer.completion._get_shell_name", lambda: "zsh")
    Path("_sheetpress").write_text(run("--show-completion").out)
    # These stand in for the completion system, and for the program that the script asks.
    stand_ins = "compdef() { : }; env() { print print asked }"
    press_tab = f"{stand_ins}; CURRENT=1; fpath=(.); autoload -Uz _sheetpress; _sheetpress"
    assert subprocess.run(["zsh", "-fc", press_tab], capture_output=True, check=True).stdout == b"asked\n"
