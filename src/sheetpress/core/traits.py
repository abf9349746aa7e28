"""A character as rows, each of which can be locked, rolled again, chosen or typed over."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from sheetpress.core.character import Character
from sheetpress.core.picks import Pick


class Choice(NamedTuple):
    pick: Pick
    current: str  # the value that the character has now


@dataclass(frozen=True)
class Trait:
    key: str
    label: str
    shown: str  # all that a lock holds still
    paths: tuple[str, ...] = ()  # where it lies in the character's data, such as "attributes/body"
    note: str = ""
    choices: tuple[Choice, ...] = ()
    typed: bool = False  # whether `shown` is the text of the character's key, and may be typed over
    lines: bool = False  # whether that text is a list, one item a line
    aside: bool = False  # rolled, but not on the sheet
    offers: Mapping[str, str] = field(default_factory=dict)  # what else the rules allow: value to label

    def holds_in(self, other: "Trait | None") -> bool:
        return other is not None and other.shown == self.shown and other.aside <= self.aside


def written(character: Character, key: str, label: str) -> Trait:
    """A key that holds text, or a list of texts."""
    value = getattr(character, key)
    lines = isinstance(value, tuple)
    return Trait(key, label, "\n".join(value) if lines else value, (key,), typed=True, lines=lines)


def plain(character: Character, key: str, pick: Pick | None) -> Trait:
    """Any key, of a game that says no more about it."""
    value, label = character.data().get(key), key.replace("_", " ").capitalize()
    if pick:
        return Trait(key, pick.label, _told(value), (key,), choices=(Choice(pick, _told(value)),))
    if all(isinstance(item, str) for item in (value if isinstance(value, list) else [value])):
        return written(character, key, label)
    return Trait(key, label, _told(value), (key,))


def picture(character: Character) -> Trait:
    return Trait("picture", "Picture", character.origin or "drawn from the name", ("seed", "number"))


def copy(trait: Trait, source: dict[str, Any], target: dict[str, Any]) -> None:
    """Give one character's data the trait as it is in another's."""
    for path in trait.paths:
        key, _, step = path.partition("/")
        if step:
            target[key][step] = source[key].get(step)
        elif key in source:
            target[key] = source[key]
        else:
            target.pop(key, None)


def _told(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key} {_told(item)}" for key, item in value.items())
    if isinstance(value, list):
        return "; ".join(map(_told, value))
    return "" if value is None else str(value)
