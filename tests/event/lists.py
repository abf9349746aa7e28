"""Events made from short lists, and kept in memory as their folders' files."""

from sheetpress.event import commands
from sheetpress.event.selection import Selection
from sheetpress.event.settings import Settings
from sheetpress.event.storage.folder import MemoryFolder


def planned(text, **settings):
    settings = Settings(**{"seed": "test", **settings})
    return commands.new(MemoryFolder(), text and text.encode(), settings, commands.Run(dry_run=True)).event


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
    return [(table.game, len(table.players)) for table in event.open_tables]


def players(event, slot=""):
    """The players at each table of a time slot."""
    return [[seat.player for seat in table.players] for table in event.open_tables if table.slot == slot]


def notes(event):
    return "\n".join(map(str, event.notes))


class Saved(MemoryFolder):
    """An event that is changed by the commands. Unless `printing`, it has no PDFs."""

    printing = False

    @classmethod
    def of(cls, text, *, printing=False, **settings):
        saved = cls()
        saved.printing = printing
        settings = Settings(**{"seed": "test", **settings})
        saved.report = commands.new(saved, text and text.encode(), settings, saved.run())
        return saved

    def run(self, **options):
        return commands.Run(printing=self.printing, **options)

    def open(self):
        return commands.show(self).event

    def apply(self, text, *, add=False, force=False, **settings):
        """Update by a list, and return what changed."""
        settings = Settings(**settings)
        self.report = commands.update(self, text.encode(), settings, self.run(force=force), add=add)
        return self.report.changes

    def reprint(self, *, force=False, only=None, **settings):
        self.report = commands.reprint(self, Settings(**settings), self.run(force=force), only)
        return self.report

    def move_player(self, name, at=None, **to):
        self.report = commands.move(self, Selection(player=name, slot=at), Selection(**to), self.run())
        return self.report.changes

    def edit(self, old, new, name="event.toml"):
        assert old.encode() in self.files[name]
        self.files[name] = self.files[name].replace(old.encode(), new.encode(), 1)

    def place(self, player):
        (place,) = (place for place in self.open().places() if place.player == player)
        return place

    def annotate(self, player, notes, pronouns=""):
        """Edit a player's character file, and return its name."""
        file = self.place(player).file
        self.edit('\nnotes = ""', f'\nnotes = "{notes}"', f"characters/{file}")
        self.edit('\npronouns = ""', f'\npronouns = "{pronouns}"', f"characters/{file}")
        return file
