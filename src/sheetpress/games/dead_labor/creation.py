"""Makes a Dead Labor character, and checks whether one could have been made by the rules."""

from collections.abc import Iterator, Sequence

from sheetpress.core.dice import Dice
from sheetpress.core.errors import SheetpressError
from sheetpress.core.party import Party
from sheetpress.core.picks import Pick, Picks
from sheetpress.core.tables import Spec, Tables
from sheetpress.core.words import fold
from sheetpress.games.dead_labor import tables as t
from sheetpress.games.dead_labor.model import Archetype, Attributes, Worker
from sheetpress.games.dead_labor.wording import Label


def roll(dice: Dice, tables: Tables, picks: Picks, party: Party) -> Worker:
    def draw(table: Spec[str], count: int = 1) -> list[str]:
        return dice[table.name].sample(party.fresh(tables[table].faces, least=2 * count - 1), count)

    archetype = dice["archetype"].choice(party.least_dealt(allowed(tables, picks), lambda row: row.id))
    row = attribute_row(dice["row"], tables[t.ROWS].faces, archetype, picks.one("row"))
    own = dice["kit"].sample(party.fresh(kit(tables, archetype)), 1)

    def name(dice: Dice) -> str:
        return f"{dice.choice(tables[t.GIVEN_NAMES].faces)} {dice.choice(tables[t.SURNAMES].faces)}"

    return Worker(
        name=party.name(dice["name"], name),
        archetype=archetype.id,
        playbook=homebrew(archetype),
        attributes=Attributes(body=row.body, mind=row.mind, credit=row.credit),
        corp=(picks.one("corp") or draw(t.CORPS)[0]) if archetype.has_corp else "",
        gear=(*archetype.gear, *own, *draw(t.GEAR, 3)),
        job=draw(t.JOBS)[0],
        look=draw(t.LOOKS)[0],
        wants=draw(t.WANTS)[0],
        ties=tuple(draw(t.TIES, 2)),
    )


def attribute_row(
    dice: Dice, rows: Sequence[t.AttributeRow], archetype: Archetype, pick: str | None
) -> t.AttributeRow:
    """Return the picked row, a rolled one, or by default one of the best in the archetype's key attribute."""
    if pick == "roll":
        return dice.choice(rows)
    if pick:
        return rows[int(pick) - 1]
    best = max(getattr(row, archetype.key) for row in rows)
    return dice.choice([row for row in rows if getattr(row, archetype.key) == best])


def kit(tables: Tables, archetype: Archetype) -> list[str]:
    return [item.text for item in tables[t.KIT].faces if fold(item.archetype) == fold(archetype.id)]


def allowed(tables: Tables, picks: Picks) -> list[Archetype]:
    """List the archetypes that the picks leave open."""
    named = [row for row in tables[t.ARCHETYPES].rows if picks.one("archetype") in (None, row.id)]
    if found := [row for row in named if row.has_corp or "corp" not in picks]:
        return found
    who = f"A {named[0].name} has no" if "archetype" in picks else "None of these archetypes has a"
    raise SheetpressError(f"{who} corp. Drop the corp pick, or choose an archetype that is tied to one.")


def homebrew(archetype: Archetype) -> Archetype | None:
    """Return the archetype if it is not built in: a character carries it, to print without its pack."""
    return None if archetype in t.BUILT_IN[t.ARCHETYPES].rows else archetype


def declare_picks(tables: Tables) -> tuple[Pick, ...]:
    archetypes = {row.id: row.name for row in tables[t.ARCHETYPES].rows}
    faces = range(1, len(tables[t.ROWS].faces) + 1)
    rows = {"roll": "Roll the die", **{str(face): f"Row {face}" for face in faces}}
    corps = {corp: corp.partition(",")[0] for corp in tables[t.CORPS].rows}
    return (
        Pick("archetype", Label.ARCHETYPE, "By default, all are dealt before any repeats.", archetypes),
        Pick("row", "Attribute row", "By default, a row that suits the archetype.", rows),
        Pick("corp", Label.CORP, "One of ours, or any name. Makes a Half-Dead.", corps, open=True),
    )


def starting_problems(worker: Worker, archetype: Archetype | None, tables: Tables) -> Iterator[str]:
    if worker.attributes.scores() not in [row.model_dump() for row in tables[t.ROWS].rows]:
        yield "BODY, MIND and CREDIT must all come from one row of the attribute table."
    if worker.injuries:
        yield "A new character has no injuries."
    if worker.first_death_used or worker.dead:
        yield "A new character has not died yet."
    if archetype is None:
        yield "Every character has an archetype."
    elif archetype.has_corp and not worker.corp:
        yield f"A {archetype.name} starts tied to a corp."
    elif worker.corp and not archetype.has_corp:
        yield f"A {archetype.name} does not start tied to a corp."
