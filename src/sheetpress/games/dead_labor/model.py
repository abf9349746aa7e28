"""A Dead Labor character, and the archetype it follows."""

from collections.abc import Iterable
from operator import not_
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from sheetpress.core import limits
from sheetpress.core.character import Character
from sheetpress.core.errors import Problem, SheetpressError
from sheetpress.core.schema import (
    Flag,
    Line,
    Name,
    Record,
    listed,
    nonempty_text,
    number_or_blank,
    one_of,
    plain_keys,
    slug,
    text,
)
from sheetpress.core.validation_messages import MISPLACED
from sheetpress.core.words import fold

ATTRIBUTES = ("body", "mind", "credit")
# What each ability's column holds, by how many there are: alone, and above a line to write on.
COLUMN_LETTERS = {1: (320, 320), 2: (320, 260), 3: (180, 140)}

Modifier = Annotated[int | None, number_or_blank(-9, 9)]
Slug = Annotated[str, BeforeValidator(slug)]


class Attributes(Record):
    body: Modifier = None
    mind: Modifier = None
    credit: Modifier = None

    def scores(self) -> dict[str, int | None]:
        return {"body": self.body, "mind": self.mind, "credit": self.credit}


class Ability(Record):
    name: Annotated[str, nonempty_text(24)]
    text: Annotated[str, nonempty_text(300)]
    consequences: Annotated[str, text(120)] = ""


class OwnAbility(Record):
    """An ability that one character has besides its archetype's. It may be long, and need have no name."""

    name: Name = ""
    text: Annotated[str, nonempty_text(limits.LINE_LETTERS)]
    consequences: Line = ""


class Archetype(Record):
    """One of the kinds of character, with the abilities and gear that it grants."""

    id: Annotated[str, BeforeValidator(slug), nonempty_text(40)]
    name: Annotated[str, nonempty_text(24)]
    tagline: Annotated[str, text(48)] = ""
    key: Annotated[str, one_of(ATTRIBUTES, "attribute")]
    abilities: Annotated[tuple[Ability, ...], listed(3, least=1)]
    gear: Annotated[tuple[Annotated[str, nonempty_text(44)], ...], listed(2)] = ()
    ledger: Annotated[str, text(24)] = ""  # what this archetype keeps a list of
    hits_hard: Flag = False
    extra_slot: Flag = False
    has_corp: Flag = False
    cheats_death: Flag = False

    @model_validator(mode="after")
    def _fits_the_sheet(self) -> Self:
        # Abilities stand side by side in equal columns, so the longest decides.
        most = COLUMN_LETTERS[len(self.abilities)][bool(self.ledger or self.has_corp or self.cheats_death)]
        for ability in self.abilities:
            if (letters := len(ability.text + ability.consequences)) > most:
                raise SheetpressError(
                    f"{ability.name} has {letters} letters with its consequences. Shorten it to {most}."
                )
        return self

    def rewrites(self, other: "Archetype") -> bool:
        """Tell whether this is a new version of `other`: it is renamed, or repeats one of its abilities."""
        renamed = fold(self.name) not in (fold(other.name), fold(other.id))
        said = {fold(words) for ability in other.abilities for words in (ability.name, ability.text)}
        return renamed or any(fold(one.name) in said or fold(one.text) in said for one in self.abilities)


def _by_injury_slot(injuries: Any) -> Any:
    if not isinstance(injuries, dict):
        raise SheetpressError('Give each injury its slot, as in { 1 = "Winded" }.')
    # A saved file ends with this table, so it catches whatever is added at the end.
    if strays := [key for key in plain_keys(injuries) if key in Worker.model_fields]:
        raise SheetpressError(*(Problem(key, MISPLACED) for key in strays))
    return plain_keys(injuries)


def _as_ability(typed: object) -> object:
    return {"text": typed} if isinstance(typed, str) else typed


def _whole_archetype(playbook: object) -> object:
    if isinstance(playbook, dict) and "id" not in plain_keys(playbook):
        raise SheetpressError(
            "A playbook is a whole archetype, with an id. To add an ability to this character, "
            "remove the playbook and put the ability's name and text under [[abilities]]."
        )
    return playbook


class Worker(Character):
    """A Dead Labor character."""

    worked_out = ("penalty",)

    game: str = "dead-labor"
    archetype: Slug = ""
    job: Line = ""
    look: Line = ""
    wants: Line = ""
    corp: Line = Field(default="", description="The corp that a Half-Dead is tied to.")
    first_death_used: Flag = Field(
        default=False, description="For a Cat: true once the free return is spent."
    )
    dead: Flag = Field(default=False, exclude_if=not_, description="True once the character has died.")
    ledger: Line = Field(
        default="", description="Weaknesses that an Expert has named; items that a Fixer has tried."
    )
    attributes: Attributes = Attributes()
    injuries: Annotated[
        dict[str, Line],
        BeforeValidator(_by_injury_slot),
        AfterValidator(lambda injuries: {slot: hurt for slot, hurt in injuries.items() if hurt}),
    ] = Field(
        default={},
        description='By slot, such as 1 = "Winded". Slots are 1, 2 and 3; a Bruiser has 2a and 2b.',
    )
    abilities: Annotated[
        tuple[Annotated[OwnAbility, BeforeValidator(_as_ability)], ...], listed(limits.LIST_ITEMS)
    ] = Field(
        default=(),
        exclude_if=not_,
        description="Abilities of this character's own, printed after its archetype's.",
        examples=[(OwnAbility.model_construct(name="Night eyes", text="You can see in the dark."),)],
    )
    playbook: Annotated[Archetype | None, BeforeValidator(_whole_archetype)] = Field(
        default=None, description="The archetype in full, when it came from a pack."
    )

    @property
    def is_blank(self) -> bool:
        return super().is_blank and self.attributes == Attributes() and not self.abilities

    @property
    def has_own_rules(self) -> bool:
        return super().has_own_rules or self.playbook is not None

    def cards(self) -> Iterable[str]:
        return (*super().cards(), self.archetype, self.job, self.look, self.wants, self.corp)
