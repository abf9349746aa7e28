"""A Dead Labor character as a pocket zine."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial

from sheetpress.core import labels
from sheetpress.core.outline import Box, Track
from sheetpress.core.shapes import Drawing
from sheetpress.core.tables import Tables
from sheetpress.core.words import signed
from sheetpress.core.zine import chapters
from sheetpress.core.zine.blocks import (
    Block,
    Bordered,
    Caption,
    Chapter,
    Divider,
    Heading,
    Lines,
    NewPage,
    Picture,
    SideBySide,
    Space,
    Text,
    WriteIn,
)
from sheetpress.core.zine.chapters import ASIDE, pocket_page
from sheetpress.core.zine.look import SMALL
from sheetpress.games.dead_labor import art, wording
from sheetpress.games.dead_labor import tables as t
from sheetpress.games.dead_labor.art import ornaments
from sheetpress.games.dead_labor.model import Archetype, Worker
from sheetpress.games.dead_labor.pages import outline, sheet
from sheetpress.games.dead_labor.pages.look import CYBER, GOTHIC, LOOK
from sheetpress.games.dead_labor.wording import Label

_UNHURT = Text("Before any penalty for injuries.", SMALL.styled("italic"))


def pages(
    title: str, stamp: str, worker: Worker, archetype: Archetype | None, tables: Tables
) -> list[Chapter]:
    cover = (
        Text(title, GOTHIC.at(15), align="centre"),
        Divider(0.7, gap=0.4),
        Divider(0.2, gap=0.4),
        chapters.stamp_line(stamp),
        Picture(sheet.portrait(worker), 10, grow=80),
        chapters.nameplate(worker, LOOK),
        Text(archetype.name, CYBER, align="centre", gap=0.2) if archetype else WriteIn(Label.ARCHETYPE),
        *chapters.player_lines(worker),
    )
    facts = (_fact(label, getattr(worker, key)) for key, label in wording.FACTS.items())
    scores = (_attribute(key, score) for key, score in worker.attributes.scores().items())
    odds: tuple[Block, ...] = (Heading(Label.ODDS), outline.own_odds(worker, archetype), _UNHURT)
    steps = wording.steps(archetype)
    making: tuple[Block, ...] = Heading(Label.MAKING), *steps, outline.attribute_rows(tables)
    danger: tuple[Block, ...] = Heading(Label.DANGER), Text(wording.ROLL), *ladder(archetype)
    kit = *chapters.gear(worker, Label.GEAR), Text(wording.GEAR.text, SMALL.styled("italic"))
    people = *chapters.ties(worker, Label.TIES), *chapters.notes(worker)
    return [
        Chapter(labels.COVER, cover),
        pocket_page(Label.WHO, *facts, Heading(Label.ATTRIBUTES), *scores),
        Chapter(Label.ROLLING, (*danger, *(making if worker.is_blank else odds))),
        pocket_page(Label.ABILITIES, *_playbook(worker, archetype, tables)),
        pocket_page(Label.INJURIES, *_injuries(worker, archetype)),
        Chapter(Label.GEAR, (*_own_abilities(worker), *kit, NewPage(), *people), pages=2),
        Chapter(labels.BACK, (Heading("Hurt and healing"), wording.GETTING_HURT, wording.HEALING)),
    ]


def _fact(label: str, text: str) -> Block:
    return Text(text, lead=f"{label}:", max_height=12) if text else WriteIn(label)


def _attribute(key: str, score: int | None) -> SideBySide:
    number = Caption(13, 15.6, signed(score), CYBER.at(18))
    arch = Picture(ornaments.arch(26, 24), 14, grow=3, captions=(number,))
    words = Text(key.upper(), CYBER.at(12)), Text(wording.USES[key], gap=0)
    return SideBySide((arch, words), widths=(18.5, 0), gutter=3)


def ladder(archetype: Archetype | None, scale: float = 1) -> Iterator[SideBySide]:
    """List each total on a tablet, beside what it means. The best is white on black."""
    for index, (total, meaning) in enumerate(wording.ladder(archetype)):
        tablet = ornaments.tablet(11, 4.8, 0.3, 1.4, None if index else "black")
        number = Caption(5.5, 2.4, total, replace(CYBER.at(8.5 * scale), white=not index))
        picture = Picture(tablet, 4.8 * scale, captions=(number,))
        yield SideBySide((picture, Text(meaning)), widths=(11 * scale, 0), gap=1.1)


def abilities(archetype: Archetype, size: float, mark: str = "") -> Iterator[Block]:
    """List the archetype's abilities, each under its name, which is set at `size` and followed by `mark`."""
    for ability in archetype.abilities:
        yield Text(ability.name + mark, GOTHIC.at(size), gap=1.8)
        yield Text(ability.text, gap=0.2)
        if ability.consequences:
            yield Text(f"{wording.CONSEQUENCES} {ability.consequences}", style="italic", gap=0.4)


def _playbook(worker: Worker, archetype: Archetype | None, tables: Tables) -> Iterator[Block]:
    if archetype:
        words = Text(archetype.name, CYBER.at(10.5)), Text(wording.tagline(worker, archetype), ASIDE, gap=0)
        yield SideBySide((Picture(art.emblem(archetype.id), 10), words), widths=(11, 0))
        yield from abilities(archetype, 12)
    else:
        yield Text(wording.choice(tables[t.ARCHETYPES].rows), ASIDE)
        yield Lines(3)
    ledger = wording.ledger(worker, archetype)
    yield from (WriteIn(label, getattr(worker, key)) for key, label in ledger.lines)
    if ledger.first_death:
        yield Track("", (Box(wording.FIRST_DEATH, worker.first_death_used),))
    if archetype:
        yield Lines(1 if archetype.ledger else 0)


def _own_abilities(worker: Worker) -> Iterator[Block]:
    if worker.abilities:
        yield Heading(Label.OWN_ABILITIES)
        yield Text(wording.listed(worker.abilities), max_height=40, label=Label.OWN_ABILITIES)


def _injuries(worker: Worker, archetype: Archetype | None) -> Iterator[Block]:
    for slot in wording.slots(archetype):
        hurt = worker.injuries.get(slot.key)
        written = (Text(hurt, max_height=7.5, label=slot.title),) if hurt else ()
        note = Text(f"{slot.severity.capitalize()}. {Label.CLEARS} {slot.clears}", SMALL, gap=0)
        number = Text(slot.label, CYBER.at(16 if len(slot.label) == 1 else 12), align="centre")
        words = Space(0 if hurt else 6.5, grow=8), *written, note
        inside = SideBySide((number, words), widths=(6, 0), gutter=1.2)
        yield Bordered((inside,), slot_border(slot.key[0]), padding=(1.6, 0.9), gap=1.1)
    yield SideBySide((coffin(14), Text(wording.harm(archetype), SMALL)), widths=(9.4, 0))
    yield WriteIn(Label.PENALTY, wording.penalty(worker.injuries))


@cache
def slot_border(level: str) -> partial[Drawing]:
    """Return an injury slot's border. The worse the injury, the heavier its line."""
    return partial(ornaments.tablet, weight=0.08 + 0.18 * int(level), cut=2)


def coffin(height: float) -> Picture:
    dead = Caption(8, 8, Label.DEAD, replace(GOTHIC.at(height / 2), white=True))
    return Picture(ornaments.coffin(), height, captions=(dead,))
