"""An event's files, as bytes by their paths in its folder."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sheetpress.event.documents.desk_list import desk_list
from sheetpress.event.documents.packets import Piece, pieces
from sheetpress.event.documents.print_order import (
    DESK_LIST,
    PACKETS,
    PRINT_ORDER,
    TENTS,
    ZINES,
    named,
    print_order,
)
from sheetpress.event.model import Event
from sheetpress.event.storage.manifest import RECORD, Printed
from sheetpress.event.storage.saving import saved_files
from sheetpress.files.writing import file_names
from sheetpress.printing.document import Document, Progress, Subject
from sheetpress.printing.layouts import Options
from sheetpress.printing.layouts.tent import tent
from sheetpress.printing.plain_text import plain_text


class Built(NamedTuple):
    saved: dict[str, bytes]  # the seating, with new characters and packs
    printed: dict[str, bytes]  # all that can be made again from those
    record: Printed
    reprints: dict[str, bytes]  # only the pages that differ from the last printing, by stock
    changed: list[Piece]

    @property
    def files(self) -> dict[str, bytes]:
        """A new event's whole folder."""
        return {**self.saved, **self.printed, RECORD: self.record.text()}


def workload(event: Event) -> int:
    """What `build` counts up to, when nothing was printed before."""
    places = list(event.places())
    own = sum(bool(place.character.player) for place in places)
    return (2 + event.seating.zines) * len(places) + own + 2 * len(event.seating.tables) + 2


def build(event: Event, progress: Progress | None = None, before: Mapping[str, str] | None = None) -> Built:
    """`before` holds the digests of the last printing, if there was one."""
    every = list(pieces(event))
    changed = [piece for piece in every if before and before.get(piece.key) != piece.digest]
    jobs, large = {DESK_LIST.file: desk_list(event)}, {}
    for path, piece in _own_files(every).items():
        if piece.subject and piece.place and piece.place.large_print:
            large[path] = piece.subject
        else:
            entry = piece.sheet._replace(bookmarks=())
            jobs[f"{path}.pdf"] = Document(named(event, piece.player), [entry], duplex=True)
    printed, reprints = print_sets(event, [every, changed], progress, jobs)
    printed |= _large_print(large, event.seating.paper, progress)
    printed[PRINT_ORDER] = _press([print_order(event, printed)], event, None)[0]
    record = Printed.of(printed, {piece.key: piece.digest for piece in every})
    return Built(saved_files(event), printed, record, reprints, changed)


def _large_print(players: Mapping[str, Subject], paper: str, progress: Progress | None) -> dict[str, bytes]:
    """A tagged PDF and a text copy for each, by their paths less the ending."""
    tagged = _print([[one] for one in players.values()], Options("large", paper, duplex=True), progress)
    files = {}
    for (path, one), pdf in zip(players.items(), tagged, strict=True):
        files[f"{path}.pdf"] = pdf
        files[f"{path}.txt"] = f"{one.stamp}\n\n{plain_text(one.game, one.character)}".encode()
    return files


def _own_files(every: Sequence[Piece]) -> dict[str, Piece]:
    """Each player's piece by its path, less the ending. The seat tells namesakes apart."""
    players = [piece for piece in every if piece.player]
    stems = file_names([f"{piece.player[:40]} {piece.key}" for piece in players])
    return {f"players/{stem}": piece for stem, piece in zip(stems, players, strict=True)}


def print_sets(
    event: Event,
    sets: Sequence[Sequence[Piece]],
    progress: Progress | None = None,
    also: Mapping[str, Document] | None = None,
) -> list[dict[str, bytes]]:
    """For each set of pieces, a PDF for each paper stock. Those of `also` come back with the first set."""
    jobs, zines = {(0, path): job for path, job in (also or {}).items()}, {}
    for at, chosen in enumerate(sets):
        subjects = [piece.subject for piece in chosen if piece.subject and piece.place]
        if chosen:
            sheets = [piece.sheet for piece in chosen]
            jobs[at, PACKETS.file] = Document(named(event, PACKETS.title), sheets, duplex=True)
        if subjects:
            jobs[at, TENTS.file] = Document(named(event, TENTS.title), list(map(tent, subjects)))
        if subjects and event.seating.zines:
            zines[at, ZINES.file] = subjects
    made = dict(zip(jobs, _press(list(jobs.values()), event, progress), strict=True))
    options = Options("zine", event.seating.paper)
    made |= zip(zines, _print(list(zines.values()), options, progress), strict=True)
    return [{path: pdf for (of, path), pdf in made.items() if of == at} for at in range(len(sets))]


def _press(jobs: Sequence[Document], event: Event, progress: Progress | None) -> list[bytes]:
    from sheetpress.printing.render import render

    return render(jobs, event.seating.paper, progress)


def _print(files: Sequence[Sequence[Subject]], options: Options, progress: Progress | None) -> list[bytes]:
    from sheetpress.printing.characters import print_characters

    return print_characters(files, options, progress) if files else []
