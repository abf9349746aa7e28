"""Completes games and picks when Tab is pressed in a shell."""

import os
import re
from typing import TYPE_CHECKING

from typer import Context

from sheetpress.core.errors import SheetpressError

if TYPE_CHECKING:
    from sheetpress.core.picks import Pick


# Zsh runs the installed file at the first Tab. Typer's only defines the function then, and offers nothing.
_ZSH_FIRST_TAB = """
if [[ $zsh_eval_context[-1] == loadautofunc ]]; then
  %(complete_func)s "$@"
fi
"""


def games() -> list[str]:
    from sheetpress.games import all_games

    return [game.slug for game in all_games()]


def picks(context: Context, incomplete: str) -> list[str]:
    """Offer KEY=VALUE for the picks of the command's game, after any PLAYER: that is typed already."""
    from sheetpress.games import find_game

    try:
        game = find_game(context.params.get("game") or next(iter(context.args), ""))
    except SheetpressError:
        return []
    declared = next((one for one in game.printables if one.name == context.info_name), game).picks
    before = [*(context.params.get("picks") or ())][-1:]
    if before and before[0].endswith("="):
        return [value for pick in declared if f"{pick.key}=" == before[0] for value in _values(pick)]
    player = incomplete[: incomplete.rfind(":") + 1]
    return [f"{player}{pick.key}={value}" for pick in declared for value in _values(pick)]


def _values(pick: "Pick") -> list[str]:
    """Spell a pick's values without the spaces and punctuation that a shell would need quoted."""
    return ["-".join(re.findall(r"\w+", value.replace("’", "").lower())) for value in pick.shortest_values]


def mend_zsh_script() -> None:
    """Make the script that --install-completion writes answer the first Tab too. Typer has no hook for it."""
    from typer._completion_shared import COMPLETION_SCRIPT_ZSH, _completion_scripts

    _completion_scripts["zsh"] = COMPLETION_SCRIPT_ZSH + _ZSH_FIRST_TAB


def rejoin_bash_words() -> None:
    """Make a half-typed pick look like options again, since Bash splits its words at = and at :.

    `--pick archetype=c` reaches us as four words, and Bash wants only the value's ending back. So it
    becomes `--pick archetype= --pick c`, which `picks` understands.
    """
    if os.environ.get("_SHEETPRESS_COMPLETE") == "complete_bash":
        words = os.environ["COMP_WORDS"].split()[: int(os.environ["COMP_CWORD"]) + 1]
        whole = len(words) <= int(os.environ["COMP_CWORD"])
        found = re.search(r"--pick (?:\S+ : ?)?(?:(\S+) = ?)?(\S*)$", " ".join(words))
        if found and not whole:
            key = [f"--pick {found[1]}="] if found[1] else []
            before = " ".join((found.string[: found.start()], *key, "--pick")).split()
            os.environ.update(COMP_WORDS=" ".join((*before, found[2])), COMP_CWORD=str(len(before)))
