"""A droid as a pocket zine."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache, partial

from sheetpress.core import labels
from sheetpress.core.outline import Grid, Rule, Score
from sheetpress.core.shapes import Drawing, Figure, Shape, line, rectangle
from sheetpress.core.zine import chapters
from sheetpress.core.zine.blocks import (
    Block,
    Bordered,
    Caption,
    Chapter,
    Heading,
    Lines,
    NewPage,
    Picture,
    SideBySide,
    Space,
    Text,
    WriteIn,
)
from sheetpress.core.zine.chapters import pocket_page
from sheetpress.core.zine.look import SMALL
from sheetpress.games.droids import wording
from sheetpress.games.droids.art import ornaments
from sheetpress.games.droids.model import DICE, TYPES, Condition, Droid, Part, Weapon, die_name
from sheetpress.games.droids.pages import outline, sheet
from sheetpress.games.droids.pages.look import BOLD, DIGITS, LOOK, STENCIL
from sheetpress.games.droids.rules import steps_worn
from sheetpress.games.droids.wording import HEADINGS

HEAVY = partial(ornaments.plate, weight=0.5, rivets=False)
THIN = partial(ornaments.plate, weight=0.2, rivets=False)
ITALIC = SMALL.styled("italic")
_MAKING = Heading(HEADINGS["making"]), *wording.STEPS, Text("The tables are in the booklet.", ITALIC, gap=0.6)


def pages(title: str, stamp: str, droid: Droid) -> list[Chapter]:
    stripes = Picture(ornaments.stripes(5), 2.8)
    maker = Text(title.upper(), STENCIL.at(9), align="centre")
    plate = (
        chapters.stamp_line(stamp),
        Picture(sheet.portrait(droid), 10, grow=80),
        chapters.nameplate(droid, LOOK),
        SideBySide((stripes, maker, stripes), widths=(0, 16, 0), gutter=1),
    )
    play = wording.SAVE, wording.WHICH, *wording.IN_PLAY[1:], *wording.FIGHT, wording.SCRAPPED
    bays = [_bay(type, droid.part(type)) for type in TYPES]
    kit = _weapon(droid.weapon), *chapters.gear(droid, HEADINGS["gear"]), *_spares(droid)
    story = *_record(droid), *chapters.ties(droid, HEADINGS["ties"])
    return [
        Chapter(labels.COVER, (Bordered(plate, padding=(3.4, 3)), *chapters.player_lines(droid))),
        pocket_page(HEADINGS["scores"], *_scores(droid)),
        pocket_page(HEADINGS["play"], *_small(play), Text(wording.DAGGER, ITALIC)),
        pocket_page(HEADINGS["parts"], *_small(wording.PARTS), *bays[:2], NewPage(), *bays[2:], pages=2),
        Chapter(HEADINGS["gear"], (*kit, *chapters.notes(droid), NewPage(), *story, *_workshop()), pages=2),
        Chapter(labels.BACK, _MAKING if droid.is_blank else _odds(droid)),
    ]


def _small(rules: Iterable[Rule]) -> Iterator[Text]:
    return (Text(text, lead=label, gap=0.6) for label, text in rules)


def _scores(droid: Droid) -> Iterator[Block]:
    scores = outline.scores(droid)
    for pair in (("body", "mind"), ("spark", "hp")):
        yield SideBySide(tuple(_gauge(scores[key]) for key in pair), gutter=1.5)
    for key in (*wording.DEFENCE_NOTES, "scrap"):
        score = scores[key]
        words = (
            Text(score.label.upper(), STENCIL.at(8.5)),
            Text(wording.DEFENCE_NOTES.get(key, ""), SMALL, gap=0),
        )
        value = Text(score.value, DIGITS.at(14), align="right", max_height=6)
        cells = words, value, _now(score.now or "", 6.6)
        yield Bordered((SideBySide(cells, widths=(0, 8.5, 10), gutter=1.6),), HEAVY, padding=(1.6, 1.1))


def _gauge(score: Score) -> Bordered:
    values = Text(score.value, DIGITS, align="centre", max_height=8), _now(score.now or "", 9)
    blocks = (
        Text(score.label.upper(), STENCIL.at(10), align="centre"),
        SideBySide(values, widths=(0, 12), gutter=0.6, gap=0.5),
        Text(score.note, SMALL, align="centre", gap=0.6),
    )
    return Bordered(blocks, HEAVY, padding=(1.6, 1.2))


def _now(value: str, height: float) -> Bordered:
    """Make a box for a score's current value."""
    written = (Text(value, DIGITS.at(12), align="centre", gap=0),) if value else ()
    space = Space(0 if value else height - 3.5, grow=2)
    return Bordered((Text("now", SMALL), *written, space), THIN, padding=(1.2, 0.3))


def _bay(type: str, part: Part | None) -> Bordered:
    title = Text(type.upper(), STENCIL.at(8.5))
    effect = Text(
        wording.effect(type, part) if part else f"stock; a Part {wording.effect(type, None)}", SMALL
    )
    upgrades = _upgrades(part.bonus if part else 1)
    head = SideBySide((title, effect, upgrades), widths=(11.2, 0, 12.6), gutter=0.3)
    if part:
        name = Text(part.name, BOLD.at(10), max_height=8.5, gap=0.2, label=f"{type.title()} Part")
        body: tuple[Block, ...] = (
            name,
            Text(part.feat, SMALL.at(7.5), max_height=19, gap=0, label=part.name or type.title()),
        )
    else:
        body = (Lines(1, grow=18),)
    blocks = head, *body, Space(0, grow=3), track(part)
    return Bordered(blocks, HEAVY if part else THIN, padding=(1.8, 1.1), gap=1.2)


@cache
def _upgrades(bonus: int) -> Picture:
    lefts = [0.15 + 4.3 * index for index, _ in enumerate(wording.UPGRADES)]
    boxes = [Shape(rectangle(x, 0.15, 3.7, 3.7, 0.5), 0.22) for x in lefts]
    ticks = [Shape(line((x + 0.6, 2.2), (x + 1.5, 3.3), (x + 3.3, 0.6)), 0.45) for x in lefts[: bonus - 1]]
    signs = tuple(Caption(x + 1.85, 1.9, "+", SMALL) for x in lefts)
    return Picture(Drawing.of(12.6, 4, boxes + ticks), 4, captions=signs)


def track(part: Part | None, height: float = 7.2) -> Picture:
    return _track(part.die if part else None, steps_worn(part), height)


@cache
def _track(die: Condition | None, used: int, height: float) -> Picture:
    dice, centres = ornaments.track(die), ornaments.TRACK_CENTRES
    crosses = Figure(_cross(x, 4.4, 2.9) for x in centres[:used])
    font = BOLD.at(height * 0.9)
    names = tuple(Caption(x, 4.5, name, font) for x, name in zip(centres, wording.TRACK, strict=True))
    drawing = replace(dice, figures=(*dice.figures, crosses.at()))
    return Picture(drawing, height, captions=names, gap=0.4)


def _cross(x: float, y: float, reach: float) -> Shape:
    near, far = (x - reach, x + reach), (y - reach, y + reach)
    return Shape(line(*zip(near, far, strict=True)) + line(*zip(near, far[::-1], strict=True)), 0.35)


def _weapon(weapon: Weapon | None) -> Bordered:
    title = Text(HEADINGS["weapon"].upper(), STENCIL.at(8.5))
    if weapon is None:
        return Bordered((title, WriteIn(labels.NAME), WriteIn("Die, tags")), padding=(3.6, 2.6))
    name = (
        Text(weapon.name, BOLD.at(10), max_height=9, label=HEADINGS["weapon"]),
        Text(wording.traits(weapon), gap=0),
    )
    die = Text(die_name(weapon.die), DIGITS, gap=0)
    rules = Text(wording.tag_rules(weapon), ITALIC, gap=0.6)
    return Bordered((SideBySide(((title, die), name), widths=(15, 0)), rules), padding=(3.6, 2.6))


def _workshop() -> Iterator[Block]:
    yield Heading(HEADINGS["workshop"])
    yield from (Text(text, SMALL, lead=label, gap=0.6) for label, text in wording.WORKSHOP)


def _spares(droid: Droid) -> tuple[Block, ...]:
    spares = outline.spares_with_feats(droid)
    return (Text(spares, SMALL, lead=f"{HEADINGS['spares']}:", label=HEADINGS["spares"]),) if spares else ()


def _record(droid: Droid) -> Iterator[Block]:
    yield Heading("Service record")
    for key, label in wording.FACTS.items():
        fact = getattr(droid, key)
        yield Text(fact, lead=label if key == "purpose" else f"{label}:") if fact else WriteIn(label)


def _odds(droid: Droid) -> tuple[Block, ...]:
    odds = outline.own_odds(droid)
    header = "", "Save", *map(die_name, DICE[:-1])
    grid = Grid(header, tuple(row[:-1] for row in odds.rows))
    note = Text(
        "Your chance to pass a Save, and a retry on each Condition Die. A D20 has the Save’s odds.", ITALIC
    )
    return Heading("Odds of a Save†"), grid, note, wording.CONDITION, Space(0, grow=20)
