"""A droid as a pocket zine."""

from collections.abc import Iterator
from functools import cache, partial

from sheetpress.core.outline import Grid, Score
from sheetpress.core.shapes import Drawing, Shape, line, rectangle
from sheetpress.core.zine import chapters
from sheetpress.core.zine.blocks import (
    Block,
    Caption,
    Chapter,
    Field,
    Frame,
    Heading,
    Lines,
    Picture,
    Row,
    Space,
    Text,
    Turn,
)
from sheetpress.core.zine.look import SMALL, Look, Type
from sheetpress.games.droids import wording
from sheetpress.games.droids.art import ornaments
from sheetpress.games.droids.model import DICE, TYPES, Condition, Droid, Part, Weapon, die_name
from sheetpress.games.droids.pages import outline, sheet

STENCIL = Type(20, "Black Ops One", "bold", leading=1.1)
FIGURES = Type(20, "JetBrains Mono", "bold", leading=1.1)
LOOK = Look(
    STENCIL, STENCIL.at(10), ornaments.plate, rule=0.5, flourish=partial(ornaments.stripes, 3), joint=1.5
)
PANEL = partial(ornaments.plate, weight=0.5, rivets=False)
THIN = partial(ornaments.plate, weight=0.2, rivets=False)
BOLD = SMALL.styled("bold")
ITALIC = SMALL.styled("italic")
_MAKING = Heading("Making a droid"), *wording.STEPS, Text("The tables are in the booklet.", ITALIC, gap=0.6)


def pages(title: str, stamp: str, droid: Droid) -> list[Chapter]:
    stripes = Picture(ornaments.stripes(5), 2.8)
    plate = (
        chapters.stamped(stamp),
        Picture(sheet.portrait(droid), 10, 80),
        chapters.nameplate(droid, LOOK),
        Row(((stripes,), (Text(title.upper(), STENCIL.at(9), align="centre"),), (stripes,)), (0, 16, 0), 1),
    )
    play = wording.SAVE, wording.WHICH, *wording.IN_PLAY[1:], wording.SCRAPPED, Text(wording.DAGGER, ITALIC)
    bays = [_bay(type, droid.part(type)) for type in TYPES]
    using = (Text(text, lead=label, gap=0.6) for label, text in wording.PARTS)
    kit = _weapon(droid.weapon), *chapters.belongings(droid, "Cargo")
    return [
        Chapter("Cover", (Frame(plate, padding=(3.4, 3)), *chapters.owner(droid))),
        Chapter("Scores", (Heading("Scores"), *_scores(droid))),
        Chapter("In play", (Heading("In play"), *play)),
        Chapter("Body Parts", (Heading("Body Parts"), *using, *bays[:2], Turn(), *bays[2:]), pages=2),
        Chapter(
            "Cargo", (*kit, Turn(), *_record(droid), *chapters.ties(droid, "Ties"), *chapters.notes(droid)), 2
        ),
        Chapter("Back", _MAKING if droid.is_blank else _odds(droid)),
    ]


def _scores(droid: Droid) -> Iterator[Block]:
    scores = outline.scores(droid)
    for pair in (("body", "mind"), ("spark", "hp")):
        yield Row(tuple((_gauge(scores[key]),) for key in pair), gutter=1.5)
    for key in (*wording.GUARDS, "scrap"):
        score = scores[key]
        words = Text(score.label.upper(), STENCIL.at(8.5)), Text(wording.GUARDS.get(key, ""), SMALL, gap=0)
        cells = words, (Text(score.value, FIGURES.at(14), align="right", room=6),), (_now("", 6.6),)
        yield Frame((Row(cells, (0, 8.5, 10), gutter=1.6),), PANEL, (1.6, 1.1))


def _gauge(score: Score) -> Frame:
    figures = (Text(score.value, FIGURES, align="centre", room=8),), (_now(score.now or "", 9),)
    blocks = (
        Text(score.label.upper(), STENCIL.at(10), align="centre"),
        Row(figures, (0, 12), gutter=0.6, gap=0.5),
        Text(score.note, SMALL, align="centre", gap=0.6),
    )
    return Frame(blocks, PANEL, (1.6, 1.2))


def _now(value: str, height: float) -> Frame:
    """A box for the current value."""
    written = (Text(value, FIGURES.at(12), align="centre", gap=0),) if value else ()
    return Frame((Text("now", SMALL), *written, Space(0 if value else height - 3.5, 2)), THIN, (1.2, 0.3))


def _bay(type: str, part: Part | None) -> Frame:
    title = Text(type.upper(), STENCIL.at(8.5))
    effect = Text(
        wording.effect(type, part) if part else f"stock; a Part {wording.effect(type, None)}", SMALL
    )
    head = Row(((title,), (effect,), (_upgrades(part.bonus if part else 1),)), (11.2, 0, 12.6), gutter=0.3)
    if part:
        name = Text(part.name, BOLD.at(10), room=8.5, gap=0.2, about=f"{type.title()} Part")
        body: tuple[Block, ...] = (
            name,
            Text(part.feat, SMALL.at(7.5), room=19, gap=0, about=part.name or type.title()),
        )
    else:
        body = (Lines(1, 18),)
    return Frame((head, *body, Space(0, 3), track(part)), PANEL if part else THIN, (1.8, 1.1), gap=1.2)


@cache
def _upgrades(bonus: int) -> Picture:
    lefts = [0.15 + 4.3 * index for index, _ in enumerate(wording.UPGRADES)]
    boxes = [Shape(rectangle(x, 0.15, 3.7, 3.7, 0.5), 0.22) for x in lefts]
    ticks = [Shape(line((x + 0.6, 2.2), (x + 1.5, 3.3), (x + 3.3, 0.6)), 0.45) for x in lefts[: bonus - 1]]
    signs = tuple(Caption(x + 1.85, 1.9, "+", SMALL) for x in lefts)
    return Picture(Drawing.of(12.6, 4, boxes + ticks), 4, captions=signs)


def track(part: Part | None, height: float = 7.2) -> Picture:
    return _track(part.die if part else None, outline.steps_used(part), height)


@cache
def _track(die: Condition | None, used: int, height: float) -> Picture:
    dice, centres = ornaments.track(die), ornaments.TRACK_CENTRES
    crosses = Drawing.of(dice.width, dice.height, (_cross(x, 4.4, 2.9) for x in centres[:used]))
    type = BOLD.at(height * 0.9)
    names = tuple(Caption(x, 4.5, name, type) for x, name in zip(centres, wording.TRACK, strict=True))
    return Picture(Drawing(dice.width, dice.height, dice.figures + crosses.figures), height, 0, names, 0.4)


def _cross(x: float, y: float, reach: float) -> Shape:
    near, far = (x - reach, x + reach), (y - reach, y + reach)
    return Shape(line(*zip(near, far, strict=True)) + line(*zip(near, far[::-1], strict=True)), 0.35)


def _weapon(weapon: Weapon | None) -> Frame:
    title = Text("WEAPON", STENCIL.at(8.5))
    if weapon is None:
        return Frame((title, Field("Name"), Field("Die, tags")), padding=(3.6, 2.6))
    name = Text(weapon.name, BOLD.at(10), room=9, about="Weapon"), Text(wording.traits(weapon), gap=0)
    die = Text(die_name(weapon.die), FIGURES, gap=0)
    rules = Text(wording.tag_rules(weapon), ITALIC, gap=0.6)
    return Frame((Row(((title, die), name), (15, 0)), rules), padding=(3.6, 2.6))


def _record(droid: Droid) -> Iterator[Block]:
    yield Heading("Service record")
    for key, label in wording.FACTS.items():
        fact = getattr(droid, key)
        yield Text(fact, lead=label if key == "purpose" else f"{label}:") if fact else Field(label)


def _odds(droid: Droid) -> tuple[Block, ...]:
    odds = outline.own_odds(droid)
    header = "", "Save", *map(die_name, DICE[:-1])
    grid = Grid(header, tuple(row[:-1] for row in odds.rows))
    note = Text(
        "Your chance to pass a Save, and a retry on each Condition Die. A D20 has the Save’s odds.", ITALIC
    )
    return Heading("Odds of a Save†"), grid, note, wording.CONDITION, Space(0, 20)
