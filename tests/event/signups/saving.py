"""Sign-up lists, saved as people save them."""

import csv
import io
import zipfile
from pathlib import Path
from xml.sax.saxutils import escape

import openpyxl

from sheetpress.event.signups import ListSettings, read_list
from sheetpress.games import find_game

GAMES = [find_game("dead-labor"), find_game("droids")]
SAMPLES = Path(__file__).parent / "samples"


def sample(name):
    return (SAMPLES / name).read_bytes()


def read(data, usual=(), **settings):
    data = data.encode() if isinstance(data, str) else data
    return read_list(data, GAMES, ListSettings(**settings), usual=usual)


def seating(signups):
    """The whole reading in a line: "Name/game@slot#table", with "GM" or "waiting" before those who are."""

    def one(signup):
        answer = signup.answer
        game = {"droids": "", "dead-labor": "/DL", "": "/any"}[answer.game]
        slot = answer.slot or " or ".join(signup.either)
        marks = zip("@#~", (slot, answer.table, answer.game_master), strict=True)
        return answer.player + game + "".join(mark + text for mark, text in marks if text)

    kinds = {"": signups.players, "GM ": signups.game_masters, "waiting ": signups.waiting}
    return "; ".join(kind + one(signup) for kind, listed in kinds.items() for signup in listed)


def said(data, *keys, **options):
    """Each player's answers under these keys."""
    answers = [[getattr(one.answer, key) for key in keys] for one in read(data, **options).players]
    return [tuple(answer) if len(keys) > 1 else answer[0] for answer in answers]


def as_csv(rows, separator=",", encoding="utf-8", ending="\n", **how):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=ending, **how).writerows(rows)
    return text.getvalue().encode(encoding)


def as_xlsx(rows, then=lambda book: None):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    then(book)
    book.save(saved)
    return saved.getvalue()


def ods_cell(value, attributes=""):
    kind = f'"float" office:value="{value}"' if isinstance(value, int) else '"string"'
    text = f"<text:p>{escape(str(value))}</text:p>"
    return f"<table:table-cell office:value-type={kind} {attributes}>{text}</table:table-cell>"


def as_ods(rows):
    """A cell that is given as markup is kept as it is."""
    cells = ([cell if str(cell).startswith("<table:") else ods_cell(cell) for cell in row] for row in rows)
    body = "".join(f"<table:table-row>{''.join(row)}</table:table-row>" for row in cells)
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    content = (
        f"<office:document-content {spaces}><office:body><office:spreadsheet>"
        f'<table:table table:name="List">{body}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "META-INF/manifest.xml": "<manifest/>", "content.xml": content})


def zipped(parts):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return saved.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
