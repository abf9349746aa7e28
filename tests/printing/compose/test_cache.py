"""The cache of laid-out frames changes nothing but the time."""

import json
import os
import subprocess
import sys
from dataclasses import dataclass, field

import pytest

from sheetpress import api
from sheetpress.core.tables import Pack
from sheetpress.printing.compose import cache
from sheetpress.printing.compose.frames import FRAMES
from sheetpress.printing.html.typesetting import FrameTypesetter
from sheetpress.printing.layouts import all_layouts
from support import pdf
from support.characters import played

SECRET = "Zyzzyva"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv(cache.FOLDER_VARIABLE, str(tmp_path / "cache"))
    new_run()
    return tmp_path / "cache"


@pytest.fixture
def laid_out(monkeypatch):
    """The templates that WeasyPrint has been given."""
    templates, lay_out = [], FrameTypesetter.lay_out

    def noting(self, keys):
        templates.extend(key.template for key in keys)
        return lay_out(self, keys)

    monkeypatch.setattr(FrameTypesetter, "lay_out", noting)
    return templates


def new_run():
    FRAMES.__init__()


def tent():
    new_run()
    return api.render(played("droids"), layout="tent")


@pytest.mark.parametrize("game", ["dead-labor", "droids"])
def test_a_warm_cache_gives_the_same_bytes_without_laying_anything_out(game, laid_out):
    cold = api.render(played(game), duplex=True)
    assert laid_out
    laid_out.clear()
    new_run()
    assert api.render(played(game), duplex=True) == cold
    assert laid_out == []


def test_a_usual_run_loads_no_library_for_layout(tmp_path):
    # This process may have loaded other packages' games, and would then fill the cache under other names.
    warming = [sys.executable, "-m", "sheetpress", "roll", "droids", "-n", "12", "--seed", "warm"]
    subprocess.run(warming, cwd=tmp_path, capture_output=True, check=True)
    command = [sys.executable, "-X", "importtime", "-m", "sheetpress", "roll", "droids", "-n", "6"]
    done = subprocess.run([*command, "--player", "Zoë"], cwd=tmp_path, capture_output=True, text=True)
    loaded = {line.split()[-1] for line in done.stderr.splitlines()}
    assert (done.returncode, "uharfbuzz" in loaded) == (0, True)
    assert loaded & {"weasyprint", "jinja2", "pikepdf", "reportlab"} == set()


@pytest.mark.parametrize(
    "damage",
    [
        lambda path, _: path.write_bytes(b""),
        lambda path, _: path.write_bytes(path.read_bytes()[:500]),
        lambda path, _: path.write_bytes(path.read_bytes().replace(b"1 0 0 1", b"2 0 0 2")),
        lambda path, _: path.write_bytes(b"\xff\0" * 99),
        lambda path, other: path.write_bytes(other),
        lambda path, _: (path.unlink(), path.mkdir()),
    ],
    ids=["empty", "cut", "altered", "noise", "swapped", "folder"],
)
def test_damaged_entries_are_laid_out_again(folder, damage):
    whole, paths = tent(), sorted(folder.iterdir())
    contents = [path.read_bytes() for path in paths]
    for path, other in zip(paths, contents[1:] + contents[:1], strict=True):
        damage(path, other)
    assert tent() == whole


def test_a_folder_that_cannot_be_written_to(folder, monkeypatch):
    whole = tent()
    monkeypatch.setenv(cache.FOLDER_VARIABLE, str(next(folder.iterdir()) / "below-a-file"))
    assert tent() == whole


def test_two_runs_share_an_empty_cache(tmp_path):
    line = [sys.executable, "-m", "sheetpress", "roll", "droids", "--seed", "x", "--layout", "tent", "-o"]
    runs = [
        subprocess.Popen([*line, name], cwd=tmp_path, stderr=subprocess.DEVNULL)
        for name in ("a.pdf", "b.pdf")
    ]
    assert [run.wait() for run in runs] == [0, 0]
    assert (tmp_path / "a.pdf").read_bytes() == (tmp_path / "b.pdf").read_bytes()


def test_the_oldest_entries_make_way(folder, monkeypatch):
    tent()
    monkeypatch.setattr(cache, "MOST_BYTES", sum(path.stat().st_size for path in folder.iterdir()) + 100)
    for name in ("frame-old.json", "someone-elses.txt"):
        (folder / name).write_bytes(b" " * 200)
        os.utime(folder / name, (0, 0))
    next(path for path in folder.iterdir() if path.stat().st_mtime).unlink()
    tent()
    assert [path.name for path in folder.iterdir() if not path.stat().st_mtime] == ["someone-elses.txt"]


def test_an_edit_to_a_template_or_its_style_shows_at_once(print_template):
    assert pdf.text(print_template("<p>Before</p>")) == "Before"
    assert pdf.text(print_template("<p>After</p>")) == "After"
    assert pdf.text(print_template("<p>After</p>", "p { text-transform: uppercase }")) == "AFTER"


@pytest.mark.parametrize("changed", ["package/game.py", "weasyprint.py"])
def test_other_code_or_another_weasyprint_has_entries_of_its_own(
    print_template, tmp_path, monkeypatch, changed
):
    spec = type("Spec", (), {"origin": str(tmp_path / "weasyprint.py")})
    monkeypatch.setattr(cache, "find_spec", lambda _: spec)
    (tmp_path / "weasyprint.py").write_text("VERSION = '70.0'")
    before = cache.fingerprint()
    (tmp_path / changed).write_text("VERSION = '70.10'")
    cache._loaded_code.cache_clear()
    assert cache.fingerprint() != before
    cache._loaded_code.cache_clear()


def test_frames_that_only_look_alike_are_told_apart(print_template):
    @dataclass(frozen=True)
    class Quiet:
        word: str = field(repr=False)

    class Opaque:
        def __init__(self, word):
            self.word = word

        def __repr__(self):
            return "Opaque"

    for kind in (Quiet, Opaque):
        for word in ("One", "Two"):
            new_run()
            assert pdf.text(print_template("<p>{{ frame.word }}</p>", frame=kind(word))) == word


def test_nothing_that_a_user_typed_is_kept(folder):
    ability = {"name": SECRET, "text": f"{SECRET} {SECRET}."}
    playbook = {"id": "mine", "name": SECRET, "key": "body", "abilities": [ability]}
    typed = dict.fromkeys(("name", "player", "pronouns", "gear", "ties", "notes"), f"{SECRET} ש " * 3)
    tables = {"archetypes": {"mode": "add", "rows": [playbook]}}
    packed = api.game("dead-labor").with_pack(Pack(game="dead-labor", title=SECRET, tables=tables))
    for layout in all_layouts().values():
        if layout.name not in ("zine", "cards"):
            party = [played("dead-labor", **typed), played("droids", **typed)]
            api.render(party, layout=layout.name, duplex="duplex" in layout.switches)
    api.render(played("dead-labor", archetype="", injuries={}, playbook=playbook), duplex=True)
    api.render(api.blank(packed, picks={"archetype": "mine"}), games=[packed], duplex=True)
    api.render(api.blank(packed), games=[packed], layout="half", duplex=True)

    entries = [path.read_text() for path in folder.iterdir()]
    assert len([json.loads(entry) for entry in entries]) > 20
    # A frame's text is stored as glyph ids, with the letter that each stands for. Ours have no "zz".
    faces = [one for one in cache.all_faces() if "z" in one.letters]
    doubled = [f"{one.run('z').glyph_ids[0]:04x}" * 2 for one in faces]
    unkerned = ["".join(part.partition("<")[2] or part for part in entry.split(">")) for entry in entries]
    assert [entry for entry in entries if SECRET in entry] == []
    assert [glyphs for glyphs in doubled for entry in unkerned if glyphs in entry] == []
