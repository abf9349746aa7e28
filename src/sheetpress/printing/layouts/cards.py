"""The cut-out cards for what a party holds."""

from collections.abc import Sequence

from sheetpress.core.errors import SheetpressError
from sheetpress.core.words import quote
from sheetpress.printing.document import Entry, Subject, by_game
from sheetpress.printing.layouts import Layout, Options, PrintStandard

TITLE = "Cards to cut out"


def entries(subjects: Sequence[Subject], options: Options) -> list[Entry]:
    """Give each game's cards pages of their own."""
    sheets = [entry for party in by_game(subjects) for entry in _sheets(party, options.paper)]
    if not sheets:
        raise SheetpressError(_nothing_to_cut(subjects))
    return sheets


def _sheets(party: Sequence[Subject], paper: str) -> list[Entry]:
    from sheetpress.printing.card_sheets import card_sheets

    game = party[0].game
    decks = [deck for one in party for deck in game.held_cards(one.character) if deck.cards]
    packs = dict.fromkeys(pack for one in party for pack in one.character.packs)
    footer = game.house_footer(tuple(packs))
    fills = {"owner": TITLE, "title": TITLE, "stamp": party[0].stamp or game.title, "footer": footer}
    bookmark = (*party[0].under, f"{game.title} cards")
    sheets = card_sheets(decks, paper, game.folder, fills)
    return [Entry([sheet], [] if number else [bookmark]) for number, sheet in enumerate(sheets)]


def _nothing_to_cut(subjects: Sequence[Subject]) -> str:
    who = "None of these characters holds a card"
    if len(subjects) == 1:
        who = f"{quote(subjects[0].character.title)} holds no cards"
    games = (party[0].game for party in by_game(subjects))
    decks = [game.slug for game in games if any(one.name == "cards" for one in game.printables)]
    advice = f" For cards to hand out in play, run: sheetpress cards {decks[0]}" if decks else ""
    return f"{who}, so there is nothing to cut out.{advice}"


LAYOUT = Layout(
    "cards",
    TITLE,
    70,
    entries,
    characters_per_page=None,
    whole_party=True,
    standard=PrintStandard(margin=6, smallest_type=7, most_ink=0.14, edge_marks=True),
)
