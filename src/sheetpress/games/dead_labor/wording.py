"""Dead Labor's rules in our words, for every page that prints them."""

from collections.abc import Iterable
from typing import NamedTuple

from sheetpress.core import labels
from sheetpress.core.outline import Rule
from sheetpress.core.words import series, signed
from sheetpress.games.dead_labor import rules
from sheetpress.games.dead_labor.model import Ability, Archetype, OwnAbility, Worker
from sheetpress.games.dead_labor.rules import CLEAN_FROM, HARM_FROM, SUCCESS_FROM

CREDIT = (
    "Dead Labor: A Cyber-Gothic Roleplaying Game, character creation v0.2 (June 2021), was published at "
    "sameissharkinjapanese.blogspot.com. The mechanics and game terms are its author's; the wording is ours."
)


class Label:
    """The headings and labels that several pages share."""

    GAME = "Dead Labor"
    WHO = labels.WHO
    ARCHETYPE = "Archetype"
    CORP = "Corp"
    ATTRIBUTES = "Attributes"
    DANGER = "When it’s dangerous"
    ABILITIES = "What you can do"
    OWN_ABILITIES = "You can also"
    INJURIES = "Injuries"
    CLEARS = "Clears:"
    HAMPERS = "Hampers"
    PENALTY = "Penalty now"
    DEAD = "Dead"
    GEAR = "Carrying"
    TIES = "Ties & debts"
    MAKING = "Making a character"
    ROLLING = "Rolling"
    ODDS = "Your odds"
    FOES = "Foes"
    OUT = "Out"


FACTS = {"job": "Day job", "look": "Look", "wants": "Wants"}
FOE_FACTS = {"wants": FACTS["wants"], "fights": "Fights", "weakness": "Weakness", "inflicts": "Inflicts"}
USES = {
    "body": "strength, agility",
    "mind": "cyberspace, resisting the occult",
    "credit": "corporations, suits, merchants",
}
CONSEQUENCES = "Possible consequences:"
MORE_GEAR = "and any cheap, ordinary thing"
FIRST_DEATH = "First death used"
DECEASED = "Deceased. File closed."

HOUSE = "†"  # marks what is ours, where it stands among the game's own rules
OPENING = (
    "This is cyberpunk with vampires. One of you runs the night; the rest play those who must get through "
    f"it.{HOUSE} You need pencils and two six-sided dice, and a few other dice for the house tables."
)
ROLL = "The Sanguine Tallycounter (ST), your game master, names an attribute. Roll 2d6 and add it."


def ladder(archetype: Archetype | None) -> tuple[Rule, ...]:
    """List each total and what it means, best first."""
    clean = Rule(f"{CLEAN_FROM}+", "You succeed, cleanly.")
    mixed = Rule(f"{SUCCESS_FROM}–{CLEAN_FROM - 1}", "You succeed, with consequences.")
    fail = "You fail, with consequences."
    if archetype and archetype.hits_hard:
        harm = Rule(str(HARM_FROM), f"Harming with BODY: as {mixed.label}. Otherwise as below.")
        return clean, mixed, harm, Rule(f"≤{HARM_FROM - 1}", fail)
    return clean, mixed, Rule(f"≤{SUCCESS_FROM - 1}", fail)


def tagline(worker: Worker, archetype: Archetype | None) -> str:
    """Return what stands beside the archetype's name: its tagline, or that the character is dead."""
    if worker.dead:
        return DECEASED
    return archetype.tagline if archetype else ""


def ability(one: Ability | OwnAbility) -> Rule:
    """Give an ability as one paragraph, led by its name."""
    text = f"{one.text} {CONSEQUENCES} {one.consequences}" if one.consequences else one.text
    return Rule(f"{one.name}." if one.name else "", text)


def listed(abilities: Iterable[OwnAbility]) -> str:
    """Give abilities as one text, with a line for each."""
    return "\n".join(" ".join(ability(one)).strip() for one in abilities)


def choice(archetypes: Iterable[Archetype]) -> str:
    """Tell the player of a blank which archetypes there are to choose from."""
    return f"Copy one archetype from the rules booklet: {series((one.name for one in archetypes), 'or')}."


class Ledger(NamedTuple):
    """What an archetype keeps track of: lines by key and label, and perhaps a box."""

    lines: tuple[tuple[str, str], ...]
    first_death: bool


def ledger(worker: Worker, archetype: Archetype | None) -> Ledger:
    """List the archetype's own records, and any other that this character has come to hold."""
    if archetype is None:
        return Ledger((("corp", "Half-Dead’s corp"), ("ledger", "Expert’s or Fixer’s list")), True)
    lines = [("corp", "Your corp")] if archetype.has_corp or worker.corp else []
    if archetype.ledger or worker.ledger:
        lines.append(("ledger", archetype.ledger or "Noted"))
    return Ledger(tuple(lines), archetype.cheats_death or worker.first_death_used)


class InjurySlot(NamedTuple):
    key: str
    label: str
    severity: str
    clears: str

    @property
    def title(self) -> str:
        return f"Slot {self.label}"


LEVELS = {
    "1": InjurySlot("1", "1", "minor", "minutes of calm"),
    "2": InjurySlot("2", "2", "worse", "sleep in safety"),
    "3": InjurySlot("3", "3", "worst", "medical care"),
}


def slots(archetype: Archetype | None) -> tuple[InjurySlot, ...]:
    track = (LEVELS[key[0]]._replace(key=key, label=key.upper()) for key in rules.track(archetype))
    extra = "no penalty" if archetype else "Bruiser only"
    return tuple(slot._replace(severity=extra) if slot.key == "2b" else slot for slot in track)


def harm(archetype: Archetype | None) -> str:
    """Say how injuries work for this archetype."""
    except_2b = " except 2B" if "2b" in rules.track(archetype) else ""
    return (
        "Write a new injury in the lowest empty slot. If any injury would hamper an action, take −1 for each "
        f"filled slot{except_2b}. If hurt with every slot full, you die by the scene’s end. "
        "Professional medical care clears all."
    )


def penalty(injuries: dict[str, str]) -> str:
    return signed(rules.penalty(injuries)).replace("+", "") if injuries else ""


GEAR = Rule(
    "Gear.",
    "You own any cheap, ordinary things that suit you. Normally that means no weapon above a knife and "
    "no computer above a flip phone.",
)
ROLLING = (
    Rule("When to roll.", "Only when an action is dangerous. " + ROLL),
    Rule(
        "Reading the total.",
        f"{CLEAN_FROM} or more is a clean success. {SUCCESS_FROM} to {CLEAN_FROM - 1} succeeds, with "
        f"consequences. {SUCCESS_FROM - 1} or less fails, with consequences.",
    ),
    Rule(
        "Which attribute.",
        "BODY is strength and agility. MIND is for cyberspace and for resisting the occult. CREDIT is for "
        "dealing with corporations (corps), suits and merchants: it is an attribute, never money to spend.",
    ),
    GEAR,
)

GETTING_HURT = Rule(
    "Getting hurt.",
    "An injury can be a roll’s consequence, and the ST names it. It goes in the lowest empty slot: minor "
    "in 1 (Winded, Shaken), worse in 2 (Heavily Bruised, Frightened), worst in 3 (Broken Left Arm, Cursed).",
)
HEALING = Rule(
    "Healing.",
    "A few minutes’ calm clears slot 1. Sleep in safety clears slot 2. Professional medical care clears "
    "them all. Our rulings: sleep clears a Bruiser’s 2A and 2B, and injuries never move down.",
)
INJURIES = (
    GETTING_HURT,
    Rule(
        "The penalty.",
        "An action that any of your injuries would hamper takes −1 for each filled slot. A Bruiser’s slot 2B "
        "does not count.",
    ),
    HEALING,
    Rule("Death.", "If you are hurt while every slot is full, you die by the end of the scene."),
)

FOES = (
    Rule("Slots.", "A non-player character has from 0 to 3 injury slots. More is tougher."),
    Rule(
        "Hurting them.",
        "Their track fills as a player’s does. Each filled slot is +1 on a player’s roll that exploits "
        "an injury.",
    ),
    Rule(
        "Taking them out.",
        "With no empty slot left, one successful roll takes them out if the attacker wishes, dead or "
        "subdued. If there is no risk, there is no roll.",
    ),
)
# How we run a fight. The pages that print these say that they are house material.
RUNNING_FOES = (
    Rule(
        f"{Label.FOES}.",
        "Bring one in when the crew stalls or is noisy. Nuisances, which have no slots, come one to a "
        "player. Against only two players, a foe starts with a slot filled. Drop hints of its weakness, "
        "which works with no roll.",
    ),
    Rule(
        "Fights.",
        "Foes never roll. Say what one does, then let each player act: BODY to strike or dodge, MIND against "
        "the occult, CREDIT against a suit. The usual consequence is the injury that it inflicts. Only an "
        "attack fills its slots; an Expert’s opening fills one for free.",
    ),
)


def foe_rule(slots: int) -> str:
    """Say how a foe with this many injury slots is beaten."""
    if not slots:
        return "No injury slots: one successful roll takes one out, dead or subdued."
    return (
        "Each filled slot is +1 on a roll that exploits an injury. "
        "With no slot empty, one success takes it out, dead or subdued."
    )


STEPS = (
    Rule("1.", "Roll or choose a number on the attribute table, and take its three scores."),
    Rule("2.", "Take one archetype, with all that it grants."),
    Rule("3.", "List cheap, ordinary gear: normally nothing above a knife or a flip phone."),
)
COLOUR = Rule(
    "Then, if you like (house):",
    "roll a name, a day job, a look and a want on this booklet’s tables, with three pieces of gear and one "
    "for your archetype. A Half-Dead rolls a corp. Roll two ties, and put each question to the table.",
)


def steps(archetype: Archetype | None) -> tuple[Rule, ...]:
    """List the steps that fill in a blank. One that has an archetype skips choosing it."""
    return (STEPS[0], STEPS[2]._replace(label="2.")) if archetype else STEPS
