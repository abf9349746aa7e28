"""Dead Labor's quick start."""

from collections.abc import Iterator

from sheetpress.core import labels
from sheetpress.core.game import Game
from sheetpress.core.tables import Tables, span
from sheetpress.core.zine.blocks import (
    Block,
    Booklet,
    Bordered,
    Chapter,
    Divider,
    Heading,
    Listing,
    Picture,
    SideBySide,
    Space,
    Text,
)
from sheetpress.core.zine.chapters import ASIDE, QUICK_START, chapter, empty_table, example, line_up
from sheetpress.core.zine.listings import (
    NOTE,
    how_to_roll,
    renumbered,
    table_chapter,
    table_credit,
    table_note,
)
from sheetpress.core.zine.look import LABEL, SMALL
from sheetpress.games.dead_labor import art, wording
from sheetpress.games.dead_labor import tables as t
from sheetpress.games.dead_labor.model import Archetype, Worker
from sheetpress.games.dead_labor.pages import examples, outline, sheet, zine
from sheetpress.games.dead_labor.pages.look import CYBER, GOTHIC
from sheetpress.games.dead_labor.wording import HOUSE, Label

_SEED = "night shift"
_READY = 6
_OURS = f"Taglines, ability names and “Best with” are house material where marked {HOUSE}."


def pages(game: Game[Worker]) -> Booklet:
    tables = game.tables
    archetypes = tables[t.ARCHETYPES].rows
    cast = game.samples(_SEED, *({"archetype": one.id} for one in archetypes[:_READY]))
    ids = [worker.archetype for worker in cast]
    emblems = Picture(line_up([art.emblem(id) for id in ids], 30), 14, gap=5)
    chapters = (
        chapter(labels.HOW_TO_PLAY, *_playing()),
        chapter(Label.INJURIES, *_injuries()),
        chapter(Label.MAKING, *_making(cast[0], archetypes[0], tables)),
        chapter(labels.ODDS, *_odds()),
        chapter(t.ARCHETYPES.title, *_archetypes(tables)),
        table_chapter((tables[t.GIVEN_NAMES], 5)),
        table_chapter((tables[t.SURNAMES], 5)),
        table_chapter((tables[t.JOBS], 1), pictures=[art.emblem(id) for id in ids[:3]]),
        table_chapter((tables[t.LOOKS], 1), pictures=[art.emblem(id) for id in ids[3:]]),
        table_chapter((tables[t.WANTS], 1), pictures=[art.window(f"{id} wants", id) for id in ids[::2]]),
        table_chapter((tables[t.GEAR], 2)),
        chapter(t.KIT.title, *_kit(tables)),
        table_chapter(
            (tables[t.CORPS], 2), (tables[t.TIES], 1), pictures=[art.seal(id, id) for id in ids[1::2]]
        ),
    )
    spares = (
        chapter("Ready to play", *(block for worker in cast for block in _ready(game, worker))),
        chapter("The other side", empty_table("Non-player character", "Slot 1", "Slot 2", "Slot 3", rows=20)),
    )
    endpiece = Space(2, grow=24), Picture(art.seal("back cover", ""), 20, grow=56), Space(2, grow=24)
    return Booklet(_cover(game, emblems), chapters, spares, endpiece)


def _cover(game: Game[Worker], emblems: Picture) -> Chapter:
    blocks = (
        Text(game.title, GOTHIC.at(64), align="centre"),
        Divider(1.2, gap=0.5),
        Divider(0.3, gap=0.6),
        Text(QUICK_START, LABEL.at(10), align="centre", gap=2.5),
        Picture(art.window("cover 224", ""), 60, grow=80, gap=5),
        emblems,
        Text(game.blurb, ASIDE.at(12), align="centre", gap=5),
    )
    return Chapter("", blocks)


def _playing() -> Iterator[Block]:
    yield Text(wording.OPENING, style="italic")
    yield Text(f"{HOUSE} marks house material. The cover’s words and all the examples are ours too.", NOTE)
    yield from wording.ROLLING[:2]
    yield from zine.ladder(None, 1.4)
    yield from wording.ROLLING[2:]
    yield example(Heading("A night’s work"), *examples.PLAY)


def _injuries() -> Iterator[Block]:
    def box(slot: wording.InjurySlot) -> Bordered:
        words = Text(slot.label, CYBER.at(20)), Text(slot.severity, style="bold", gap=0), Space(1, grow=4)
        clears = Text(f"{Label.CLEARS}\n{slot.clears}", SMALL.at(7.5))
        return Bordered((*words, clears), zine.slot_border(slot.key[0]))

    boxes = [box(slot) for slot in wording.slots(None) if slot.key != "2b"]
    yield SideBySide((*boxes, zine.coffin(21)), widths=(0, 0, 0, 14), gutter=1.6, gap=3)
    yield from wording.INJURIES
    yield Heading(labels.NON_PLAYERS)
    yield from wording.FOES
    yield example(*examples.FOE)


def _making(worker: Worker, archetype: Archetype, tables: Tables) -> Iterator[Block]:
    yield from wording.STEPS
    yield outline.attribute_rows(tables)
    yield table_note(tables[t.ROWS])
    yield wording.COLOUR
    name = Text(worker.name, GOTHIC.at(18), max_height=14)
    steps: tuple[Block, ...] = name, *examples.making(worker, archetype, tables)
    portrait = Picture(sheet.portrait(worker), 45)
    yield example(Heading("For example"), SideBySide((portrait, steps), widths=(36, 0), gutter=4))


def _odds() -> Iterator[Block]:
    yield Text(
        "Two dice fall in 36 ways, a square for each. Find the row for your attribute, less any penalty."
    )
    yield examples.odds_chart()
    yield Heading("As percentages")
    yield examples.odds_grid()
    yield Space(2, grow=3)
    yield examples.odds_grid(hitting_hard=True)


def _archetypes(tables: Tables) -> Iterator[Block]:
    table = tables[t.ARCHETYPES]
    yield Text(f"Take one, with all that it grants. {table_credit(table)} {_OURS}", NOTE, gap=0.6)
    for one in table.rows:
        mark = HOUSE if one in t.BUILT_IN[t.ARCHETYPES].rows else ""
        side = (
            Picture(art.seal(f"{_SEED} {one.id}", one.id), 28),
            Text(one.tagline + mark, ASIDE, align="centre"),
            Text(f"Best with {one.key.upper()}{mark}", LABEL, align="centre"),
        )
        gear = [Text("; ".join(one.gear), lead="Gear:")] if one.gear else []
        words = Heading(one.name), *zine.abilities(one, 13, mark), *gear
        yield SideBySide((side, words), widths=(28, 0), gutter=4, gap=4, top=True)
        yield Space(0, grow=5)


def _kit(tables: Tables) -> Iterator[Block]:
    table, names = tables[t.KIT], {one.id: one.name for one in tables[t.ARCHETYPES].rows}
    yield Text(f"Take one thing from your archetype’s list. {table_credit(table)}", NOTE, gap=0.6)
    for id in dict.fromkeys(row.archetype for row in table.rows):
        rows = list(renumbered(table, lambda row: row.archetype == id))  # noqa: B023
        how = Text(how_to_roll(rows[-1][0][-1]), NOTE)
        cells = Picture(art.emblem(id), 9), Heading(names.get(id, id)), how
        yield SideBySide(cells, widths=(9, 0, 15), gap=2.4, keep_with_next=True)
        yield Listing(tuple((span(rolls), "", row.text) for rolls, row in rows), columns=2, size=8)


def _ready(game: Game[Worker], worker: Worker) -> Iterator[Block]:
    said = (
        Text(worker.name, GOTHIC.at(14), max_height=12),
        Text(game.summary(worker), style="bold", gap=0),
        Text(" ".join(filter(None, (worker.job, worker.corp and f"{Label.CORP}: {worker.corp}."))), gap=0),
        Text(worker.wants, lead=f"{wording.FACTS['wants']}:", gap=0),
    )
    seal = Picture(art.seal(worker.art_key, worker.archetype), 24)
    yield SideBySide((seal, said), widths=(24, 0), gutter=4, gap=2.5)
