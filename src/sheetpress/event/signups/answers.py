"""One sign-up, and the words that people fill its cells with."""

import re
from collections.abc import Sequence
from typing import Any

from sheetpress.core.errors import SheetpressError
from sheetpress.core.game import Game
from sheetpress.core.picks import Pick
from sheetpress.core.words import fold, match, quote
from sheetpress.event.signups.model import Answer, Signup, Slot, TableNumber

__all__ = ["Answer", "Signup", "Slot", "TableNumber"]

ADDRESS = re.compile(r"[<(]?(?:mailto:)?([\w.+'%=-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63})+)[>)]?")

# These match folded text.
YES = re.compile("y|yes|yesplease|yep|x|true|1|10|on|checked|ja|oui|si|needed|required|please")
NO = re.compile("|n|no|nothanks|nothankyou|nope|false|0|00|off|unchecked|nein|non|none|na|notneeded")
RUNS_IT = re.compile("gm|dm|gamemaster|referee|facilitator|running")
OPEN = re.compile(
    "|any|anything|either|eitherone|eitherisfine|both|whatever|random|surpriseme|nopreference|dontmind|"
    "idontmind|dontcare|none|na|tbd|tba|tbc|unassigned"
)
_LARGE = re.compile("(large|larger|big)(print|type|text|font)|^large$|^lp$")
_REMARK = re.compile(r"[,.!:;(]|\s[-–—]\s")  # parts an answer from what is said about it
_TICKS = set("✓✔☑✅")
_PRESENT = re.compile(
    "|confirmed|registered|booked|paid|unpaid|attending|going|coming|checkedin|accepted|approved|active|"
    "complete|completed|ok|in|seated|signedup|valid|player|playing"
)
_ABSENT = {
    "cancelled": "cancell?(ed|ation)?(by.*)?|refunded|withdrawn|withdrew|dropped(out)?|dropout|declined|"
    "not(attending|coming|going)|noshow|out|void|deleted|removed|rejected",
    "on the waiting list": "(on)?(the)?wait(ing)?(list)?(ed)?[0-9]*|reserve|standby|alternate|backup",
}


def yes_or_no(cell: str) -> bool | None:
    """Neither, for any other text."""
    first = fold(_REMARK.split(cell)[0])
    if YES.fullmatch(first) or _TICKS & set(cell):
        return True
    return False if NO.fullmatch(first) else None


def large_print(cell: str, *, strict: bool) -> bool:
    """Without `strict` the cell is a remark, in which only these words count."""
    said = yes_or_no(cell)
    if said is not False and _LARGE.search(fold(cell)):
        return not re.search(
            r"(?i)(\bno|\bnot|n[’']t)( need| want)? (large|big)|\bnot (needed|required)", cell
        )
    if strict and said is None and fold(cell) not in ("standard", "normal", "regular"):
        raise SheetpressError(
            f"Large print is {quote(cell)}. Write yes or no, or if the column holds remarks, "
            "add --column access=HEADING."
        )
    return strict and bool(said)


def withdrawal(cell: str) -> str:
    """Why these words keep someone from a seat, if they do."""
    return next((reason for reason, words in _ABSENT.items() if re.fullmatch(words, fold(cell))), "")


def absence(cell: str) -> str:
    """Why a status keeps someone from a seat, if it does."""
    if reason := withdrawal(cell):
        return reason
    # In "cancelled (ill)" the first part decides, unless the rest says the opposite.
    first, *rest = _REMARK.split(cell)
    remarks = [fold(one) for one in (*rest, *" ".join(rest).split()) if fold(one)]
    if (reason := withdrawal(first)) and not any(
        _PRESENT.fullmatch(one.removeprefix("re")) for one in remarks
    ):
        return reason
    present = _PRESENT.fullmatch(fold(cell)) or (fold(first) and _PRESENT.fullmatch(fold(first)))
    if present and not (set(cell) & set("✗✘❌") or any(map(withdrawal, remarks))):
        return ""
    if (said := yes_or_no(cell)) is None:
        raise SheetpressError(
            f"Unknown status {quote(cell)}. Write confirmed, cancelled or waitlist, "
            "or seat everyone with --column status="
        )
    return "" if said else "cancelled"


def game_in(cell: str, games: Sequence[Game[Any]]) -> Game[Any]:
    """The game that a cell names, alone or as in "Title (beginners welcome)"."""
    parts = {fold(part) for part in (cell, *re.split(r"[:;,/()\[\]|–—]|\s-\s", cell))}
    named = [game for game in games if parts & {fold(game.slug), fold(game.title)}]
    if len(named) > 1:
        raise SheetpressError(f'{quote(cell)} names more than one game. Keep one, or write "any".')
    slug = named[0].slug if named else match(cell, {game.slug: game.title for game in games}, "game")
    return next(game for game in games if game.slug == slug)


def wishes_in(cell: str, pick: Pick) -> list[str]:
    values = re.split(r"[;,]|\s[+&/]\s", cell) if pick.most > 1 else [cell]
    if fold(cell) in map(fold, pick.options):
        values = [cell]
    return [re.sub(r"^(\d+)[.,]0+$", r"\1", one.strip()) for one in values if not OPEN.fullmatch(fold(one))]
