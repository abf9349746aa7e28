"""Fillable sheets."""

import io
import re
import subprocess

import pikepdf
import pytest
from files.forms import resaved

from sheetpress import api
from support import pdf
from support.characters import GAMES, played, varied

each_game = pytest.mark.parametrize("game", GAMES)


def fields(printed):
    with pikepdf.open(io.BytesIO(printed)) as file:
        return [
            {
                "name": str(one.T),
                "tip": str(one.TU),
                "value": str(one.V),
                "multiline": one.get("/Ff", 0) == 4096,
            }
            for page in file.pages
            for one in page.get("/Annots", ())
            if one.Subtype == "/Widget"
        ]


@each_game
def test_fields_are_named_explained_and_unshared(game):
    found = fields(api.render([*varied(game)[:2], *api.blank(game, 2)], fillable=True, duplex=True))
    names = [field["name"] for field in found]
    assert len(set(names)) == len(names) > 80
    assert len({name.partition(":")[0] for name in names}) == 4
    assert all(field["tip"] for field in found)
    assert all(field["multiline"] for field in found if field["name"].endswith("notes"))


@pytest.mark.parametrize(
    ("game", "order"),
    [
        (
            "dead-labor",
            [
                "name",
                "archetype",
                "player",
                "attributes/body",
                "first_death_used",
                "injuries/1",
                "gear/1",
                "notes",
            ],
        ),
        (
            "droids",
            [
                "name",
                "body",
                "current/body",
                "mind",
                "head/name",
                "head/4",
                "head/scrap",
                "arm/name",
                "weapon/name",
                "notes",
            ],
        ),
    ],
)
def test_tabbing_follows_the_page(game, order):
    names = [field["name"].partition(":")[2] for field in fields(api.render(api.blank(game), fillable=True))]
    assert [name for name in names if name in order] == order


@each_game
@pytest.mark.parametrize(
    "draw",
    [lambda printed, dpi: pdf.pictures(printed, dpi)[0], pdf.poppler_picture],
    ids=["PDFium", "Poppler"],
)
def test_values_and_ticks_show_as_on_the_plain_sheet(game, draw):
    character = played(
        game, player="山田 花子", **({"first_death_used": True} if game == "dead-labor" else {})
    )
    filled, plain = (draw(api.render([character], fillable=fillable), 144) for fillable in (True, False))
    assert pdf.difference(filled, plain) < 0.15


def test_a_value_is_in_its_field_and_not_also_on_the_page():
    droid = played("droids")
    printed = api.render([droid], fillable=True)
    values = {field["name"].partition(":")[2]: field["value"] for field in fields(printed)}
    assert (values["name"], values["body"], values["leg/6"], values["leg/8"]) == (
        droid.name,
        "15",
        "/Yes",
        "/Off",
    )
    assert droid.name not in pdf.text(printed)


@each_game
def test_a_viewer_can_redraw_each_text_and_will_shrink_it_rather_than_clip_it(game):
    with pikepdf.open(io.BytesIO(api.render([played(game)], fillable=True))) as file:
        texts = {str(one.T).partition(":")[2]: one for one in file.Root.AcroForm.Fields if one.FT == "/Tx"}
        for one in texts.values():
            drawn = one.AP.N.read_bytes()
            assert (
                drawn.startswith(b"/Tx BMC") and drawn.endswith(b"EMC") and list(one.AP.N.BBox)[:2] == [0, 0]
            )
            assert str(one.DA).startswith("/Typed 0 Tf")
        assert len({one.AP.N.objgen for one in texts.values()}) == len(texts)
        assert texts["injuries/1" if game == "dead-labor" else "gear/1"].Ff == 4096
        assert texts["name"].Ff == 0


@pytest.mark.parametrize(
    ("notes", "hidden"),
    [("Plain words. " * 9, False), ("a-well-known-" * 9, True), ("مرحبا لا", True), ("ﬁne", True)],
)
def test_pdf_js_cannot_extract_a_text_that_it_would_get_wrong(notes, hidden):
    def font_maps(form):
        yield from (font.ToUnicode.read_bytes() for _, font in form.Resources.get("/Font", {}).items())
        for _, inner in form.Resources.get("/XObject", {}).items():
            yield from font_maps(inner)

    with pikepdf.open(io.BytesIO(api.render([played("droids", notes=notes)], fillable=True))) as file:
        (field,) = (one for one in file.Root.AcroForm.Fields if str(one.T).endswith(":notes"))
        letters = {code for one in font_maps(field.AP.N) for code in re.findall(rb"\n<....><(\w+)>", one)}
        assert (letters == {b"2060"}) == hidden


def test_a_minus_survives_a_viewer_that_redraws_every_field():
    data = resaved(
        api.render([played("dead-labor", name="Ida")], fillable=True),
        lambda file: file.Root.AcroForm.__setitem__("/NeedAppearances", True),
    )
    drawn = subprocess.run(["pdftotext", "-", "-"], input=data, capture_output=True, check=True)
    assert "−1" in drawn.stdout.decode().splitlines()
