from pathlib import Path

import pytest
from files.forms import filled_in
from files.refusals import refusal

import sheetpress

PARTY = [*sheetpress.roll("droids", 2, seed="x"), *sheetpress.roll("dead-labor", seed="x")]


def names(characters):
    return [one.name for one in characters]


def test_a_folder_is_read_in_order_and_what_is_skipped_is_said(write, caplog):
    for name in (
        "10.toml",
        "2.TOML",
        "3.toml.txt",
        ".hidden.toml",
        "~lock.toml",
        "read me.txt",
        "old/1.toml",
    ):
        write(f'game = "droids"\nname = "{name}"', f"party/{name}")
    write('{"name": "a-program", "version": "1.0"}', "party/package.json")
    write('game = "droids"\ntitle = "Yard"\ntables = {}', "party/pack.toml")
    assert names(sheetpress.load("party")) == ["2.TOML", "3.toml.txt", "10.toml"]
    assert [Path(record.args[0]).name for record in caplog.records] == ["old", "package.json"]


def test_a_faulty_character_is_not_mistaken_for_another_programs_file(write):
    sheetpress.save(PARTY, "party")
    write('name = "Tin"', "party/tin.toml")
    assert "tin.toml, game: This key is missing" in refusal(sheetpress.load, "party")


def test_an_empty_folder(write):
    assert "no character files" in refusal(sheetpress.load, write("", "party/notes.txt").parent)


def test_a_printout_gives_way_to_its_file_unless_it_was_typed_into(write):
    sheetpress.save([PARTY[0].changed(player="Ada", scrap=9, gear=[]), PARTY[1]], "party")
    write(filled_in(sheetpress.render(PARTY, fillable=True), {"2:name": "Typed"}), "party/table.pdf")
    assert names(sheetpress.load("party")) == [*names(PARTY[:2]), "Typed", PARTY[2].name]


@pytest.mark.parametrize(
    ("game", "saved", "printed"),
    [
        ("droids", {"name": "Tin"}, {"name": "Tan"}),
        ("droids", {"players": ["Ada"]}, {"players": ["Bo"]}),
        ("droids", {"picks": {"weapon": "melee-d6"}}, {"picks": {"weapon": "ranged-d10"}}),
        ("dead-labor", {"picks": {"archetype": "cat"}}, {"picks": {"archetype": "bruiser"}}),
    ],
)
def test_another_character_of_the_same_seed_is_not_taken_for_a_printout(write, caplog, game, saved, printed):
    (one,), (other,) = (sheetpress.roll(game, seed="x", **options) for options in (saved, printed))
    sheetpress.save(one, "party")
    write(sheetpress.render(other), "party/other.pdf")
    assert sheetpress.load("party") == [one, other]
    assert "but differs" in caplog.text


def test_check_reports_a_score_above_its_maximum(write):
    path = write('game = "droids"\nhp = 3\ncurrent = { hp = 4 }')
    assert "above its maximum of 3" in refusal(sheetpress.check, path)


def test_a_second_save_numbers_on_and_replaces_nothing(write):
    twins = [one.changed(name="../Tin") for one in PARTY[:3]]
    paths = [*sheetpress.save(twins[:2], "party"), *sheetpress.save(twins[2:], "party")]
    assert [path.as_posix() for path in paths] == [
        f"party/{n}.toml" for n in ("01-tin", "02-tin-2", "03-tin")
    ]
    assert sheetpress.load("party") == twins


def test_a_character_that_the_folder_has_gets_no_second_file(write):
    first, second = sheetpress.save(PARTY[:2], "party")
    renamed = second.rename("party/mine.toml")
    renamed.write_bytes(commented := b"# Mine\n" + renamed.read_bytes())
    assert sheetpress.save(PARTY, "party")[:2] == [first, renamed]
    assert len(sheetpress.load("party")) == len(PARTY) and renamed.read_bytes() == commented


def test_another_players_character_of_the_same_seed_is_added(write):
    party = [PARTY[0].changed(player=name) for name in ("Ada", "Bo")]
    for one in party:
        sheetpress.save(one, "party")
    assert sheetpress.load("party") == party


def test_force_replaces_a_characters_own_file_and_no_namesakes(write):
    sheetpress.save(PARTY, "party")
    hurt, namesake = PARTY[1].changed(hp=0), PARTY[0].changed(name=PARTY[2].name)
    sheetpress.save([hurt, namesake], "party", force=True)
    assert sheetpress.load("party") == [PARTY[0], hurt, PARTY[2], namesake]
