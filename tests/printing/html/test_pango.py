"""Finding Pango where each system's installers put it."""

import ctypes.util
import os
import sys
from ctypes.macholib.dyld import dyld_find

import pytest

from sheetpress.printing import process
from sheetpress.printing.html import pango


def install(folder, name):
    folder.mkdir(parents=True)
    (folder / name).touch()
    return folder


def test_a_macs_library_search_finds_homebrews_pango(tmp_path, monkeypatch):
    name = "libpangoft2-1.0.dylib"
    homebrew = install(tmp_path / "homebrew", name)
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(pango, "MAC_FOLDERS", (tmp_path / "empty", homebrew))
    monkeypatch.delenv("DYLD_FALLBACK_LIBRARY_PATH", raising=False)
    with pango.findable():
        assert dyld_find(name) == str(homebrew / name)
    assert "DYLD_FALLBACK_LIBRARY_PATH" not in os.environ


def test_on_windows_a_conda_environments_pango_comes_after_the_users_own(tmp_path, monkeypatch):
    conda = install(tmp_path / "Library/bin", "pangoft2-1.0-0.dll")
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(sys, "prefix", str(tmp_path))
    monkeypatch.setattr(pango, "WINDOWS_FOLDERS", (install(tmp_path / "msys", "libpangoft2-1.0-0.dll"),))
    monkeypatch.setenv("WEASYPRINT_DLL_DIRECTORIES", "mine")
    with pango.findable():
        assert os.environ["WEASYPRINT_DLL_DIRECTORIES"].split(os.pathsep) == ["mine", str(conda)]
        assert os.environ["PATH"].endswith(str(conda))
    assert os.environ["WEASYPRINT_DLL_DIRECTORIES"] == "mine"


@pytest.mark.parametrize("ours", [False, True])
def test_only_our_own_process_has_its_library_search_patched(monkeypatch, ours):
    search = ctypes.util.find_library
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(process, "is_ours", ours)
    with pango.findable():
        assert (ctypes.util.find_library is not search) == ours
    assert ctypes.util.find_library is search
