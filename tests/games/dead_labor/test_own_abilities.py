import pytest

import sheetpress
from sheetpress.core.errors import SheetpressError
from sheetpress.core.tables import Pack
from sheetpress.games.dead_labor import GAME
from sheetpress.games.dead_labor import tables as t
from support import pdf

CAT = next(row for row in GAME.tables[t.ARCHETYPES].rows if row.id == "cat")
EYES = {"name": "Night eyes", "text": "You can see in the dark.", "consequences": "you see too much."}


def worker(**keys):
    return GAME.read({"name": "Ida", "archetype": "cat", "gear": ["Rope", "Chalk", "Tea", "Map"], **keys})


def playbook(**keys):
    return {"id": "cat", "name": "Cat", "key": "body", "abilities": [EYES], **keys}


@pytest.mark.parametrize("layout", ["sheet", "half", "zine", "large"])
@pytest.mark.parametrize(("count", "repeats"), [(1, 1), (2, 1), (3, 1), (1, 80), (12, 10)])
def test_own_abilities_print_whole_beside_the_archetypes(layout, count, repeats):
    own = [{"name": f"Knack {n}", "text": f"Open lock {n}. " * repeats} for n in range(count)]
    printed = sheetpress.render(worker(abilities=own), layout=layout)
    said = pdf.text(printed)
    for ability in (*own, *(one.model_dump() for one in CAT.abilities)):
        assert pdf.holds(said, ability["name"])
    assert all(pdf.holds(said, ability.text) for ability in CAT.abilities)
    assert pdf.squeezed(said).count("Openlock") == count * repeats


@pytest.mark.parametrize("layout", ["sheet", "half"])
@pytest.mark.parametrize("archetype", ["", *(row.id for row in GAME.tables[t.ARCHETYPES].rows)])
def test_two_short_abilities_need_no_extra_page(archetype, layout):
    one = worker(archetype=archetype, abilities=[EYES, "You never tire."], ties=["Who?", "Why?"], notes="Hm.")
    (page,) = pdf.letters(sheetpress.render(one, layout=layout))
    assert pdf.collisions(page) == []


def test_own_abilities_are_no_part_of_a_frame():
    def frames(text):
        frame, fills = GAME.view("sheet", worker(abilities=[text]))
        return frame, fills["playbook"].frame, fills["lower"].frame

    assert frames("You never tire.") == frames("You hum.")


def test_own_abilities_survive_a_file_and_a_pdf(tmp_path):
    ida = worker(abilities=[EYES, "You never tire."])
    sheetpress.save([ida], tmp_path / "saved")
    (tmp_path / "ida.pdf").write_bytes(sheetpress.render(ida))
    assert sheetpress.load(tmp_path / "saved") == sheetpress.load(tmp_path / "ida.pdf") == [ida]


@pytest.mark.parametrize("archetype", ["cat", ""])
def test_a_playbook_that_only_adds_keeps_the_archetypes_abilities(archetype):
    assert worker(archetype=archetype, playbook=playbook()) == worker(abilities=[EYES])


def test_a_playbook_beside_another_archetype_is_not_dropped():
    assert worker(playbook=playbook(id="eyes", name="Eyes")) == worker(abilities=[EYES])


def test_an_adding_playbook_keeps_its_other_keys_and_reads_the_same_again():
    ida = worker(playbook=playbook(tagline="Mine.", extra_slot=True))
    assert GAME.archetype(ida) == CAT.model_copy(update={"tagline": "Mine.", "extra_slot": True})
    assert GAME.read(ida.data()) == ida


@pytest.mark.parametrize("keys", [{"name": "Stray"}, {"abilities": [CAT.abilities[0].model_dump(), EYES]}])
def test_a_playbook_that_rewrites_an_archetype_replaces_it(keys):
    ida = worker(playbook=playbook(**keys))
    assert (GAME.archetype(ida).abilities[-1].name, ida.abilities) == ("Night eyes", ())


def test_a_packs_version_of_a_built_in_archetype_stays_as_it_is():
    pack = Pack(
        game="dead-labor", title="Cats", tables={"archetypes": {"mode": "replace", "rows": [playbook()]}}
    )
    (rolled,) = sheetpress.roll(GAME.with_pack(pack), seed="x")
    assert GAME.read(rolled.data()) == rolled


def test_a_playbook_of_only_abilities_is_told_where_they_go():
    with pytest.raises(SheetpressError, match=r"under \[\[abilities\]\]"):
        worker(playbook={"abilities": [EYES]})
    assert worker(abilities=[EYES]).abilities[0].name == "Night eyes"
