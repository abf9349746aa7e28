"""What the layouts that print a whole party together share."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from sheetpress.printing.document import Subject

if TYPE_CHECKING:
    from sheetpress.core.character import Credit


def by_game(subjects: Sequence[Subject]) -> list[list[Subject]]:
    """Split the subjects into a party for each game, in the order that the games first come."""
    parties: dict[str, list[Subject]] = {}
    for subject in subjects:
        parties.setdefault(subject.game.slug, []).append(subject)
    return list(parties.values())


def packs_of(party: Sequence[Subject]) -> tuple["Credit", ...]:
    """List each pack that any of the party was rolled with, once."""
    return tuple(dict.fromkeys(pack for subject in party for pack in subject.character.packs))
