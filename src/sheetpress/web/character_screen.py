"""Routes that roll, change and describe one character."""

from collections.abc import Collection
from functools import cached_property
from typing import Any

from flask import Blueprint
from pydantic import Field

from sheetpress import api
from sheetpress.core.character import Character
from sheetpress.core.dice import fresh_seed
from sheetpress.core.errors import Problems, SheetpressError
from sheetpress.core.game import Game
from sheetpress.core.play import Action, Input, Play, PlayRow, play_of
from sheetpress.core.reroll import Reroller, Trait, reroller
from sheetpress.core.schema import Name
from sheetpress.core.words import match
from sheetpress.files.characters import faulty_keys
from sheetpress.web.page import describe_pick
from sheetpress.web.payloads import Payload, Reply, SentPicks, described, read_payload
from sheetpress.web.wording import word_problems

routes = Blueprint("character", __name__)


class CharacterPayload(Payload):
    """A request about one character. Each route reads only the keys that it needs."""

    game: Name
    character: dict[str, Any] | None = None
    seed: Name = ""  # to roll a first character from
    locks: tuple[str, ...] = ()
    general: SentPicks = Field(default_factory=dict)  # the picks that apply to every roll
    trait: str = ""  # a key or a label
    picks: SentPicks = Field(default_factory=dict)
    offer: str = ""
    action: str = ""
    inputs: dict[str, str] = Field(default_factory=dict)

    @property
    def reroller(self) -> Reroller[Any]:
        return reroller(self.find(self.game))

    @cached_property
    def old(self) -> Character:
        character: Character = self.find(self.game).read(self.character or {})
        return character

    def rolled(self, only: str | None = None) -> Character:
        picks = self.find(self.game).read_picks(self.general | self.picks)
        rolled: Character = self.reroller.roll(self.old, fresh_seed(), picks, self.locks, only)
        return rolled

    def reply(self, character: Character, locks: Collection[str]) -> Reply:
        return {
            "character": character.data(),
            "locks": [trait.key for trait in self.reroller.traits(character) if trait.key in locks],
            "summary": f"{character.title}: {self.find(self.game).summary(character)}",
        }


class ShelfPayload(Payload):
    game: Name
    characters: dict[str, dict[str, Any]]  # by their ids on the shelf


@routes.post("/show")
def show() -> Reply:
    """Describe a character's rows, rolling one first if there is none."""
    sent = read_payload(CharacterPayload)
    game, problems = sent.find(sent.game), Problems()
    if sent.character is None:
        (character,) = api.roll(game, seed=sent.seed)
    else:
        character = _read_leniently(game, sent.character, problems)
    return {
        "character": character.data(),
        "traits": list(map(_describe_trait, sent.reroller.traits(character))),
        "play": _describe_play(play_of(game), character),
        "problems": word_problems(problems.found),
    }


@routes.post("/roll")
def roll() -> Reply:
    """Roll every trait that is not locked."""
    sent = read_payload(CharacterPayload)
    return sent.reply(sent.rolled(), sent.locks)


@routes.post("/reroll")
def reroll() -> Reply:
    """Roll one trait again. If it is given picks, it is then locked."""
    sent = read_payload(CharacterPayload)
    labels = {trait.key: trait.label for trait in sent.reroller.traits(sent.old)}
    key = match(sent.trait, labels, "trait")
    try:
        character = sent.rolled(key)
    except SheetpressError as error:
        raise SheetpressError(*(problem._replace(where=key) for problem in error.problems)) from None
    # A trait's key may change with its value, but its label stays. Its lock moves to the new key.
    locks = set(sent.locks) - {key}
    if sent.picks or key in sent.locks:
        locks |= {trait.key for trait in sent.reroller.traits(character) if trait.label == labels[key]}
    return sent.reply(character, locks)


@routes.post("/swap")
def swap() -> Reply:
    """Accept a trait's offer, and lock what was chosen."""
    sent = read_payload(CharacterPayload)
    character, chosen = sent.reroller.accept(sent.old, sent.offer, sent.locks)
    return sent.reply(character, {*sent.locks, chosen})


@routes.post("/play")
def play() -> Reply:
    """Record something that happened in play."""
    sent = read_payload(CharacterPayload)
    character, outcome = play_of(sent.find(sent.game)).record(sent.old, sent.action, sent.inputs)
    return sent.reply(character, sent.locks) | {"outcome": outcome}


@routes.post("/summaries")
def summaries() -> Reply:
    """Sum up each character on the shelf."""
    sent = read_payload(ShelfPayload)
    game = sent.find(sent.game)
    return {key: game.summary(_read_leniently(game, one, Problems())) for key, one in sent.characters.items()}


def _read_leniently(game: Game[Character], data: dict[str, Any], problems: Problems) -> Character:
    """Read a character without the keys that are at fault, so that its rows can be shown and mended."""
    with problems.at():
        return game.read(data)
    faulty = faulty_keys(problems)
    return game.read({key: value for key, value in data.items() if key not in faulty})


def _describe_trait(trait: Trait) -> Reply:
    choices = [describe_pick(choice.pick) | {"current": choice.current} for choice in trait.choices]
    plain = ("key", "label", "shown", "note", "typed", "lines", "aside", "offers")
    return described(trait, *plain) | {"choices": choices}


def _describe_play(play: Play[Any], character: Character) -> Reply:
    return {
        "groups": [
            {"title": title, "statuses": list(map(_describe_status, statuses))}
            for title, statuses in play.statuses(character).items()
        ],
        "texts": [
            {"key": key, "label": label, "lines": isinstance(getattr(character, key), tuple)}
            for key, label in play.texts(character).items()
        ],
    }


def _describe_status(status: PlayRow) -> Reply:
    return status._asdict() | {"actions": [_describe_action(status, action) for action in status.actions]}


def _describe_action(status: PlayRow, action: Action[Any]) -> Reply:
    inputs = list(map(_describe_input, action.inputs))
    return described(action, "label", "help", "refusal") | {"key": status.key(action), "inputs": inputs}


def _describe_input(asked: Input) -> Reply:
    return described(asked, "key", "label", "text", "options", "initial") | {"numeric": bool(asked.numbers)}
