"""Jobs to PDF bytes: pages are composed from pieces that were each laid out once."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from sheetpress.core.character import Character
from sheetpress.core.errors import Problem, SheetpressError
from sheetpress.core.panel import Panel
from sheetpress.core.shapes import Drawing, Shape, line
from sheetpress.core.words import quote
from sheetpress.printing import weasy
from sheetpress.printing.binder import Binder
from sheetpress.printing.finishing import Bookmark, finish
from sheetpress.printing.forms import Field, Form
from sheetpress.printing.jobs import Entry, Job, Progress
from sheetpress.printing.measure import Slot
from sheetpress.printing.options import PAPERS
from sheetpress.printing.stamps import Ink, LaidPage, picture, place
from sheetpress.printing.typeset import Filled, Typeset

CROSS = Drawing.of(10, 10, [Shape(line((1.2, 1.2), (8.8, 8.8)) + line((8.8, 1.2), (1.2, 8.8)), 0.6)])
_CLOSE = Ink("Q")


def press(jobs: Sequence[Job], paper: str, progress: Progress | None = None) -> list[bytes]:
    """A PDF for each job. Jobs pressed together share the work of laying out."""
    with weasy.LOCK, naming_owners([character for job in jobs for character in job.attached]):
        entries = [entry for job in jobs for entry in job.entries]
        versos = [_verso(entry) for job in jobs if job.duplex for entry in job.entries]
        typeset = Typeset([*entries, *versos], paper)
        spare = iter(versos)
        return [_bind(job, typeset, spare, progress) for job in jobs]


@contextmanager
def naming_owners(characters: Sequence[Character]) -> Iterator[None]:
    """Say whose text holds a letter that no font has."""
    try:
        yield
    except weasy.MissingLetters as error:
        problems = []
        for letter in error.found_in:
            owner = next((one for one in characters if letter in one.model_dump_json()), None)
            problems.append(Problem(quote(owner.title) if owner else "", error.describe(letter)))
        raise SheetpressError(*problems) from None


def _verso(entry: Entry) -> Entry:
    """The side that follows an odd number of pages, so that no one else lands on their back."""
    first = entry.sides[0]
    stamp = (first.fills if isinstance(first, Panel) else first.context).get("stamp", "")
    return Entry([Panel("shared/verso.html.j2", None, {"stamp": str(stamp)})])


def _bind(job: Job, typeset: Typeset, versos: Iterator[Entry], progress: Progress | None) -> bytes:
    binder, size = Binder(), PAPERS[typeset.paper]
    form = Form(binder) if job.fillable else None
    bookmarks: list[Bookmark] = []
    for number, entry in enumerate(job.entries, 1):
        first = len(binder.pages)
        verso = typeset.pages(next(versos).sides[0]) if job.duplex else ()
        for run in typeset.runs(entry):
            for page in [*run, *verso] if len(run) % 2 else run:
                if isinstance(page, LaidPage):
                    binder.add_page([place(page.stamp())], page.size)
                    continue
                composer = _Composer(typeset, job.fillable)
                composer.panel(page, (0, 0))
                added = binder.add_page(composer.inks, size)
                if form and composer.fields:
                    form.add(added, composer.fields, f"{number}:")
        bookmarks += [(path, binder.pages[first]) for path in entry.bookmarks]
        if progress:
            progress(1)
    flip = "long" if job.duplex else None
    return finish(binder.close(), job.title, attached=job.attached, bookmarks=bookmarks, flip=flip)


class _Composer:
    """One page's inks in painting order: pictures, then text in reading order, then ticks."""

    def __init__(self, typeset: Typeset, fillable: bool) -> None:
        self.inks: list[Ink] = []
        self.fields: list[Field] = []
        self._texts = typeset.texts
        self._fillable = fillable

    def panel(self, filled: Filled, origin: tuple[float, float]) -> None:
        frame, fills, inks = filled.frame, filled.fills, self.inks
        inks += frame.ornaments
        for slot in frame.art:
            if isinstance(drawing := fills.get(slot.declared.name), Drawing):
                inks.append(picture(drawing, *slot.rect))
        for step in frame.sequence:
            if isinstance(step, Ink):
                inks.append(step)
            elif step in filled.inner:
                self._inner(step, filled.inner[step], origin)
            elif step.declared.kind != "panel":
                text = str(fills.get(step.declared.name, ""))
                self._put(step, text, self._texts[step, text].ink if text else Ink(), origin)
        for slot in frame.ticks:
            ticked = bool(fills.get(slot.declared.name))
            if ticked or self._fillable:
                self._put(slot, ticked, picture(CROSS, *slot.rect), origin)

    def _put(self, slot: Slot, value: str | bool, ink: Ink, origin: tuple[float, float]) -> None:
        if self._fillable and slot.declared.field:
            self.fields.append(Field(slot, value, ink, origin))
        elif value:
            self.inks.append(ink)

    def _inner(self, slot: Slot, filled: Filled, origin: tuple[float, float]) -> None:
        left, top, width, height = slot.rect
        turned = f"-1 0 0 -1 {left + width:.3f} {-top - height:.3f}"
        self.inks.append(Ink(f"q {turned if slot.declared.turned else f'1 0 0 1 {left} {-top}'} cm"))
        self.panel(filled, (origin[0] + left, origin[1] + top))
        self.inks.append(_CLOSE)
