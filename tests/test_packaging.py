"""The package as a user gets it: a wheel, built from the sdist, and run far from the checkout."""

import os
import shutil
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

import pdfplumber
import pytest

ROOT = Path(__file__).parent.parent
SHIPPED = {"src/sheetpress": "sheetpress", "templates": "sheetpress/templates", "fonts": "sheetpress/fonts"}


def run(*command, **how):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **how)
    assert done.returncode == 0, done.stdout + done.stderr
    return done


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    # Building writes beside the sources, so it gets a copy of them.
    source = tmp_path_factory.mktemp("source")
    for folder in SHIPPED:
        shutil.copytree(ROOT / folder, source / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for file in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / file, source)
    run(sys.executable, "-m", "build", cwd=source)
    [built] = source.glob("dist/*.whl")
    return built


def test_the_wheel_holds_every_file_and_prints_both_games(wheel, tmp_path):
    source = wheel.parent.parent
    expected = {
        f"{package}/{file.relative_to(source / folder).as_posix()}"
        for folder, package in SHIPPED.items()
        for file in (source / folder).rglob("*")
        if file.is_file()
    }
    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == expected

    home = tmp_path / "installed"
    run(sys.executable, "-m", "pip", "install", "--no-deps", "--no-index", "--target", home, wheel)
    # -S leaves out the editable install's hook, so only the libraries come from this environment.
    paths = [str(home), sysconfig.get_path("purelib"), sysconfig.get_path("platlib")]
    env = {**os.environ, "PYTHONPATH": os.pathsep.join(paths)}
    command = [sys.executable, "-S", home / "bin" / "sheetpress"]
    for game, word in (("dead-labor", "credit"), ("droids", "firewall")):
        run(*command, "roll", game, "--name", "Marlowe", "--seed", "x", cwd=tmp_path, env=env)
        with pdfplumber.open(tmp_path / "output" / f"{game}-x.pdf") as pdf:
            [page] = pdf.pages
            text = "".join(letter["text"] for letter in page.chars).lower()
        assert "marlowe" in text
        assert word in text
