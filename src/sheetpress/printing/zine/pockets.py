"""Character zines: eight pages on one side of a sheet."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from sheetpress.core.zine.blocks import Divider, Text
from sheetpress.core.zine.chapters import NOTES
from sheetpress.core.zine.look import LABEL, SMALL, Font, Look
from sheetpress.printing.characters import attached, title
from sheetpress.printing.document import Progress, Subject
from sheetpress.printing.layouts import Options
from sheetpress.printing.pdf.finishing import finish
from sheetpress.printing.zine.folding import HOW_TO_FOLD, POCKET_PAGES, landscape, pocket_sheet
from sheetpress.printing.zine.inserts import hold, inserts
from sheetpress.printing.zine.marks import Mark
from sheetpress.printing.zine.pages import Format
from sheetpress.printing.zine.painter import Painter
from sheetpress.printing.zine.setting import Setter
from sheetpress.printing.zine.strips import Strip


def character_zines(
    files: Sequence[Sequence[Subject]], options: Options, progress: Progress | None = None
) -> list[bytes]:
    """A PDF for each list of subjects. Use it under `weasy.LOCK`."""
    return [_file(subjects, options, progress) for subjects in files]


def _file(subjects: Sequence[Subject], options: Options, progress: Progress | None) -> bytes:
    size = _format(options.paper, Look()).size
    painter = Painter(size if options.reading_order else landscape(options.paper))
    starts = []
    for subject in subjects:
        starts.append(painter.sides)
        pages = _pages(subject, _format(options.paper, subject.game.look))
        if options.reading_order:
            painter.one_a_side(pages)
        else:
            for start in range(0, len(pages), POCKET_PAGES):
                pocket_sheet(painter, pages[start : start + POCKET_PAGES], size)
        if progress:
            progress(1)
    pdf = painter.close()
    sides = [page.obj for page in pdf.pages]
    bookmarks = [(one.bookmark, sides[start]) for one, start in zip(subjects, starts, strict=True)]
    return finish(pdf, title(subjects), attached=attached(subjects, options), bookmarks=bookmarks)


@cache
def _format(paper: str, look: Look) -> Format:
    width, height = landscape(paper)
    roomy = [Setter(look, Font(size)) for size in (8.5, 8, 7.5)]
    tight = [Setter(look, Font(size, leading=1.18), tight=True) for size in (7.5, 7)]
    # Every page's head is at a fold and its foot at the paper's edge.
    return Format((width / 4, height / 2), 6.4, 6, 6.2, 4.2, (*roomy, *tight))


def _pages(subject: Subject, format: Format) -> list[Mark]:
    game, character = subject.game, subject.character
    cover, *inside, back = game.zine(character, subject.stamp or game.kicker)
    footer = Text(game.footer(character.packs), SMALL, gap=0.8), Text(character.origin, LABEL, gap=0.3)
    back = replace(back, blocks=(*back.blocks, *HOW_TO_FOLD, Divider(), *footer))
    inside += [NOTES] * (POCKET_PAGES - 2 - sum(chapter.pages for chapter in inside))
    pages: list[Mark] = []
    over: list[Strip] = []
    for chapter in (cover, *inside, back):
        held, left = hold(chapter, format, 0 if chapter is cover or chapter is back else len(pages) + 1)
        pages += held
        over += left
    for strips in inserts(subject, format, over):
        pages.append(format.page(strips, len(pages) + 1))
    return pages
