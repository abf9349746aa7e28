"""Droids' rules in our words, for every page that prints them. † marks a rule of ours."""

from sheetpress.core import labels
from sheetpress.core.outline import Rule
from sheetpress.core.words import series
from sheetpress.games.droids import rules
from sheetpress.games.droids import tables as t
from sheetpress.games.droids.creation import HP_DIE, LOW, SCRAP
from sheetpress.games.droids.model import (
    ATTRIBUTES,
    BOSSES,
    DICE,
    LADDER,
    MOST_BONUS,
    Droid,
    Part,
    Weapon,
    die_name,
)

CREDIT = (
    "“Droids” is our label for a game that we know from one page, headed Character Creation v2. Its title, "
    "author and licence are not known to us, and we would be glad to name its author. The mechanics and game "
    "terms are theirs; the wording is ours. Our readings of Saves and damage follow Mausritter, Into the Odd "
    "and Cairn."
)

HEADINGS = {
    "weapon": "Weapon",
    "parts": t.PARTS.title,
    "condition": t.CONDITIONS.title,
    "play": "In play",
    "scores": "Scores",
    "fight": "In a fight",
    "workshop": "Salvage and repair",
    "making": "Making a droid",
    "gear": "Cargo",
    "spares": "Spares",
    "ties": t.TIES.title,
    "notes": labels.NOTES,
    "foes": t.FOES.title,
    "fair": "Fair fights",
}
FACTS = {"purpose": t.PURPOSES.title, "glitch": "Glitch", "directive": "Directive"}
USES = {
    "body": "structure, joints",
    "mind": "calculation, senses, focus",
    "spark": "self, will, personality",
    "hp": "Hazard Protection",
}
NAMES = {key: key.title() for key in (*USES, "armor", "firewall", "scrap")} | {"hp": "HP"}
DEFENCE_NOTES = {"armor": "stops Body damage†", "firewall": "stops Mind, Spark damage†"}
SECOND_WEAPON = "Second weapon:"
ATTRIBUTE_DICE = "2d6"
RAISED_BY = {score: type.title() for type, score in rules.RAISES.items()}
NO_BONUS = "no bonus†"
TRACK = tuple(map(str, LADDER))
UPGRADES = range(2, MOST_BONUS + 1)

DAGGER = "† Our house rule, where the author’s page is silent."

SAVE = Rule("Save.†", f"In danger, roll a d{rules.SAVE_DIE}. Your current attribute or less passes.")
WHICH = Rule("Which attribute?", " ".join(f"{NAMES[key]}: {USES[key]}." for key in ATTRIBUTES))
HP = Rule("HP.†", f"{USES['hp']}: the damage that you can take before an attribute suffers.")
ATTACK = Rule("Attack.†", "You always hit: roll your weapon’s die for damage.")
DAMAGE = Rule(
    "Damage.†",
    "Subtract Armor, then lose HP, then Body. If you lost Body, pass a Body Save or go down. "
    "At 0 Body, you are finished.",
)
INNER_DAMAGE = Rule(
    "Mind or Spark damage.†", "Subtract Firewall, then lose HP, then that attribute. At 0, you shut down."
)
REST = Rule("Rest.†", "Ten safe minutes restore your HP, but no attribute.")
IN_PLAY = (SAVE, ATTACK, DAMAGE, INNER_DAMAGE, REST)

TURNS = Rule(
    "Turns.†", "Pass a Mind Save to act before the foes, or else act after. A turn is a move and an action."
)
DOWN = Rule(
    "Down or shut down.†",
    "You cannot act until an ally spends a turn restarting you. A Mind or Spark of 0 comes back as 1. Left "
    "for an hour, you are finished.",
)
FIGHT = (TURNS, DOWN)

SALVAGE = Rule("Salvage.†", "A finished machine gives 1 Scrap, or one of its Parts a step more worn.")
WORKSHOP = (
    SALVAGE,
    Rule("Fit†", "a Part during a rest. The old one keeps its Condition, as a spare."),
    Rule("Repair†", f"a Part one step, down to D{DICE[0]}, for {rules.REPAIR_COST} Scrap and a rest."),
    Rule(
        "Upgrade†",
        f"a Part in a workshop: {series((f'+{step}' for step in UPGRADES), 'or')} costs "
        f"{series((str(rules.upgrade_cost(step)) for step in UPGRADES), 'or')} Scrap.",
    ),
    Rule(
        "Recover†",
        f"d{rules.MAINTENANCE_DIE} of one attribute for {rules.MAINTENANCE_COST} Scrap and a night, or "
        "everything with a week in a workshop.",
    ),
)

USE_A_PART = Rule(
    "Use a Part",
    "where it applies: roll its Condition Die (the first not crossed off) to retry a Save with it, take that "
    "much less damage, or deal that much more.",
)
WEAR = Rule("Then cross it off.", f"After the D{DICE[-1]}, the Part is Scrap, with no bonus.†")
FEAT = Rule("Feats", "need no roll, and cause no wear.†")
UPGRADE = Rule("Upgrades:", "each + box adds 1 to the bonus.")
PARTS = (USE_A_PART, WEAR, FEAT, UPGRADE)

CONDITION = Rule(
    "Condition.",
    f"A Part is as good as new at D{DICE[0]} and about to fail at D{DICE[-1]}. Each roll of its die "
    "worsens it one step. A big die is worse for Saves, and better for damage.",
)
SCRAPPED = Rule("Scrapped.†", "Add 1 Scrap and lose the Part’s bonus. No score stays above its maximum.")
MORE_ON_PARTS = (
    Rule(
        "Feats.",
        "A Part replaces a stock component and lets you do something extraordinary, with no roll and no "
        "wear.† You have one of each Type at most. An empty bay is stock, never a missing limb.†",
    ),
    CONDITION,
    Rule(
        "Bonuses.",
        ", ".join(f"{type.title()} raises {NAMES[score]}" for type, score in rules.RAISES.items())
        + f". A new Part gives +1, and each upgrade 1 more, up to +{MOST_BONUS}. Scores may pass 12.†",
    ),
    SCRAPPED,
)

TAG_RULES = {
    "A1": "A1: +1 Armor while wielded.†",
    "bulky": "Bulky: needs two hands.",
    "slow": "Slow: attack or move in a turn, not both.",
}
WEAPON_TAGS = Rule("Weapons.", " ".join(TAG_RULES.values()))
WEAPONS = Rule("Weapons.", f"{WEAPON_TAGS.text} One that damages Mind or Spark has a die one size smaller.")

FOE_SCORES = rules.SCORES
FOE_LABELS = {key: key.title() for key in ("danger", "attack", "wants", "fights", "salvage")}
SALVAGE_CHOICE = "1 Scrap, or one of these, a step more worn than shown†"
PARTY_SIZES = range(2, 7)  # those that the pages give fair fights for
FAIR_FIGHT = Rule(
    "How many? (house)",
    "New droids win a fair fight, as below, about four times in five. Half as many foes are easy.",
)
BEATEN = Rule(
    "Beaten.†",
    "A foe that goes down is out, and finished if the droids wish. One that gets what it wants stands down.",
)
BOSS = Rule("A boss†", "needs no Save to stay up, and fights to 0 Body.")
BOSS_DANGERS = Rule(BOSS.label, f"({series(BOSSES, 'or')} danger) {BOSS.text}")
FEATS_ON_FOES = Rule("A feat†", "can cost a foe its turn, once a fight, but cannot beat it.")
HAZARDS = Rule("Plain damage†", "is to Body, and Armor reduces it.")
FOES = (
    Rule(
        "A foe is one line:†",
        "HP, Body, Mind, Spark, Armor, Firewall and a weapon. It follows the same rules as a droid, but "
        "never rolls a Condition Die.",
    ),
    Rule(
        "For example (house):",
        "Yard Sentry. HP 3, Body 9, Mind 6, Spark 4, Armor 1, Firewall 0, shock pole D6.",
    ),
)

SCENARIO = {
    "offer": "Read out",
    "truth": "The truth",
    "look": "They see",
    "obstacle": "In the way",
    "scene": "They find",
    "company": "They meet",
    "find": "If they search",
    "onward": "Onward",
    "shortcut": "Short cut from 1",
    "clock": "The clock",
    "troubles": "Other failed Saves: d6",
    "endings": "How it ends",
    "pay": "Pay",
    "hooks": "Directives",
    "running": "Running a fight",
}
PACE = "Allow 20 minutes to start, 45 for each place, and 25 to end. Give clues freely."
CLOCK = (1, 2, 4, 6)  # the boxes at which something happens
CLOCK_RULE = (
    "Mark a box as they leave a place, rest or dawdle, and every ten real minutes in place 3. "
    "Each event comes at its row’s last box. At 6, cut to place 3."
)
TOO_LATE = (
    "If the clock’s last warning comes true, the job is lost. There is no pay, but they keep what they found."
)
RUNNING = (BEATEN, FEATS_ON_FOES, HAZARDS)
HOOKS_RULE = "Bring each in once. A droid that follows its directive at a cost earns 1 Scrap."

STEPS = (
    Rule("1.", f"Roll 2d6 each for Body, Mind and Spark, and a d{HP_DIE} for HP."),
    Rule(
        "2.",
        "Roll three Parts of different Types, each with a Condition, and keep two. With two attributes at "
        f"{LOW} or less, keep all three. If all are, the most worn† also becomes a D{DICE[0]}.",
    ),
    Rule("3.", f"Add each Part’s +1. Take {SCRAP} Scrap, a flashlight and one weapon."),
)
ROLLING_PARTS = (
    "Each Part is one roll on the Parts table and one for its Condition. Our rulings: roll again for a Type "
    "that you already have, choose which two to keep, and read attributes before bonuses."
)
COLOUR = Rule(
    "Then, if you like (house):",
    "roll a nickname and a series, and add a serial number. Roll what you were built to do, a glitch, a "
    "directive, a keepsake and a tie.",
)


def sources(droid: Droid, score: str) -> str:
    """Say where a total comes from: "rolled 4, Leg +1", or on a blank "2d6 + Leg bonus"."""
    rolled = droid.attributes.scores().get(score)
    if rolled is None and score in ATTRIBUTES:
        return f"{ATTRIBUTE_DICE} + {RAISED_BY[score]} bonus"
    bonuses = [f"{source.title()} +{amount}" for source, amount in rules.bonuses(droid, score).items()]
    return ", ".join(bonuses if rolled is None else [f"rolled {rolled}", *bonuses])


def effect(type: str, part: Part | None) -> str:
    """Say what a bay does for its score: "+1 Firewall"."""
    score = NAMES[rules.RAISES[type]]
    if part is None:
        return f"raises {score}"
    return f"+{rules.bonus(part)} {score}" if rules.bonus(part) else f"scrapped: {NO_BONUS}"


def part_name(part: Part) -> str:
    """Name a Part as the rules do: "Arm: Structural Brace+ (D8)"."""
    return f"{str(part.type).title()}: {marked(part)}"


def found(part: Part) -> str:
    """Name a Part within a sentence, with all that it takes to fit it: "Foghorn (Head, D8)"."""
    return f"{part.name} ({str(part.type).title()}, {die_name(part.die)})"


def marked(part: Part) -> str:
    """Name a Part with its upgrades and its die, but not its Type."""
    return part.name + "+" * (part.bonus - 1) + (f" ({die_name(part.die)})" if part.die else "")


def traits(weapon: Weapon) -> str:
    """List a weapon's range, its tags and what it damages."""
    return ", ".join(filter(None, (weapon.range, *weapon.tags, f"damages {NAMES[weapon.damages]}")))


def tag_rules(weapon: Weapon) -> str:
    return " ".join(TAG_RULES[tag] for tag in weapon.tags)
