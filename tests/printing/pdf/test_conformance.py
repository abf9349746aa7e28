"""Every kind of PDF that we write passes qpdf, Ghostscript and MuPDF without a warning."""

import subprocess

import pikepdf
import pytest

from sheetpress import api
from sheetpress.printing.layouts import all_layouts
from support.characters import GAMES, played

CHECKS = (
    "qpdf --check a.pdf",
    "gs -q -dPDFSTOPONWARNING -dPDFSTOPONERROR -sDEVICE=nullpage -r18 -dBATCH -dNOPAUSE a.pdf",
    "mutool draw -q -r 18 -o page.pgm a.pdf",
    "mutool clean -d -s a.pdf clean.pdf",
)


def assert_conforms(data, folder):
    (folder / "a.pdf").write_bytes(data)
    for command in CHECKS:
        done = subprocess.run(command.split(), cwd=folder, capture_output=True, text=True, check=False)
        said = done.stderr + ("" if command.startswith("qpdf") else done.stdout)
        # Debian builds MuPDF without colour management, and it says so for any file.
        assert (done.returncode, said.replace("warning: ICC support is not available\n", "")) == (0, ""), (
            command
        )
    with pikepdf.open(folder / "a.pdf") as file:
        streams = [one for one in file.objects if isinstance(one, pikepdf.Stream) and "/Filter" in one]
        assert all(one.read_bytes() for one in streams)


@pytest.mark.parametrize(
    ("layout", "switches"),
    [(name, switches) for name, one in all_layouts().items() for switches in {(): 0, one.switches: 0}],
    ids=str,
)
def test_every_layout(layout, switches, tmp_path):
    long = {"player": "山田 花子", "notes": "We ran, again. " * 150}
    characters = [played(GAMES[0], **long), played(GAMES[1]), *(api.blank(game)[0] for game in GAMES)]
    assert_conforms(api.render(characters, layout=layout, **dict.fromkeys(switches, True)), tmp_path)


@pytest.mark.parametrize("game", GAMES)
def test_the_rules_booklet(game, tmp_path):
    assert_conforms(api.booklet(game), tmp_path)
