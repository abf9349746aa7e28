"""Characters for tests of printing."""

from sheetpress import api
from sheetpress.games import BUILT_IN, find_game

# The games that ship with Sheetpress. A test of what every game must do takes all_games().
GAMES = tuple(BUILT_IN)

_PLAYED = {
    "dead-labor": {
        "archetype": "bruiser",
        "name": "Łucja Nguyễn-Dvořák",
        "attributes": {"body": 2, "mind": -1, "credit": 1},
        "injuries": {"2a": "Heavily Bruised", "2b": "Frightened", "3": "Broken Left Arm"},
    },
    "droids": {
        "name": "Жанна Ω-7",
        "attributes": {"body": 12, "mind": 4, "spark": 9},
        "hp": 6,
        "scrap": 14,
        "current": {"hp": 2, "body": 11},
        "weapon": {"name": "Pile driver", "range": "melee", "die": 12, "tags": ["A1", "bulky", "slow"]},
        "parts": [
            {"name": "Structural Brace", "die": "scrap"},
            {"name": "Thermal Visor", "die": 20, "bonus": 4},
            {"name": "Tea Urn", "die": 4, "bonus": 2},
            {"name": "Pogo Coils", "die": 8, "bonus": 3},
            {"type": "other", "name": "Borrowed Halo", "feat": "Glows when someone lies.", "die": 10},
        ],
    },
}


def played(game, **changes):
    """A character some sessions in, with something in every kind of slot."""
    shared = {
        "player": "Zoë O’Neil",
        "pronouns": "they/them",
        "gear": ["Rope", "Chalk"],
        "notes": "Owes Bo a lift.",
    }
    return find_game(game).read(
        (_PLAYED.get(game) or api.roll(game, seed="played")[0].data()) | shared | changes
    )


def varied(game):
    """All six archetypes, or droids with two and three Parts."""
    return api.roll(game, 6, seed="proof-4", players=["Ada Example", "Bo Sample"])


def own_words(character):
    """The text that is this character's own, which every full layout must print."""
    data = character.data()
    words = [data.get(key) for key in ("name", "player", "pronouns", "notes", "job", "look", "wants", "corp")]
    words += [data.get(key) for key in ("purpose", "glitch", "directive")]
    words += [
        *data["gear"],
        *data["ties"],
        *data.get("injuries", {}).values(),
        data.get("weapon", {}).get("name"),
    ]
    words += [part[key] for part in data.get("parts", ()) for key in ("name", "feat")]
    if data.get("archetype"):
        for ability in find_game(character.game).archetype(character).abilities:
            words += [ability.text, ability.consequences]
    # Of any other game, we know the values that its outline shows as they are.
    told = (rule.text for section in find_game(character.game).outline(character) for rule in section.rules)
    words += [text for text in told if text in data.values()]
    return [word for word in words if word]
