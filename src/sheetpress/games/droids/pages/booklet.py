"""The quick start for Droids."""

from collections.abc import Iterator, Sequence
from itertools import islice, zip_longest

from sheetpress.core import labels
from sheetpress.core.game import Game
from sheetpress.core.outline import Grid
from sheetpress.core.shapes import Drawing
from sheetpress.core.tables import Tables, span
from sheetpress.core.words import percent
from sheetpress.core.zine.blocks import (
    Block,
    Booklet,
    Bordered,
    Chapter,
    Heading,
    Listing,
    Picture,
    SideBySide,
    Space,
    Text,
)
from sheetpress.core.zine.chapters import ASIDE, QUICK_START, chapter, empty_table, example, line_up
from sheetpress.core.zine.listings import NOTE, renumbered, table_chapter, table_note
from sheetpress.core.zine.look import LABEL, SMALL
from sheetpress.games.droids import creation, rules, wording
from sheetpress.games.droids import tables as t
from sheetpress.games.droids.art import ornaments, portraits
from sheetpress.games.droids.model import ATTRIBUTES, DICE, RANGES, TYPES, Droid, Part, die_name
from sheetpress.games.droids.pages import examples, gm, outline, sheet, zine
from sheetpress.games.droids.pages.look import BOLD, STENCIL
from sheetpress.games.droids.wording import HEADINGS, NAMES

_SEED = "workshop"
_PHRASES = t.PURPOSES, t.GLITCHES, t.DIRECTIVES
_DAGGER = Text(wording.DAGGER, NOTE)


def pages(game: Game[Droid]) -> Booklet:
    tables = game.tables
    made, *cast = game.samples(_SEED, examples.ROLLED, *[()] * 24)
    extras = map(sheet.portrait, cast[13:])
    chapters = (
        chapter(labels.HOW_TO_PLAY, *_playing()),
        chapter("Using Parts", *_using()),
        chapter("Fights and repairs", *_fighting()),
        chapter(HEADINGS["making"], *_making(made, tables)),
        chapter(labels.ODDS, *_odds()),
        *(
            Chapter(f"Parts: {type.title()}", blocks)
            for type in TYPES
            if (blocks := tuple(_parts(type, tables)))
        ),
        *(Chapter(f"{reach.title()} weapons", tuple(_weapons(reach, tables))) for reach in RANGES),
        table_chapter((tables[t.NICKNAMES], 5), (tables[t.SERIES], 6)),
        *(table_chapter((tables[spec], 1), pictures=list(islice(extras, 3))) for spec in _PHRASES),
        table_chapter((tables[t.CARGO], 2), (tables[t.TIES], 2)),
    )
    scores = (NAMES[key] for key in ("hp", *ATTRIBUTES, *wording.DEFENCE_NOTES))
    foes = empty_table("Name, weapon and the die that it rolls", *scores, rows=20)
    spares = (
        chapter("Ready to run", *map(_ready, cast[3:6])),
        chapter(HEADINGS["foes"], wording.FOES[0], foes),
        chapter("More to run", *map(_ready, cast[8:11])),
    )
    endpiece = Space(2, grow=24), Picture(_group(cast[8:12]), 20, grow=28), Space(2, grow=24)
    return Booklet(_cover(game, (cast[0], cast[12], cast[2])), chapters, spares, endpiece)


def _group(droids: Sequence[Droid], gap: float = 0, scales: Sequence[float] = ()) -> Drawing:
    return line_up([sheet.portrait(droid) for droid in droids], gap, scales)


def _cover(game: Game[Droid], droids: Sequence[Droid]) -> Chapter:
    stripes = Picture(ornaments.stripes(20), 5, gap=4)
    blocks = (
        Text(QUICK_START, LABEL.at(10), align="centre"),
        Text(game.title.upper(), STENCIL.at(68), align="centre", gap=2),
        stripes,
        Space(3),
        Picture(_group(droids, -22, (0.52, 1, 0.52)), 100),
        Space(3),
        Text(game.blurb, ASIDE.at(12), align="centre"),
        stripes,
    )
    return Chapter("", (Bordered(blocks, padding=(6, 8)),))


def _playing() -> Iterator[Block]:
    yield from (wording.SAVE, wording.WHICH, wording.HP, *wording.IN_PLAY[1:])
    yield Heading(labels.NON_PLAYERS)
    yield from wording.FOES
    yield example(Heading("Trouble in the yard"), *examples.PLAY)
    yield _DAGGER


def _using() -> Iterator[Block]:
    feats, *rest = wording.MORE_ON_PARTS
    yield feats
    yield examples.anatomy()
    yield Heading("The Condition Die")
    yield wording.USE_A_PART
    yield wording.WEAR
    yield zine.track(Part(die=8), 11)
    yield from rest
    yield _DAGGER


def _fighting() -> Iterator[Block]:
    yield from (*wording.FIGHT, wording.BOSS_DANGERS, *wording.RUNNING)
    yield Heading(HEADINGS["fair"])
    yield from gm.fair_fights()
    yield Heading(HEADINGS["workshop"])
    yield from wording.WORKSHOP
    yield example(Heading("After the fight"), *examples.SALVAGE)
    yield _DAGGER


def _making(droid: Droid, tables: Tables) -> Iterator[Block]:
    yield from wording.STEPS[:2]
    yield Text(wording.ROLLING_PARTS)
    yield outline.condition_rows(tables)
    yield table_note(tables[t.CONDITIONS])
    yield wording.STEPS[2]
    yield from (*outline.weapon_rows(), wording.WEAPONS, wording.COLOUR)
    steps: tuple[Block, ...] = Heading(f"For example: {droid.name}"), *examples.making(droid, tables)
    yield example(SideBySide((Picture(sheet.portrait(droid), 40), steps), widths=(25, 0), gutter=3))


def _odds() -> Iterator[Block]:
    yield Heading("Passing a Save†")
    yield outline.save_odds("Score", {str(score): score for score in range(2, 17)}, DICE[:-1])
    yield Text(f"A retry on a {die_name(rules.SAVE_DIE)} has the odds of the Save itself.", NOTE)
    yield Heading("Rolling an attribute")
    yield examples.attribute_chart()
    yield Text(
        f"The solid blocks are the low rolls, {creation.LOW} or less. {percent(examples.three_parts())} of "
        "new droids have two or more, and keep all three Parts.",
        NOTE,
    )


def _parts(type: str, tables: Tables) -> Iterator[Block]:
    """List the Parts of one Type, under droids that wear some of them."""
    table = tables[t.PARTS]
    if rows := [(rolls, row) for rolls, row in table.numbered if row.type == type]:
        drawings = list(dict.fromkeys(row.drawing for _, row in rows))[:4]
        worn = [
            portraits.portrait(f"{_SEED} {one}", {type: portraits.Fitted(one, 0)}, None) for one in drawings
        ]
        said = Text(f"A Part here {wording.effect(type, None)}.", gap=0), table_note(table)
        yield _banner(HEADINGS["parts"], type.title(), said, worn)
        yield Listing(tuple((span(rolls), f"{row.name}.", row.feat) for rolls, row in rows), size=8.5)


def _banner(kicker: str, title: str, said: Sequence[Block], droids: Sequence[Drawing]) -> SideBySide:
    words = Text(kicker.upper(), LABEL), Text(title, STENCIL.at(24), gap=0), *said
    picture = Picture(line_up(droids), 26)
    return SideBySide((words, picture), widths=(0, 15.8 * len(droids)), keep_with_next=True)


def _weapons(reach: str, tables: Tables) -> Iterator[Block]:
    table = tables[t.WEAPONS]
    kinds = {key: kind for key, kind in rules.KINDS.items() if kind.range == reach}

    def names(key: str, damages: str) -> list[str]:
        rows = renumbered(table, lambda row: (row.kind, row.damages) == (key, damages))
        return [f"{span(rolls)} · {row.name}" for rolls, row in rows]

    said = table_note(table, "Choose a kind and what it damages, then choose or roll a name.")
    yield _banner(
        table.spec.title, reach.title(), [said], [portraits.portrait(key, {}, key) for key in kinds]
    )
    for key, kind in kinds.items():
        heads = tuple(f"{NAMES[one]}: {die_name(rules.damage_die(kind, one))}" for one in ATTRIBUTES)
        title = ", ".join((f"{kind.range} {die_name(kind.die)}", *kind.tags))
        yield Heading(title)
        yield Grid(
            heads, tuple(zip_longest(*(names(key, one) for one in ATTRIBUTES), fillvalue="")), lists=True
        )
    if reach == RANGES[-1]:
        yield example(wording.WEAPONS)


def _ready(droid: Droid) -> SideBySide:
    scores = " · ".join(f"{score.label} {score.value}" for score in outline.scores(droid).values())
    rest = (Text(text, SMALL.at(8.5), lead=label, gap=0.6) for label, text in outline.reminders(droid))
    said = Text(droid.name, STENCIL.at(13), max_height=12), Text(scores, BOLD.at(8), gap=0.4), *rest
    return SideBySide((Picture(sheet.portrait(droid), 44, grow=8), said), widths=(31, 0), gutter=3, gap=5)
