"""Routes that roll, reroll and describe one character."""

from functools import cached_property
from typing import Any

from flask import Blueprint
from pydantic import Field

from sheetpress import api
from sheetpress.core.character import Character
from sheetpress.core.dice import fresh_seed
from sheetpress.core.errors import Problem, SheetpressError
from sheetpress.core.reroll import PLAYERS_OWN, Reroller, Trait
from sheetpress.core.schema import Name
from sheetpress.core.words import match
from sheetpress.web.page import describe
from sheetpress.web.payloads import Payload, Reply, Wishes, read_payload

routes = Blueprint("character", __name__)


class CharacterPayload(Payload):
    game: Name
    character: dict[str, Any] | None = None
    typed: dict[str, str] = Field(default_factory=dict)  # by the character's keys
    locks: tuple[str, ...] = ()
    standing: Wishes = Field(default_factory=dict)
    seed: Name = ""
    trait: str = ""
    picks: Wishes = Field(default_factory=dict)
    offer: str = ""

    @property
    def reroller(self) -> Reroller[Any]:
        return self.rerollers[self.find(self.game).slug]

    @cached_property
    def edited(self) -> Character:
        """The character, with what has been typed since it was last sent."""
        game = self.reroller.game
        character: Character = game.read(self.character or {})
        lines = {trait.key: trait.lines for trait in self.reroller.traits(character) if trait.typed}
        lines |= dict.fromkeys(PLAYERS_OWN, False)
        edits = {
            key: text.splitlines() if lines[key] else text for key, text in self.typed.items() if key in lines
        }
        return game.settle(character.changed(**edits))  # type: ignore[no-any-return]

    def rolled(self, only: str | None = None) -> Character:
        picks = self.reroller.game.read_picks(self.standing | self.picks)
        rolled: Character = self.reroller.roll(
            self.edited, self.seed or fresh_seed(), picks, self.locks, only
        )
        return rolled

    def reply(self, character: Character, *also_locked: str) -> Reply:
        traits = self.reroller.traits(character)
        return {
            "character": character.data(),
            "traits": list(map(_describe, traits)),
            "locks": [trait.key for trait in traits if trait.key in (*self.locks, *also_locked)],
            "summary": ": ".join(filter(None, (character.title, self.reroller.game.summary(character)))),
            "text": api.text([character]),
        }


@routes.post("/show")
def show() -> Reply:
    sent = read_payload(CharacterPayload)
    return sent.reply(sent.edited)


@routes.post("/roll")
def roll() -> Reply:
    """Roll every trait that is not locked."""
    sent = read_payload(CharacterPayload)
    return sent.reply(sent.rolled())


@routes.post("/reroll")
def reroll() -> Reply:
    """Roll one trait again. If it is given picks, it is then locked."""
    sent = read_payload(CharacterPayload)
    before = {trait.key: trait for trait in sent.reroller.traits(sent.edited)}
    trait = before[match(sent.trait, before.keys(), "trait")]
    try:
        character = sent.rolled(trait.key)
    except SheetpressError as error:
        raise SheetpressError(*(Problem(trait.key, one.what) for one in error.problems)) from None
    # A trait's key may go by its value, but its label stays.
    successor = [one.key for one in sent.reroller.traits(character) if one.label == trait.label]
    return sent.reply(character, *(successor if sent.picks or trait.key in sent.locks else ()))


@routes.post("/take")
def take() -> Reply:
    sent = read_payload(CharacterPayload)
    reply = sent.reply(*sent.reroller.swap(sent.edited, sent.offer))
    aside = [trait["key"] for trait in reply["traits"] if trait["aside"]]
    return reply | {"locks": [key for key in reply["locks"] if key not in aside]}


def _describe(trait: Trait) -> Reply:
    choices = [describe(choice.pick) | {"current": choice.current} for choice in trait.choices]
    said = ("key", "label", "shown", "note", "typed", "lines", "aside")
    return {key: getattr(trait, key) for key in said} | {
        "choices": choices,
        "offers": [*trait.offers.items()],
    }
