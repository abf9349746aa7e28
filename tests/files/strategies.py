"""Any character that a file may hold: rolled, and then played or rewritten at will."""

from hypothesis import strategies as st

import sheetpress
from sheetpress.games.droids.model import ATTRIBUTES, DICE, LADDER, RANGES, TAGS, TYPES

# Letters that our fonts have, with all that means something to TOML, JSON, HTML or PDF.
PRINTABLE = st.sampled_from("aZ7 é Ж\"'\\#=[]{},.;<>&()/%“’−\n\t\xa0")
ANY_LETTER = PRINTABLE | st.characters(exclude_categories=("Cc", "Cs", "Cn"))


def _some(**keys):
    return st.fixed_dictionaries({}, optional=keys)


def _worker(text):
    return _some(
        archetype=st.sampled_from(["bruiser", ""]),
        attributes=_some(body=st.integers(-9, 9), mind=st.integers(-9, 9), credit=st.integers(-9, 9)),
        injuries=st.dictionaries(st.sampled_from(["1", "2", "3"]), text),
        first_death_used=st.booleans(),
        **dict.fromkeys(("job", "look", "wants", "corp", "ledger"), text),
    )


def _droid(text):
    count = st.none() | st.integers(0, 99)
    scores = dict.fromkeys(ATTRIBUTES, count)
    part = st.fixed_dictionaries(
        {"type": st.sampled_from(TYPES), "name": text, "feat": text, "bonus": st.integers(1, 4)},
        optional={"die": st.sampled_from(LADDER)},
    )
    weapon = _some(
        name=text,
        range=st.sampled_from(RANGES),
        die=st.sampled_from(DICE),
        damages=st.sampled_from(ATTRIBUTES),
        tags=st.lists(st.sampled_from(TAGS), unique=True),
    )
    return _some(
        hp=count,
        scrap=count,
        attributes=_some(**scores),
        current=_some(hp=count, **scores),
        parts=st.lists(part, max_size=5, unique_by=lambda part: part["type"]),
        weapon=st.none() | weapon,
        **dict.fromkeys(("purpose", "glitch", "directive"), text),
    )


@st.composite
def characters(draw, letters=ANY_LETTER):
    text = st.text(letters, max_size=12)
    name = draw(st.sampled_from(["dead-labor", "droids"]))
    (rolled,) = sheetpress.roll(name, seed=draw(st.integers(0, 9999)))
    shared = _some(
        gear=st.lists(text, max_size=9),
        ties=st.lists(text, max_size=3),
        **dict.fromkeys(("name", "player", "pronouns", "notes", "seed"), text),
    )
    own = _droid(text) if name == "droids" else _worker(text)
    return sheetpress.game(name).read(draw(st.sampled_from([rolled.data(), {}])) | draw(shared) | draw(own))
