"""The route that opens files: character files, our PDFs, and packs."""

from base64 import b64encode

from flask import Blueprint, request

from sheetpress.core import limits
from sheetpress.core.character import Character
from sheetpress.core.errors import Problems
from sheetpress.files.characters import is_pack, is_pdf, parse, read_characters
from sheetpress.files.packs import read_pack
from sheetpress.games import find_game
from sheetpress.web.payloads import PackFile, Payload, Reply, read_payload

routes = Blueprint("opening", __name__)


@routes.post("/open")
def open_files() -> Reply:
    """Open all of the files, or none. Packs are read first, since characters may draw on them."""
    problems, shelf = Problems(), read_payload(Payload)
    packs, others = dict[str, Reply](), list[tuple[str, bytes]]()
    for file in request.files.getlist("file"):
        name, data = file.filename or "", file.read()
        with problems.at(name):
            if is_pdf(data) or not is_pack(parse(data)):
                others.append((name, data))
                continue
            pack = read_pack(data)
            game = find_game(pack.game).slug
            packs[name] = {"name": name, "data": b64encode(data).decode(), "title": pack.title, "game": game}
    # A pack that is opened again takes the place of its earlier self.
    new = [PackFile(name=pack["name"], data=pack["data"]) for pack in packs.values()]
    shelf = Payload(packs=tuple({pack.name: pack for pack in (*shelf.packs, *new)}.values()))
    characters: list[Character] = []
    with problems.at():
        games = shelf.rerollers
        for name, data in others:
            with problems.at(name):
                characters += read_characters(data, lambda game: games[find_game(game).slug].game)
            limits.check_count(len(characters) or 1)
    problems.raise_any()
    return {"packs": list(packs.values()), "characters": [one.data() for one in characters]}
