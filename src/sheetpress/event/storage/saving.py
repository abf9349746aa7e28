"""Writing an event to its folder. Whenever a run is killed, the saved event is the old one or the new one."""

from collections.abc import Container, Mapping
from contextlib import ExitStack
from pathlib import PurePosixPath

from sheetpress.core.errors import Hint, Problem, SheetpressError
from sheetpress.event.characters import CHARACTERS, WITHDRAWN, is_as_rolled
from sheetpress.event.model import Event
from sheetpress.event.storage.event_file import seating_text
from sheetpress.event.storage.folder import MOST_BYTES, Folder
from sheetpress.event.storage.manifest import MANIFEST, PENDING, Manifest
from sheetpress.event.storage.opening import SEATING
from sheetpress.files.writing import LEFT_BY_A_KILL, numbered

REPRINTS = "reprints"
CHANGES = "changes"  # begins the names of an update's reprints


def check_is_free(folder: Folder, *, force: bool) -> None:
    """Refuse a folder that cannot take a new event."""
    if folder.has(SEATING) and not force:
        what = "This holds an event. Update it, or choose another folder."
        raise SheetpressError(Problem(folder.shown(), what, (Hint("To start again", "force"),)))
    folder.check_writable()


def save_event(folder: Folder, event: Event, also: Mapping[str, bytes] | None = None) -> list[str]:
    """Write the seating, any new characters and packs, and `also`. Return the paths of withdrawn characters.

    A saved character is never rewritten. The seating comes last, so that it names only files that exist.
    """
    on_disk = folder.read(SEATING) if folder.has(SEATING) else b""
    if event.source and on_disk != event.source_bytes:
        raise SheetpressError(Problem(folder.shown(SEATING), "This was edited during the run. Run it again."))
    files = {f"{CHARACTERS}/{name}": data for name, data in event.characters.rolled.items()}
    if not event.source:
        files |= _keeping_others(folder, {SEATING: b""})
    there = {path: folder.read(path, MOST_BYTES) for path in event.packs if folder.has(path)}
    packs = {path: data for path, data in event.packs.items() if there.get(path) != data}
    files |= _keeping_others(folder, packs) | packs
    files |= also or {}
    if (text := seating_text(event.seating, event.source)) != event.source:
        files[SEATING] = text.encode()
    folder.write(files)
    return _sort_characters(folder, event)


def save_printing(
    folder: Folder,
    event: Event,
    files: Mapping[str, bytes],
    before: Manifest | None,
    after: Manifest,
    *,
    force: bool,
) -> list[str]:
    """Save an event with the files that were made for it, and return the paths of all that was withdrawn."""
    ours = before or Manifest()
    there = {path: folder.read(path, MOST_BYTES) for path in files if folder.has(path)}
    changed = {path: data for path, data in files.items() if there.get(path) != data}
    altered = [path for path in changed if there.get(path) and not ours.owns(path, there[path])]
    whole = [path for path in altered if not (path in ours.files and folder.is_cut_short(path))]
    if whole and not force:
        raise _not_ours(folder, whole, has_manifest=bool(before or not event.source))
    kept = _keeping_others(folder, {path: changed[path] for path in altered})
    was_killed = folder.has(PENDING)
    with ExitStack() as undo:
        if not was_killed:
            undo.callback(folder.remove, PENDING)
        folder.write({PENDING: ours.on_the_way_to(after).text()})
        withdrawn = save_event(folder, event, kept | changed | {MANIFEST: after.text()})
        undo.pop_all()
    # With no manifest, any other file in players/ may be for someone who has left.
    earlier = (
        ours.files if before or not event.source else [f"players/{name}" for name in folder.names("players")]
    )
    withdrawn += [_withdraw(folder, path) for path in earlier if path not in after.files and folder.has(path)]
    if was_killed:
        withdrawn += _tidy_after_kill(folder, event, ours, files)
    folder.remove(PENDING)
    return [*kept, *withdrawn]


def _tidy_after_kill(folder: Folder, event: Event, before: Manifest, made: Container[str]) -> list[str]:
    """Clear away what a killed run had written, and return the paths of what was withdrawn."""
    for subfolder in ("", CHARACTERS, "packs", "players", REPRINTS, WITHDRAWN):
        for name in filter(LEFT_BY_A_KILL.fullmatch, folder.names(subfolder)):
            folder.remove(PurePosixPath(subfolder, name).as_posix())
    strays = [
        f"{CHARACTERS}/{name}"
        for name in set(folder.names(CHARACTERS)) - _at_tables(event)
        if name.endswith(".toml") and is_as_rolled(folder.read(f"{CHARACTERS}/{name}"))
    ]
    strays += [
        f"{REPRINTS}/{name}"
        for name in folder.names(REPRINTS)
        if name.startswith(f"{CHANGES}-{before.reprints + 1}-")
    ]
    return [_withdraw(folder, path) for path in sorted(strays) if path not in made]


def _not_ours(folder: Folder, paths: list[str], *, has_manifest: bool) -> SheetpressError:
    if not has_manifest:
        what = (
            f"The hidden file {MANIFEST} is missing, so there is no telling what was printed, or whether you "
            "have altered a PDF. Copy it from the original folder."
        )
        return SheetpressError(
            Problem(folder.shown(), what, (Hint("To make every PDF again instead", "force"),))
        )
    what, hint = "This is not as the event wrote it. Move it away.", Hint("To replace it", "force")
    return SheetpressError(*(Problem(folder.shown(path), what, (hint,)) for path in paths))


def _keeping_others(folder: Folder, files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Return copies for withdrawn/ of the files that these would replace."""
    there = {path: folder.read(path, MOST_BYTES) for path in files if folder.has(path)}
    return {_in_withdrawn(folder, path): data for path, data in there.items() if data != files[path]}


def _sort_characters(folder: Folder, event: Event) -> list[str]:
    """Move the characters that have lost their seat to withdrawn/, and bring back those that have one."""
    seated = _at_tables(event)
    present, away = set(folder.names(CHARACTERS)), set(folder.names(WITHDRAWN))
    for name in (seated & away) - present:
        folder.move(f"{WITHDRAWN}/{name}", f"{CHARACTERS}/{name}")
    moved = []
    for name in sorted(present & {*event.characters.summaries, *event.owners} - seated):
        if name in away:
            # The event knows a character by its file's name, so the stranger gives way.
            _withdraw(folder, f"{WITHDRAWN}/{name}")
        moved.append(_withdraw(folder, f"{CHARACTERS}/{name}"))
    return moved


def _at_tables(event: Event) -> set[str]:
    return {name for table in event.seating.tables for name in table.files}


def _withdraw(folder: Folder, path: str) -> str:
    """Put a file where nobody will send or print it by mistake."""
    folder.move(path, target := _in_withdrawn(folder, path))
    return target


def _in_withdrawn(folder: Folder, path: str) -> str:
    file = PurePosixPath(path)
    paths = (f"{WITHDRAWN}/{stem}{file.suffix}" for stem in numbered(file.stem))
    return next(one for one in paths if not folder.has(one))
