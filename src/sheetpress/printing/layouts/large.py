"""Large print: one column, over as many pages as it takes, tagged for screen readers."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from sheetpress.core import labels
from sheetpress.core.outline import Block, Grid, Items, Rule, Score, Section, Track
from sheetpress.core.panel import Fill, Panel
from sheetpress.printing.document import LEAD_IN_END, Column, ColumnBlock, Entry, Subject
from sheetpress.printing.layouts import Layout, Options, PrintStandard

SHORT_LABEL = 15  # letters: a shorter one leaves room to write beside it
SCORES_TOGETHER = 3  # those that a roll chooses between, which stay on one page
BLOCK_TEMPLATE = "shared/large_block.html.j2"


class BlockFrame(NamedTuple):
    """What shapes a block. Its `kind` is a class in the style sheet, after "large-"."""

    kind: str
    gap: bool = False  # whether a score needs a gap to write its value in
    now: bool = False  # whether a score has a box for its current value
    label: str = ""  # of a track
    boxes: tuple[str, ...] = ()  # their labels


def entries(subjects: Sequence[Subject], options: Options) -> Iterator[Entry]:
    return (large(subject, duplex=options.duplex) for subject in subjects)


def large(subject: Subject, *, duplex: bool) -> Entry:
    game, character = subject.game, subject.character
    heading = character.name or game.title
    opening = [
        Rule("Game:", game.title) if character.name else Rule(f"{labels.NAME}:", ""),
        *([Rule("", subject.stamp)] if subject.stamp else []),
        Rule(f"{labels.PLAYER}:", character.player),
        Rule(f"{labels.PRONOUNS}:", character.pronouns),
    ]
    blocks = [_block("title", role="H1", text=heading), *_blocks(opening)]
    for section in _sections(subject, duplex=duplex):
        blocks += [_block("heading", role="H2", text=section.title).kept(), *_blocks(section.blocks)]
    credit = f"{subject.fills(back=duplex)['footer']} {character.origin}"
    blocks[-1:] = [blocks[-1].kept(), _block("credit", text=credit)]
    column = Column(Panel("shared/large.html.j2", None), blocks, subject.stamp or heading, even=duplex)
    return Entry([column], [subject.bookmark], [character])


def _sections(subject: Subject, *, duplex: bool) -> list[Section]:
    """List the character's sheet, then whatever its back adds, then its notes."""
    game, character = subject.game, subject.character
    reference = game.reference(character)
    if not duplex:
        reference = reference[:1] if character.is_blank else ()  # how to make a character
    outline = game.outline(character)
    said = {block for section in outline for block in section.blocks}
    added = (Section(one.title, tuple(b for b in one.blocks if b not in said)) for one in reference)
    notes = [Rule("", character.notes)] if character.notes else []
    last = Section(labels.NOTES, (*notes, Items((), spare=2)))
    return [*outline, *(one for one in added if one.blocks), last]


def _blocks(told: Iterable[Block]) -> list[ColumnBlock]:
    """Turn the blocks of an outline into those of a column."""
    blocks: list[ColumnBlock] = []
    for place, (before, block) in enumerate(pairwise([None, *told])):
        follows_score = isinstance(block, Score) and isinstance(before, Score) and place < SCORES_TOGETHER
        if blocks and (isinstance(block, Track) or follows_score):
            blocks[-1] = blocks[-1].kept()
        if isinstance(before, Track) and isinstance(block, Rule):
            blocks.append(_block("space", role=None).kept())
        match block:
            case Rule():
                blocks += _rule(block)
            case Score():
                blocks += _score(block)
            case Track():
                blocks += _track(block)
            case Items(items, spare):
                blocks += [_block("item", role="LI", text=LEAD_IN_END + one, marker="•") for one in items]
                blocks += _pencil_lines(spare)
            case Grid():
                blocks += _blocks(block.told())
    return blocks


def _rule(rule: Rule) -> list[ColumnBlock]:
    paragraph, *more = f"{rule.label}{LEAD_IN_END}{rule.text}".split("\n")
    if rule.text:
        return [_block("rule", text=paragraph), *(_block("more", text=line) for line in more)]
    if len(rule.label) < SHORT_LABEL:
        return [_block("write-on", text=paragraph)]
    return [_block("rule", text=paragraph).kept(), *_pencil_lines(1)]


def _score(score: Score) -> list[ColumnBlock]:
    frame = BlockFrame("score", gap=not score.value, now=score.now is not None)
    fills = {"text": f"{score.label} {score.value}".strip(), "now": f"Now {score.now}".strip()}
    return [ColumnBlock(Panel(BLOCK_TEMPLATE, frame, fills)).kept(), _block("note", text=score.note)]


def _track(track: Track) -> list[ColumnBlock]:
    if not track.label:
        return [_block("choice", text=box.label, marker="Yes" if box.crossed else "") for box in track.boxes]
    frame = BlockFrame("track", label=track.label, boxes=tuple(box.label for box in track.boxes))
    crossed = {f"box-{number}": box.crossed for number, box in enumerate(track.boxes, 1)}
    return [ColumnBlock(Panel(BLOCK_TEMPLATE, frame, crossed))]


def _pencil_lines(count: int) -> list[ColumnBlock]:
    line = _block("pencil", role=None)
    return [line.kept() if number < count else line for number in range(1, count + 1)]


def _block(kind: str, *, role: str | None = "P", **fills: Fill) -> ColumnBlock:
    return ColumnBlock(Panel(BLOCK_TEMPLATE, BlockFrame(kind), fills), role)


LAYOUT = Layout(
    "large",
    "Large print",
    30,
    entries,
    switches=("duplex",),
    characters_per_page=None,
    standard=PrintStandard(margin=25, smallest_type=18),
)
