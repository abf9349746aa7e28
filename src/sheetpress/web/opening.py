"""Routes that open files: character files, our PDFs and zips, and packs."""

from base64 import b64encode
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count

from flask import Blueprint, request

from sheetpress.core import limits
from sheetpress.core.character import Character
from sheetpress.core.errors import Problems, SheetpressError
from sheetpress.core.schema import Name
from sheetpress.core.words import counted, fold
from sheetpress.event.storage.archive import holds_event, unzip_event
from sheetpress.files.characters import is_pack, is_pdf, parse
from sheetpress.files.kinds import kind_of
from sheetpress.files.loading import read_contents
from sheetpress.files.packs import read_pack
from sheetpress.files.reading import decode
from sheetpress.games import find_game
from sheetpress.web.events import describe_zip
from sheetpress.web.payloads import PackFile, Payload, Reply, games_with, read_payload
from sheetpress.web.zips import character_files_in, is_zip

routes = Blueprint("opening", __name__)

MOST_LETTERS_QUOTED = 300


class OpenPayload(Payload):
    encoding: Name = ""


@dataclass
class OpenedFiles:
    """What some files hold. Each of its methods adds to it."""

    packs: list[PackFile]
    encoding: str
    game: str = ""  # of the last pack
    event: Reply | None = None
    characters: list[Character] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)
    comments: list[Reply] = field(default_factory=list)  # text that was laid over a PDF's pages

    def add_event(self, name: str, data: bytes) -> None:
        if self.event:
            raise SheetpressError("This is a second event. Open one at a time.")
        saved, others = unzip_event(data)
        self.event = {"name": name, **describe_zip(saved | others)}

    def add_pack(self, name: str, data: bytes) -> None:
        """Add a pack. It replaces an open one only if that has the same game and title."""
        pack = read_pack(data, self.encoding)
        self.game = find_game(pack.game).slug
        old = next(
            (one for one in self.packs if (one.game, fold(one.title)) == (self.game, fold(pack.title))), None
        )
        new = PackFile(
            name=old.name if old else _free_name(name, {one.name for one in self.packs}),
            data=b64encode(decode(data, self.encoding).encode()),
            title=pack.title,
            game=self.game,
        )
        if old:
            self.packs[self.packs.index(old)] = new
            self.notices.append(f"{name} has taken the place of the earlier pack called “{old.title}”.")
        else:
            self.packs.append(new)

    def add_characters(self, name: str, data: bytes) -> None:
        contents = read_contents(data, Payload(packs=tuple(self.packs)).find, self.encoding)
        self.notices += [str(notice._replace(hints=()).within(name)) for notice in contents.notices]
        for index, text in contents.comments.items():
            quoted = text if len(text) <= MOST_LETTERS_QUOTED else f"{text[:MOST_LETTERS_QUOTED]}…"
            notice = f"Text was laid over the sheet of {contents.characters[index].title}:\n“{quoted}”"
            self.comments.append({"index": len(self.characters) + index, "text": text, "notice": notice})
        self.characters += contents.characters


@routes.post("/open")
def open_files() -> Reply:
    """Open all of the files, or none. Packs are read first, since characters may draw on them."""
    sent, problems = read_payload(OpenPayload), Problems()
    opened, others = OpenedFiles(list(sent.packs), sent.encoding), list[tuple[str, bytes]]()
    for name, data in _files(problems):
        with problems.at(name):
            if holds_event(data):
                opened.add_event(name, data)
            elif is_pdf(data) or not is_pack(parse(data, sent.encoding)):
                others.append((name, data))
            else:
                opened.add_pack(name, data)
    with problems.at():
        games_with(tuple(opened.packs))
        for name, data in others:
            with problems.at(name):
                opened.add_characters(name, data)
            limits.check_count(len(opened.characters) or 1)
    problems.raise_any()
    if opened.characters[1:]:
        opened.notices.insert(
            0, f"{counted(len(opened.characters), 'character')} are on the shelf, as its party."
        )
    return {
        "packs": [pack.model_dump(mode="json") for pack in opened.packs],
        "game": opened.game,
        "event": opened.event,
        "characters": [one.data() for one in opened.characters],
        "notices": opened.notices,
        "comments": opened.comments,
    }


@routes.post("/packs/usable")
def usable_packs() -> Reply:
    """Name the packs that still apply, once another has been removed."""
    usable: list[PackFile] = []
    for pack in read_payload(Payload).packs:
        with Problems().at():
            games_with((*usable, pack))
            usable.append(pack)
    return {"usable": [pack.name for pack in usable]}


def _files(problems: Problems) -> Iterator[tuple[str, bytes]]:
    """List the files that were sent, with a zip of characters replaced by the files in it."""
    for file in request.files.getlist("file"):
        name, data = file.filename or "", file.read()
        with problems.at(name):
            inside = character_files_in(data) if is_zip(data) and not holds_event(data) else {}
            if inside:
                yield from ((f"{name}, {path}", one) for path, one in inside.items())
            elif kind_of(data) == "a zip file" and not holds_event(data):
                raise SheetpressError("This zip holds no event, character or pack.")
            else:
                yield name, data


def _free_name(name: str, taken: set[str]) -> str:
    return next(one for n in count(1) if (one := name if n == 1 else f"{n} {name}") not in taken)
