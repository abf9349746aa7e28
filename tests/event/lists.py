"""Events made from short lists, and kept in memory as their folders' files."""

from sheetpress.event.plan.new_event import Settings, plan
from sheetpress.event.plan.updating import update
from sheetpress.event.storage.saving import open_event, saved_files


def planned(text, **settings):
    return plan(text and text.encode(), Settings(**{"seed": "test", **settings}))[0]


def crowd(count, game, start=0):
    return "".join(f"Player {number},{game}\n" for number in range(start, start + count))


def seats(event):
    """Each seat's player and character, by its table and number."""
    return {
        (place.table.table, place.number): (place.character.player, place.character.name)
        for place in event.places()
        if not place.spare
    }


def sizes(event):
    return [(table.game, len(table.players)) for table in event.tables]


class Saved(dict):
    """A folder's files by name."""

    @classmethod
    def of(cls, text, **settings):
        return cls(saved_files(planned(text, **settings)))

    def open(self):
        return open_event(self.__getitem__, [name.removeprefix("characters/") for name in self])

    def apply(self, text):
        """What changed."""
        event = self.open()
        changes, _ = update(event, text.encode())
        self.update(saved_files(event))
        return changes

    def edit(self, old, new, name="event.toml"):
        assert old.encode() in self[name]
        self[name] = self[name].replace(old.encode(), new.encode(), 1)
