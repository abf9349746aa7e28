"""Who belongs together: groups, orders, hosts with their guests, and friends who name each other."""

import re
from collections import defaultdict
from collections.abc import Sequence

from sheetpress.event.languages import words_in
from sheetpress.event.signups.cells.names import host_key, is_guest, name_key, split_names
from sheetpress.event.signups.cells.words import cell_phrases, is_open, kinds, yes_or_no
from sheetpress.event.signups.people.claims import Claim

MOST_FRIENDS = 20


def form_groups(claims: Sequence[Claim]) -> None:
    """Give each claim its group. Named groups, orders and parties that have someone in common are one."""
    people = {name_key(one.name): one.person for one in claims}
    for claim in claims:
        claim.host = claim.host or people.get(host_key(claim.name))
    hosts, joined = {claim.host for claim in claims}, dict[str, str]()

    def root(label: str) -> str:
        while label in joined:
            label = joined[label]
        return label

    for claim in claims:
        cells, labels = claim.booking.cells, []
        named = cells.get("group", "")
        if not (is_open(named) or (kinds(named) & {"alone", "no"} and len(named) > 1)):
            labels.append(f"group {' '.join(name_key(named))}")
        if "order" in cells:
            labels.append(f"order {cells['order']}")
        if claim.host or claim.person in hosts:
            labels.append(f"party {claim.host or claim.person}")
        claim.group, *others = map(root, labels or [""])
        joined |= {other: claim.group for other in others if other != claim.group}
    for claim in claims:
        claim.group = root(claim.group)


class FriendFinder:
    """Finds the people that a cell such as "Ada, and Bo S. please" means."""

    def __init__(self, claims: Sequence[Claim]) -> None:
        self._names = {name_key(claim.name): claim.name for claim in claims}
        self._by_word = defaultdict[str, set[tuple[str, ...]]](set)
        for key, name in self._names.items():
            for word in () if is_guest(name) else key:
                self._by_word[word].add(key)

    def named_by(self, claim: Claim) -> tuple[str, ...]:
        """Return each name as the list spells it, or as typed if it is not plainly one person in the list."""
        cell = claim.booking.cells.get("sit-with", "") if claim.answered else ""
        if name_key(cell) in self._names:
            return (self._names[name_key(cell)],)
        # "Not with Bo" is a wish that we do not take, and must not turn round.
        if not cell or any("not" in kinds(word) for word in words_in(cell)):
            return ()
        typed = split_names(re.sub(r"/|\sor\s", ",", cell), several=True)[:MOST_FRIENDS]
        return tuple(dict.fromkeys(filter(None, (self._one(text, name_key(claim.name)) for text in typed))))

    def _one(self, text: str, own: tuple[str, ...]) -> str:
        words = name_key(text)
        if words in self._names:
            return self._names[words]
        known = {word for word in words if word in self._by_word}
        if not known:
            nobody = (
                is_open(text) or yes_or_no(text) is not None or not cell_phrases().telling(words_in(text))
            )
            return "" if nobody else text
        # A later word with a capital is a surname or an initial, which has to fit too.
        later = {part for word in text.split()[1:] if word[0].isupper() for part in name_key(word)} - known
        fits = [
            key
            for key in set.intersection(*(self._by_word[word] for word in known)) - {own}
            if all(any(part.startswith(word) for part in key) for word in later)
        ]
        return self._names[fits[0]] if len(fits) == 1 else text
