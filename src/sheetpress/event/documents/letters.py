"""Finding the letters of an event that no font can print, before anything is printed."""

from collections.abc import Iterator, Mapping

from sheetpress.core.errors import Problem, SheetpressError
from sheetpress.event.characters import CHARACTERS
from sheetpress.event.model import Event
from sheetpress.event.signups import SignupList

_PRINTED = ("player", "pronouns", "character", "slot", "table", "game_master")


def check_list(event: Event, signups: SignupList) -> None:
    """Refuse a list with such letters, naming their rows. What the event has already is passed over."""
    known = {getattr(booking, key) for booking in event.bookings.values() for key in _PRINTED}
    rows: dict[str, str] = {}
    for one in sorted((*signups.players, *signups.waiting, *signups.game_masters), key=lambda one: one.row):
        for text in (*(getattr(one.answer, key) for key in _PRINTED), *one.answer.picks, *one.either):
            if text not in known:
                rows.setdefault(text, f"row {one.row}")
    _check(rows)


def check_event(event: Event) -> None:
    """Refuse such letters in the event's own files, naming where they are."""
    _check({text: where for where, text in _texts(event)})


def _texts(event: Event) -> Iterator[tuple[str, str]]:
    yield "title", event.seating.title
    yield "seed", event.seating.seed
    for table in event.open_tables:
        where = f"event.toml, {table.label}"
        yield from ((where, text) for text in (table.label, table.game_master))
        for place in event.places(table):
            yield from ((where, text) for text in (place.player, place.pronouns))
    # A file that is as it was when it was last printed has not been parsed.
    for file, character in event.characters.parsed.items():
        yield from ((f"{CHARACTERS}/{file}", text) for text in _strings(character.data()))


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield from value.splitlines()
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _strings(item)


def _check(places: Mapping[str, str]) -> None:
    """Refuse each text that has a letter which no font has. `places` says where each text is."""
    unusual = [text for text in places if not text.isascii()]
    if not unusual:
        return
    from sheetpress.printing.letters import describe_missing
    from sheetpress.printing.render import missing_letters

    missing = missing_letters(unusual)
    problems = [
        Problem(places[text], describe_missing(letter, text))
        for text in unusual
        if (letter := next((one for one in text if one in missing), ""))
    ]
    if problems:
        raise SheetpressError(*problems)
