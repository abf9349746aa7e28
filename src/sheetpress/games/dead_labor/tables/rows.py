"""The rows of the game master's tables. Each limit is the number of letters that its slot holds."""

from typing import Annotated

from pydantic import AfterValidator

from sheetpress.core.placeholders import placeholders
from sheetpress.core.schema import Flag, Record, listed, nonempty_text, number, one_of, text
from sheetpress.core.words import match
from sheetpress.games.dead_labor.model import ATTRIBUTES, Slug

PLACEHOLDERS = ("patron", "witness", "boss", "corp", "key", "place1", "place2", "place3")


def _known_picture(name: str) -> str:
    from sheetpress.games.dead_labor.art.foes import PICTURES

    return name and match(name, PICTURES.keys(), "picture")


StoryText = Annotated[str, placeholders(*PLACEHOLDERS)]
Consequence = Annotated[StoryText, nonempty_text(60)]
FoeName = Annotated[str, nonempty_text(20)]


class Injury(Record):
    slot: Annotated[int, number(1, 3)]
    name: Annotated[str, nonempty_text(18)]
    hampers: Annotated[str, nonempty_text(46)]
    kind: Slug = ""  # decides its symbol, and which foes inflict it


class Foe(Record):
    name: FoeName
    slots: Annotated[int, number(0, 3)]
    supernatural: Flag = True
    look: Annotated[str, text(75)] = ""
    wants: Annotated[str, nonempty_text(55)]
    fights: Annotated[str, nonempty_text(70)]
    weakness: Annotated[str, nonempty_text(70)]
    harm: Slug = "blows"  # the kind of injury that it inflicts
    picture: Annotated[Slug, AfterValidator(_known_picture)] = ""


class Obstacle(Record):
    """Something that a place makes the crew roll for, with a consequence ready."""

    attribute: Annotated[str, one_of(ATTRIBUTES, "attribute")]
    task: Annotated[StoryText, nonempty_text(60)]
    cost: Consequence


class PlaceRow(Record):
    name: Annotated[str, nonempty_text(36)]  # as in the middle of a sentence
    scene: Annotated[StoryText, nonempty_text(125)]
    situation: Annotated[StoryText, nonempty_text(240)]
    foe: FoeName
    encounter: Annotated[StoryText, nonempty_text(95)]
    rolls: Annotated[tuple[Obstacle, ...], listed(3, least=3)]


class Twist(Record):
    clue: Annotated[StoryText, nonempty_text(120)]  # found with the key
    text: Annotated[StoryText, nonempty_text(240)]


class Plot(Record):
    """A job. Its witness knows where to find the key, without which the finale cannot be won."""

    title: Annotated[str, nonempty_text(28)]
    corp: Annotated[str, nonempty_text(24)]
    boss: Annotated[str, nonempty_text(24)]
    key: Annotated[str, nonempty_text(24)]
    job: Annotated[StoryText, nonempty_text(370)]
    truth: Annotated[StoryText, nonempty_text(240)]
    lead: Annotated[StoryText, nonempty_text(230)]  # what the witness says
    use: Annotated[StoryText, nonempty_text(70)]  # what the key does
    pursuer: FoeName
    clock: Annotated[tuple[Annotated[StoryText, nonempty_text(105)], ...], listed(3, least=3)]
    consequences: Annotated[tuple[Consequence, ...], listed(6, least=6)]
    reward: Annotated[StoryText, nonempty_text(170)]
    failure: Annotated[StoryText, nonempty_text(170)]
    twists: Annotated[tuple[Twist, ...], listed(20, least=1)]
    finale: PlaceRow


class HookRow(Record):
    """What ties a character's want to a scenario."""

    wants: Annotated[str, text(70)] = ""  # empty if it suits any want
    text: Annotated[StoryText, nonempty_text(110)]
