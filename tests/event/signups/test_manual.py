"""The manual's page on sign-up lists works as printed, and what it says of privacy holds."""

import re
import shlex
import sys
from pathlib import Path

from event.lists import Saved
from event.signups.saving import GAMES, said

from sheetpress.cli import main
from sheetpress.event.signups import fields
from sheetpress.event.signups.products import products
from support import pdf

PAGE = (Path(__file__).parents[3] / "docs" / "sign-up-lists.md").read_text("utf-8")


def test_the_examples(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for name, text in re.findall(r"Here is\s`(.+)`:\n\n```\w+\n([^`]+)", PAGE):
        Path(name).write_text(text, "utf-8")
    for command in re.findall(r"```sh\n(.+)", PAGE):
        monkeypatch.setattr(sys, "argv", shlex.split(command))
        try:
            main()
        except SystemExit as stop:
            assert not stop.code, command
    shown = "".join(capsys.readouterr())
    assert re.search(r"\d rows: .+", PAGE)[0] in shown and "run by Morgan Standin" in shown


def test_every_field_and_product_is_in_the_manual():
    assert [field for field in fields([]) if f"`{field}`" not in PAGE] == []
    assert [product.name for product in products() if product.name not in PAGE] == []


def test_a_profile_names_only_real_fields():
    assert {field for product in products() for field in product.columns} <= fields(GAMES).keys()


def test_one_seat_for_each_row_as_the_changelog_advises():
    text = "Name,Game,Guests,Qty\nAda,Droids,2,1\nBo,Droids,0,3"
    assert said(text, "player", columns={"guests": "", "quantity": ""}) == ["Ada", "Bo"]


def test_nothing_private_is_saved_or_printed():
    text = """Name,Game,Username,Group,Sit with,Allergies,Status,Character
        "Ada ada@secret,org",Droids,ada@secret.org,Secret club,My secret friend,Secret nuts,Paid (secret),
        Bo <bo@secret> +1,Droids,bo@secret.org,,,,Confirmed,Rusty bo@secret.org
        Cy,Droids,cy@secret.org,,,,Waitlist - secret reason,"""
    files = Saved.of(text, printing=True).files
    assert "Bo’s guest" in pdf.text(files["desk-list.pdf"])
    for name, data in files.items():
        assert "secret" not in (pdf.text(data) if name.endswith(".pdf") else data.decode()).lower(), name
