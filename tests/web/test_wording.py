"""Messages on the page name its controls, and never the command line's options."""

import ast
import io
import json
import re
from itertools import product
from pathlib import Path

import pytest

import sheetpress
from sheetpress.games import all_games
from sheetpress.web import wording

SOURCE = Path(sheetpress.__file__).parent
OPTION = re.compile(r"(?<![\w-])--[a-z]|\bsheetpress [a-z]+")
KEYS = {pick.key for game in all_games() for pick in game.picks if "-" in pick.key}
MESSAGES = {"SheetpressError", "Problem", "Hint", "Question", "add", "note"}
# Only the command line shows these: `serve`'s own, and a file given as a pack that is none.
NEVER_ON_THE_PAGE = {"web/server.py", "files/packs.py"}


def calls():
    for path in SOURCE.rglob("*.py"):
        name = path.relative_to(SOURCE).as_posix()
        if not name.startswith("cli/") and name not in NEVER_ON_THE_PAGE:
            for node in ast.walk(ast.parse(path.read_text("utf-8"))):
                if isinstance(node, ast.Call):
                    yield name, getattr(node.func, "id", None) or getattr(node.func, "attr", ""), node


def test_no_message_below_the_command_line_is_written_with_an_option():
    texts = [
        (name, part.value)
        for name, called, call in calls()
        if called in MESSAGES
        for part in ast.walk(call)
        if isinstance(part, ast.Constant) and isinstance(part.value, str)
    ]
    assert len(texts) > 300
    assert [(name, text) for name, text in texts if OPTION.search(text)] == []


def test_each_control_that_a_hint_names_is_on_the_page(visit):
    tab = visit()
    tab.drop({"list.csv": b"Name,Game\nAda,Droids\n"})
    assert [
        name for name, one in wording.CONTROLS.items() if not tab.page.locator(one.selector).count()
    ] == []


def check(reply):
    problems = reply.get("problems", []) + reply.get("notes", [])
    said = [text for one in problems for text in (one["what"], *(hint["text"] for hint in one["hints"]))]
    assert [text for text in said if OPTION.search(text) or any(key in text for key in KEYS)] == []
    return said


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.slug)
def test_picks_that_clash_are_named_by_their_labels(client, game):
    ends = [
        {pick.key: [value] * pick.most}
        for pick in game.picks
        for values in [list(map(str, pick.numbers or pick.options))]
        for value in (*values[:1], *values[-1:], "nonsense")
    ]
    batch = {"game": game.slug, "of": "batch", "count": 1}
    said = [
        check(client.post("/api/batch", json=batch | {"picks": a | b}).json) for a, b in product(ends, ends)
    ]
    assert any(said)


@pytest.mark.parametrize(
    ("path", "data", "settings"),
    [
        ("event/seat", b"Ada\nBo\n", {}),
        ("event/seat", b"Name,Game\nAda,\n", {}),
        ("event/seat", b"Name,Player,Game\nAda,Bo,Droids\n", {}),
        ("event/seat", b"Game,Table\nDroids,1\n", {}),
        ("event/seat", b"One,Two,Three\n1,2,3\n", {}),
        ("event/seat", b"Name,Game,Status\nAda,Droids,mulling\n", {}),
        ("event/seat", b"Name,Game\nAda,Droids\nBo,Dead Labor\n", {"tables": "1"}),
        ("open", b"", {}),
        ("open", b'name = "Ada"', {}),
        ("open", b'title = "No tables"\ngame = "droids"', {}),
        ("open", b"%PDF-1.7", {}),
    ],
)
def test_advice_about_files_names_no_option(client, path, data, settings):
    form = {"payload": json.dumps(settings), "file": (io.BytesIO(data), "file")}
    assert check(client.post(f"/api/{path}", data=form).json)
