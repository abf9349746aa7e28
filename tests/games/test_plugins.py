"""Games in other packages, registered as an installer would register them."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from support import pdf

RELEASED = Path(__file__).with_name("release-0.1") / "night_ferry"
GEORGIA = "from sheetpress.core.zine.look import Font, Look; look = Look(heading=Font(9, 'Georgia'))"
# Each package's game, its change to the released example, and what is then said about it.
FAULTY = {
    "crashes": ("GAME =", "1 / 0\nGAME =", "ZeroDivisionError"),
    "needs-more": ("GAME =", "import absent\nGAME =", "No module named 'absent'"),
    "a-class": ("GAME = NightFerry(", "GAME = NightFerry; (", "is not an instance of a Game"),
    "untitled": ("    blurb =", "    other =", "does not set blurb"),
    "odd-slug": ('slug = "odd-slug"', 'slug = "../Odd"', "is not small letters"),
    "impostor": ('title = "impostor"', 'title = "DROIDS"', 'Sheetpress itself uses the name "droids"'),
    "homeless": ('slug = "homeless"', 'slug = "elsewhere"', "sheet.html.j2 is missing"),
    "no-table": ('"errands"', '"lost"', "lost.toml"),
    "a-copy": ('game: str = "a-copy"', 'game: str = "night"', 'must set game: str = "a-copy"'),
    "georgia": ("    blurb =", f"    {GEORGIA}\n    blurb =", 'names the font "Georgia"'),
    "misnamed": ("", "", "has no regular.ttf, bold.ttf or italic.ttf"),
    "opentype": ("", "", "regular.ttf is not a TrueType font"),
    "twin-a": ('title = "twin-a"', 'title = "Twin"', "The package twin-b has a game of the same name"),
    "twin-b": ('title = "twin-b"', 'title = "Twin"', "The package twin-a has a game of the same name"),
}


def install(site, name, old="", new=""):
    """Install the released example under another name, so that it does not clash with today's."""
    folder = name.replace("-", "_")
    shutil.copytree(RELEASED, site / folder, ignore=shutil.ignore_patterns("__pycache__"))
    templates = (site / folder / "templates/night_ferry").rename(site / folder / "templates" / folder)
    for path in (site / folder / "__init__.py", templates / "half.html.j2"):
        text = path.read_text("utf-8").replace("night_ferry", folder).replace("night-ferry", name)
        path.write_text(text.replace("Night Ferry", name).replace(old, new), "utf-8")
    (info := site / f"{folder}-1.0.dist-info").mkdir()
    (info / "METADATA").write_text(f"Name: {name}\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text(f"[sheetpress.games]\n{name} = {folder}:GAME\n")


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    """Run Python where one sound game and many faulty ones are installed."""
    site = tmp_path_factory.mktemp("site")
    install(site, "day-ferry", 'Score("Nerve", figure(character.nerve))', 'Score("Nerve", character.nerve)')
    for name, (old, new, _) in FAULTY.items():
        install(site, name, old, new)
    for path in (site / "misnamed/fonts/own/Own-Regular.ttf", site / "opentype/fonts/own/regular.ttf"):
        path.parent.mkdir(parents=True)
        path.write_bytes(b"OTTO")

    def run(*arguments):
        env = {**os.environ, "PYTHONPATH": str(site)}
        return subprocess.run([sys.executable, *arguments], capture_output=True, text=True, env=env, cwd=site)

    return run


def test_each_faulty_game_is_named_with_its_cause_and_the_rest_are_listed(python):
    done = python("-m", "sheetpress", "games")
    listed = {line.split()[0] for line in done.stdout.splitlines()}
    assert done.returncode == 0
    assert {"dead-labor", "droids", "day-ferry"} <= listed
    assert not listed & {*FAULTY, "elsewhere"}
    said = {line.split('"')[1]: line for line in done.stderr.splitlines()}
    assert said.keys() == FAULTY.keys()
    for name, (_, _, why) in FAULTY.items():
        assert why in said[name]
        assert f"from the package {name} " in said[name]


def test_asking_for_a_faulty_game_gives_only_its_fault(python):
    done = python("-m", "sheetpress", "roll", "Crashes")
    [error] = done.stderr.splitlines()
    assert (done.returncode, "ZeroDivisionError" in error) == (1, True)


@pytest.mark.parametrize("game", ["droids", "day-ferry"])
def test_a_sound_game_says_nothing_of_the_faulty_ones(python, game):
    done = python("-m", "sheetpress", "roll", game, "--json")
    assert json.loads(done.stdout)[0]["game"] == game
    assert done.stderr.startswith("Seed: ")


def test_a_game_written_for_the_first_release_prints_and_rerolls(python, tmp_path):
    script = f"""
import pathlib, sheetpress
from sheetpress.core.picks import Picks
party = sheetpress.roll("day-ferry", seed="fog", name="Ida Lane")
for layout in ("sheet", "half", "large", "tent", "zine", "gm"):
    pathlib.Path({str(tmp_path)!r}, layout).write_bytes(sheetpress.render(party, layout=layout))
from sheetpress.core.reroll import reroller
assert reroller(sheetpress.game("day-ferry")).roll(party[0], "mist", Picks(), ()).name != "Ida Lane"
"""
    done = python("-c", script)
    assert (done.returncode, done.stderr) == (0, "")
    assert [pdf.holds(pdf.text(path.read_bytes()), "Ida Lane") for path in tmp_path.iterdir()] == [True] * 6
