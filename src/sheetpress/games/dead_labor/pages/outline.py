"""A Dead Labor character and its rules as sections, for large print, text, backs and zines."""

from itertools import zip_longest

from sheetpress.core.outline import Block, Box, Grid, Items, Rule, Score, Section, Track, asked
from sheetpress.core.tables import Tables, span
from sheetpress.core.words import percent, signed
from sheetpress.games.dead_labor import rules, wording
from sheetpress.games.dead_labor import tables as t
from sheetpress.games.dead_labor.model import ATTRIBUTES, Archetype, Worker
from sheetpress.games.dead_labor.wording import Label

EXAMPLE_INJURIES = 6  # for each slot
IN_PLAY = Section(Label.ROLLING, wording.ROLLING), Section(Label.INJURIES, wording.INJURIES)


def sheet(worker: Worker, archetype: Archetype | None) -> tuple[Section, ...]:
    role = ". ".join(filter(None, (archetype.name if archetype else "", wording.tagline(worker, archetype))))
    facts = (Rule(f"{label}:", getattr(worker, key)) for key, label in wording.FACTS.items())
    scores = worker.attributes.scores().items()
    return (
        Section(Label.WHO, (Rule(f"{Label.ARCHETYPE}:", role), *facts)),
        Section(
            Label.ATTRIBUTES, tuple(Score(key.upper(), signed(n), wording.USES[key]) for key, n in scores)
        ),
        Section(Label.DANGER, roll(archetype)),
        Section(Label.ABILITIES, (*abilities(worker, archetype), *records(worker, archetype))),
        Section(Label.INJURIES, injuries(worker, archetype)),
        Section(Label.GEAR, (Rule("", wording.GEAR.text), Items(worker.gear, spare=2 if worker.gear else 5))),
        Section(Label.TIES, asked(worker.ties)),
    )


def roll(archetype: Archetype | None) -> tuple[Rule, ...]:
    return Rule("", wording.ROLL), *(Rule(f"{total}:", text) for total, text in wording.ladder(archetype))


def abilities(worker: Worker, archetype: Archetype | None) -> tuple[Block, ...]:
    granted = map(wording.ability, archetype.abilities) if archetype else [Items((), spare=6)]
    return *granted, *map(wording.ability, worker.abilities)


def records(worker: Worker, archetype: Archetype | None) -> tuple[Block, ...]:
    """List what this archetype keeps track of."""
    ledger = wording.ledger(worker, archetype)
    blocks: list[Block] = [Rule(f"{label}:", getattr(worker, key)) for key, label in ledger.lines]
    if ledger.first_death:
        blocks.append(Track("", (Box(wording.FIRST_DEATH, worker.first_death_used),)))
    return tuple(blocks)


def injuries(worker: Worker, archetype: Archetype | None) -> tuple[Block, ...]:
    slots = (
        Rule(
            f"{slot.title} ({slot.severity}; cleared by {slot.clears}):",
            worker.injuries.get(slot.key, ""),
        )
        for slot in wording.slots(archetype)
    )
    return (
        Rule("", wording.harm(archetype)),
        *slots,
        Rule(f"{Label.PENALTY}:", wording.penalty(worker.injuries)),
    )


def back(worker: Worker, archetype: Archetype | None) -> tuple[Section, ...]:
    own = Section(Label.ODDS, (own_odds(worker, archetype),))
    return *IN_PLAY, own, Section(Label.FOES, wording.FOES)


def own_odds(worker: Worker, archetype: Archetype | None) -> Grid:
    rolls = [(key.upper(), score, False) for key, score in worker.attributes.scores().items()]
    if archetype and archetype.hits_hard:
        rolls.append(("BODY to harm", worker.attributes.body, True))
    rows = tuple(
        (f"{label} {signed(score)}".strip(), *(("",) * 3 if score is None else chances(score, hard)))
        for label, score, hard in rolls
    )
    return Grid(("Roll", *(result.value for result in rules.Outcome)), rows, own=True)


def chances(modifier: int, hitting_hard: bool = False) -> tuple[str, ...]:
    """Give the chance of each outcome of a roll, worst first."""
    return tuple(map(percent, rules.odds(modifier, hitting_hard=hitting_hard).values()))


def creation(archetype: Archetype | None, tables: Tables) -> tuple[Section, ...]:
    """Give all that it takes to fill in a blank by hand."""
    steps = Section(Label.MAKING, (*wording.steps(archetype), attribute_rows(tables)))
    grants = Section(
        t.ARCHETYPES.title, tuple(Rule(f"{row.name}.", _grants(row)) for row in tables[t.ARCHETYPES].rows)
    )
    return (steps, *IN_PLAY) if archetype else (steps, grants, *IN_PLAY)


def _grants(archetype: Archetype) -> str:
    return " ".join(
        f"({n}) {rule.text}" for n, rule in enumerate(map(wording.ability, archetype.abilities), 1)
    )


def attribute_rows(tables: Tables) -> Grid:
    """Lay out the attribute table, with a column for each row of it."""
    table = tables[t.ROWS]
    return Grid(
        (table.die, *(span(rolls) for rolls, _ in table.numbered)),
        tuple((key.upper(), *(signed(getattr(row, key)) for row in table.rows)) for key in ATTRIBUTES),
    )


def reminders(worker: Worker, archetype: Archetype | None) -> tuple[Rule, ...]:
    """List what the game master should remember: the want, any injuries, and each ability in full."""
    injuries = "; ".join(f"{slot.upper()} {text}" for slot, text in worker.injuries.items())
    noted = (
        Rule(f"{wording.FACTS['wants']}:", worker.wants),
        Rule(f"{Label.CORP}:", worker.corp),
        Rule(f"{Label.INJURIES}:", injuries),
        *(Rule("•", " ".join(wording.ability(one))) for one in (archetype.abilities if archetype else ())),
        Rule("Also:", wording.listed(worker.abilities)),
    )
    return tuple(rule for rule in noted if rule.text)


def gm_rules(tables: Tables) -> tuple[Section, ...]:
    """Give the rules for running the game, with injuries to hand out."""
    columns = (
        [injury for injury in tables[t.INJURIES].rows if str(injury.slot) == key][:EXAMPLE_INJURIES]
        for key in wording.LEVELS
    )
    examples = Grid(
        tuple(f"{slot.title}: {slot.severity}" for slot in wording.LEVELS.values()),
        tuple(zip_longest(*([injury.name for injury in column] for column in columns), fillvalue="")),
        lists=True,
    )
    return (
        Section(Label.ROLLING, wording.ROLLING[:3]),
        Section(Label.INJURIES, wording.INJURIES),
        Section("Example injuries (house)", (examples,)),
        Section(Label.FOES, wording.FOES),
        Section("Running a fight (house)", wording.RUNNING_FOES),
    )
