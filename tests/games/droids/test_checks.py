"""Table text in a character file follows the name of its Part."""

import pytest

from sheetpress.core.schema import validate
from sheetpress.core.tables import Pack
from sheetpress.games.droids import GAME
from sheetpress.games.droids import tables as t

HOOK = {"type": "arm", "name": "Boat Hook", "feat": "Fetch anything that floats.", "drawing": "winch"}
HORN = {"type": "head", "name": "Foghorn", "feat": "Be heard three streets away.", "drawing": ""}
CHANGES = {
    "parts": {"mode": "replace", "rows": [HOOK, HORN, HOOK | {"type": "leg", "name": "Oars", "feat": "Row."}]}
}
HARBOUR = GAME.with_pack(validate(Pack, {"game": "droids", "title": "Harbour", "tables": CHANGES}))
ROWS = {row.name: row.model_dump() for row in GAME.tables[t.PARTS].rows}
ERASER, SAW, COILS = ROWS["Tape Eraser"], ROWS["Rescue Saw"], ROWS["Pogo Coils"]


def read(part, game=GAME, **keys):
    """The Part as it is read in each place that holds one, which must agree."""
    droid = game.read({"parts": [part], "passed_over": part, "spares": [part], **keys})
    assert droid.parts[0] == droid.passed_over == droid.spares[0]
    assert game.read(droid.data()) == droid
    return droid.parts[0].model_dump(include=set(HOOK))


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        (ERASER | {"name": "Rescue Saw"}, SAW),
        (ERASER | {"name": "rescue saw++"}, SAW),
        (ERASER | {"name": "Pogo Coils"}, COILS),
        ({"type": "arm", "name": "Rescue Saw", "drawing": "magnet"}, SAW),
        (ERASER | {"name": "Rescue Saw", "feat": "Mine."}, SAW | {"feat": "Mine."}),
        (ERASER | {"name": "Old Faithful"}, ERASER | {"name": "Old Faithful"}),
        (SAW | {"drawing": "drill"}, SAW | {"drawing": "drill"}),
        (HOOK | {"name": "Pogo Coils"}, HOOK | {"name": "Pogo Coils"}),
    ],
)
def test_table_text_follows_the_name_and_the_users_own_stays(typed, expected):
    assert read(typed) == expected


def test_a_packs_text_follows_too():
    assert read(HOOK | {"name": "Rescue Saw"}, HARBOUR) == SAW
    assert read(SAW | {"name": "Boat Hook"}, HARBOUR) == HOOK


def test_parts_that_share_a_name_keep_their_own_text():
    assert read(ROWS["Foghorn"], HARBOUR) == ROWS["Foghorn"]
    assert read(HORN, packs=[{"title": "Harbour"}]) == HORN


def test_a_weapons_name_fills_in_its_numbers_but_never_overrules_them():
    droid = GAME.read({"weapon": {"name": "boat hook"}, "second_weapon": {"name": "Boat hook", "die": 8}})
    assert (droid.weapon.die, droid.weapon.tags, droid.second_weapon.die) == (10, ("bulky",), 8)
