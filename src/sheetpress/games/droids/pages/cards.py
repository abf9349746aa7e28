"""Cut-out cards for Parts and weapons. A card is the size of a bay, so a swap is laying one on another."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from sheetpress.core.errors import Problem, Problems, SheetpressError
from sheetpress.core.game import Game
from sheetpress.core.outline import Rule, Section
from sheetpress.core.panel import Panel
from sheetpress.core.picks import Pick, Picks
from sheetpress.core.printables import Deck, Printable, Request
from sheetpress.core.tables import span
from sheetpress.games.droids import creation, wording
from sheetpress.games.droids import picks as choices
from sheetpress.games.droids import tables as t
from sheetpress.games.droids.art import cutouts, ornaments
from sheetpress.games.droids.dealing import dealt
from sheetpress.games.droids.model import TYPES, Droid, Part, Weapon
from sheetpress.games.droids.pages import outline, sheet

WIDTH, HEIGHT = 65, 36  # millimetres; .bay-slot in the style sheet has the same
MOST_PICKED = 100
WEAPON_EVERY = 6  # in a mixed deal
CARD_KINDS = {"any": "Parts and weapons", "part": "Parts", "weapon": "Weapons", "blank": "Blanks"}


class Card(NamedTuple):
    """What a card shows: a Part or a weapon. An empty one makes a blank card."""

    item: Part | Weapon
    note: str = ""  # whose it is, where it is found, or its roll

    @property
    def is_blank(self) -> bool:
        return self.item in (Part(), Weapon())


@dataclass(frozen=True)
class CardFrame(sheet.DroidsFrame):
    type: str  # a Part's Type, "weapon", or "part" for a blank one
    blank: bool
    noted: bool


class Cards(Printable[Game[Droid], Card]):
    name = "cards"
    title = "Salvage cards"
    help = "Deal Parts and weapons as cards that fit the bays of a sheet."
    usual_count = 18
    takes_all = True

    @cached_property
    def picks(self) -> Sequence[Pick]:
        tables = self.game.tables
        return (
            Pick("kind", "Kind", "Parts, weapons, or blanks to write on.", CARD_KINDS),
            choices.part_pick(tables, most=MOST_PICKED),
            choices.condition_pick(tables, most=MOST_PICKED),
        )

    def check_picks(self, picks: Picks) -> None:
        problems, kind = Problems(), picks.one("kind")
        for key in ("part", "condition"):
            if key in picks and kind in ("weapon", "blank"):
                problems.add(
                    f"pick {key}", f"{CARD_KINDS[str(kind)]} take no {key}. Drop this pick, or the kind."
                )
        problems.raise_any()

    def roll(self, request: Request) -> list[Card]:
        """Deal the Parts that were picked by name, and then others. None repeats until all have come."""
        dice, picks = request.dice, request.picks
        kind = _kind(picks)
        named, types = self._wished(picks)
        rows = [row for row in self.game.tables[t.PARTS].faces if not types or row.type in types]
        parts = dealt(dice["parts"], rows, first=named)
        weapons = dealt(dice["weapons"], self.game.tables[t.WEAPONS].faces)
        conditions, cards = iter(picks.get("condition", ())), []
        for number in range(1, max(request.count, len(named)) + 1):
            is_weapon = number > len(named) and number % WEAPON_EVERY == 0
            if kind == "blank":
                cards.append(Card(Weapon() if is_weapon else Part()))
            elif kind == "weapon" or (kind == "any" and is_weapon):
                cards.append(Card(next(weapons).weapon()))
            else:
                die = creation.roll_condition(
                    dice["condition"][number], self.game.tables, next(conditions, "")
                )
                cards.append(Card(next(parts).part(die)))
        return cards

    def all(self, picks: Picks) -> list[Card]:
        """List the tables. A Condition track is left open, to be rolled for when the Part is found."""
        if "condition" in picks:
            raise SheetpressError(Problem("pick condition", "A whole set has open tracks. Drop this pick."))
        tables, kind = self.game.tables, _kind(picks)
        if kind == "blank":
            return [Card(Part()), Card(Weapon())]
        named, types = self._wished(picks)
        table = tables[t.PARTS]
        parts = [
            Card(row.part(None), f"d{len(table.faces)}: {span(rolls)}")
            for rolls, row in table.numbered
            if kind != "weapon" and ("part" not in picks or row in named or row.type in types)
        ]
        weapons = [row.weapon() for row in tables[t.WEAPONS].rows if kind != "part"]
        return [*parts, *map(Card, weapons)]

    def pages(self, items: Sequence[Card]) -> list[Deck]:
        return [deck(items)]

    def outline(self, item: Card) -> list[Section]:
        thing, note = item.item, [Rule("", item.note)] if item.note else []
        if item.is_blank:
            return [Section(self.data(item)["name"], (Rule("Name:", ""),))]
        if isinstance(thing, Weapon):
            return [Section(thing.name, (Rule("", outline.weapon(thing)), *note))]
        _, *tracks = outline.bay(str(thing.type), thing, blank=False)
        return [Section(wording.part_name(thing), (Rule("", outline.part_text(thing)), *tracks, *note))]

    def data(self, item: Card) -> dict[str, Any]:
        kind = "weapon" if isinstance(item.item, Weapon) else "part"
        if item.is_blank:
            return {"name": f"Blank {kind} card", "kind": "blank"}
        return {"name": item.item.name, "kind": kind, **item.item.model_dump(mode="json", exclude_none=True)}

    def _wished(self, picks: Picks) -> tuple[list[t.PartRow], list[str]]:
        """Sort the picked Parts into rows that were named or rolled, and Types to deal from."""
        tables = self.game.tables
        wishes = [creation.named(wish, tables) for wish in picks.get("part", ())]
        rows = {row.name: row for row in tables[t.PARTS].rows}
        return [rows[wish] for wish in wishes if wish in rows], [wish for wish in wishes if wish in TYPES]


def _kind(picks: Picks) -> str:
    return picks.one("kind") or ("part" if "part" in picks else "any")


def held(droid: Droid) -> Deck:
    """Make a card for all that a droid has, and for the Part that it passed over."""
    owner = droid.name or droid.player

    def cards(state: str, *items: Part | Weapon | None) -> list[Card]:
        note = " · ".join(filter(None, (state, owner)))
        return [Card(item, note) for item in items if item]

    return deck(
        [
            *cards("", *droid.parts),
            *cards("Swap at start", droid.passed_over),
            *cards("Spare", *droid.spares),
            *cards("", droid.weapon),
            *cards("Spare", droid.second_weapon),
        ]
    )


def deck(cards: Iterable[Card]) -> Deck:
    return Deck(WIDTH, HEIGHT, list(map(_panel, cards)), blank=_panel(Card(Part())))


def _panel(card: Card) -> Panel:
    item, noted = card.item, bool(card.note)
    if isinstance(item, Weapon):
        picture = cutouts.weapon(sheet.drawn_as(item), item.damages)
        type, fills = "weapon", {} if card.is_blank else {"picture": picture, **sheet.weapon_fills(item)}
    elif card.is_blank:
        type, fills = "part", {"track": ornaments.track(None)}
    else:
        type = str(item.type)
        fills = {"picture": cutouts.part(type, item.drawing), **sheet.part_fills(type, item)}
        if item.die == "scrap":
            fills["effect"] = wording.NO_BONUS
    if noted:
        fills["note"] = card.note
    template = "droids/weapon_card.html.j2" if type == "weapon" else "droids/part_card.html.j2"
    return Panel(template, CardFrame(type, blank=card.is_blank, noted=noted), fills)
