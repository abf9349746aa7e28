"""Character zines: eight pages on one side of a sheet, and inserts for what they cannot hold."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

from sheetpress.core.chapters import NOTES
from sheetpress.core.zine import LABEL, SMALL, Block, Chapter, Heading, Lines, Look, Text, Type
from sheetpress.printing.characters import attached, title
from sheetpress.printing.finishing import finish
from sheetpress.printing.jobs import Progress
from sheetpress.printing.layouts import Subject
from sheetpress.printing.options import Options
from sheetpress.printing.zine.folding import HOW_TO_FOLD, POCKET_PAGES, landscape, pocket_sheet
from sheetpress.printing.zine.marks import Mark
from sheetpress.printing.zine.pages import Format
from sheetpress.printing.zine.painter import Painter
from sheetpress.printing.zine.setting import Setter
from sheetpress.printing.zine.strips import Strip, extent, spills, take

_CONTINUED = Text("Continued on the insert.", SMALL.styled("italic"), align="right")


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
    roomy = [Setter(look, Type(size)) for size in (8.5, 8, 7.5)]
    tight = [Setter(look, Type(size, leading=1.18), tight=True) for size in (7.5, 7)]
    # Every page's head is at a fold and its foot at the paper's edge.
    return Format((width / 4, height / 2), 6.4, 6, 6.2, 4.2, (*roomy, *tight))


def _pages(subject: Subject, format: Format) -> list[Mark]:
    game, character = subject.game, subject.character
    cover, *inside, back = game.zine(character, subject.stamp or game.kicker)
    small_print: tuple[Block, ...] = Text(game.footer(character.packs), SMALL), Text(character.origin, LABEL)
    back = replace(back, blocks=(*back.blocks, *HOW_TO_FOLD, *small_print))
    inside += [NOTES] * (POCKET_PAGES - 2 - sum(chapter.pages for chapter in inside))
    pages: list[Mark] = []
    over: list[Strip] = []
    for chapter in (cover, *inside, back):
        numbered = chapter is not cover and chapter is not back
        for strips in _held(chapter, format, numbered, over):
            pages.append(format.page(strips, len(pages) + 1 if numbered else 0))
    for strips in _inserts(subject, format, over):
        pages.append(format.page(strips, len(pages) + 1))
    return pages


def _held(chapter: Chapter, format: Format, numbered: bool, over: list[Strip]) -> list[Sequence[Strip]]:
    """Exactly the chapter's number of pages. What they cannot hold is added to `over`."""
    setter, width = format.setters[1], format.width
    pages = format.fit(chapter, numbered=numbered)
    if len(pages) > chapter.pages:
        rest = [strip for page in pages[chapter.pages - 1 :] for strip in page]
        notice = setter.set([_CONTINUED], width)
        count = take(rest, format.height(numbered=numbered) - extent(notice) - _CONTINUED.gap)
        pages[chapter.pages - 1 :] = [[*rest[:count], *notice]]
        rest = rest[count:]
    else:
        rest = []
    held = [strip for page in pages for strip in page]
    if rest and not rest[0].title:
        section = next((strip.title for strip in reversed(held) if strip.title), chapter.title)
        over += setter.set([Heading(f"{section}, cont.")], width)
    over += [strip for strip in rest if strip.height]
    if moved := spills([*held, *rest]):
        over += setter.set([Heading(f"{chapter.title}, cont."), *moved], width)
    return pages + [setter.set(NOTES.blocks, width)] * (chapter.pages - len(pages))


def _inserts(subject: Subject, format: Format, over: Sequence[Strip]) -> Iterator[Sequence[Strip]]:
    """More sheets of eight pages, each headed by whose it is. Pages to spare are ruled for notes."""
    setter, width, count = format.setters[1], format.width, 0
    while over or count % POCKET_PAGES:
        head: list[Block] = []
        if count % POCKET_PAGES == 0:
            head = [
                Text(subject.character.title, setter.look.display.at(14), room=30),
                Text(subject.stamp, LABEL),
                Text(f"Insert {count // POCKET_PAGES + 1}. Fold it like the zine and tuck it in.", SMALL),
            ]
        top = setter.set(head if over else NOTES.blocks, width)
        taken = take(over, format.height() - extent(top) - (over[0].gap if top else 0)) if over else 0
        last = setter.set([Lines()], width) if 0 < taken == len(over) else []
        yield [*top, *over[:taken], *last]
        over, count = over[taken:], count + 1
