"""Ordinary CSS and ordinary fills work, or are refused with the template's name and the cause."""

import numpy as np
import pypdfium2
import pytest

from sheetpress.core.errors import SheetpressError
from sheetpress.core.shapes import Drawing, Shape, rectangle
from support import pdf

NAME = '{{ slot.line("name", "it") }}'
BOXED = f'<div class="box">{NAME}</div>'


def pixels(printed):
    """The top left corner of the page, in colour."""
    with pypdfium2.PdfDocument(printed) as document:
        return np.asarray(document[0].render(scale=2).to_pil().convert("RGB"))[2:60, 2:200].reshape(-1, 3)


def count(printed, colour):
    return (np.abs(pixels(printed).astype(int) - colour).max(axis=1) < 3).sum()


@pytest.mark.parametrize("name", ["Ida", "שרה"], ids=["shaped here", "set by WeasyPrint"])
@pytest.mark.parametrize(
    ("css", "ink", "ground"),
    [
        (".box { background: black; color: white }", (255, 255, 255), (0, 0, 0)),
        (".it { background: black; color: white }", (255, 255, 255), (0, 0, 0)),
        (".box { background: linear-gradient(#00f, #00f) }", (0, 0, 0), (0, 0, 255)),
        (".box { background: yellow }", (0, 0, 0), (255, 255, 0)),
        (".box { color: #013220 }", (1, 50, 32), (255, 255, 255)),
        (".box { color: hsl(0 100% 50%); background: #010000 }", (255, 0, 0), (1, 0, 0)),
        (".box { color: rgb(0 0 0 / 0.2) }", (204, 204, 204), (255, 255, 255)),
    ],
)
def test_text_has_its_colour_and_lies_above_its_background(print_template, name, css, ink, ground):
    printed = print_template(BOXED, css, name=name)
    assert 100 < count(printed, ink) < count(printed, ground)


def test_a_picture_and_a_tick_show_on_a_background(print_template):
    square = Drawing.of(1, 1, [Shape(rectangle(0, 0, 1, 1), fill="white", stroke=None)])
    css = ".box { background: black; color: white } .slot { width: 12mm }"
    for slot, fill in (('slot.art("it")', square), ('slot.tick("it", "", "It")', True)):
        source = f'<div class="box">{{{{ {slot} }}}}</div>'
        assert count(print_template(source, css, it=fill), 255) > 100
        assert count(print_template(source, css), 255) == 0


@pytest.mark.parametrize(
    ("css", "shown"),
    [
        ("font-family: Georgia", "Ida moss"),
        ("font-family: serif", "Ida moss"),
        ("font: italic 12pt/normal Tektur", "Ida moss"),
        ("text-transform: uppercase", "IDA MOSS"),
        ("text-transform: capitalize", "Ida Moss"),
        ("text-align: justify; color: oklch(50% 0.1 20)", "Ida moss"),
        ("text-decoration: underline; font-variant-numeric: tabular-nums", "Ida moss"),
        ("--least: small; overflow: hidden; border-radius: 2mm; border: 1px dashed", "Ida moss"),
        ("display: none", ""),
        ("visibility: hidden", ""),
    ],
)
def test_ordinary_css_on_a_slot(print_template, css, shown):
    assert pdf.text(print_template(NAME, f".it {{ {css} }}", name="Ida moss")) == shown


def test_letter_spacing_widens_a_text(print_template):
    plain, spaced = (
        pdf.letters(print_template(NAME, css, name="Ida"))[0][-1].box[0]
        for css in ("", ".it { letter-spacing: 5pt }")
    )
    assert spaced - plain == pytest.approx(10, abs=0.5)


def test_a_frames_own_text_may_be_translucent_or_turned(print_template):
    source = f'<p style="opacity: .5">Faint</p><p style="transform: rotate(1deg)">Askew</p>{NAME}'
    assert sorted(pdf.text(print_template(source, name="Ida")).split()) == ["Askew", "Faint", "Ida"]


@pytest.mark.parametrize(("fill", "shown"), [(7, "7"), (0, "0"), (2.5, "2.5"), (None, "")])
def test_a_number_is_a_fill(print_template, fill, shown):
    assert pdf.text(print_template(NAME, name=fill)) == shown


def test_a_list_of_numbers_is_a_fill(print_template):
    assert pdf.text(print_template('{{ slot.items("dice", 2, "", "Dice") }}', dice=[4, 6, 8])) == "4 6; 8"


@pytest.mark.parametrize(
    ("source", "how", "cause"),
    [
        ('{{ slot.line("errand") }}', {"errnad": "Row."}, 'fill "errnad". Did you mean "errand"'),
        (NAME, {"name": ("a", "b")}, 'slot "name" takes text, but its fill is a tuple'),
        ('{{ slot.art("face") }}', {"face": "face.png"}, "takes a Drawing"),
        ('{{ slot.panel("side") }}', {"side": "text"}, "takes a Panel"),
        (NAME, {"css": ".it { height: auto }"}, 'slot "name" has no height'),
        (NAME, {"css": ".it { margin-top: 295mm }"}, 'slot "name" lies outside'),
        ('<img src="logo.png">', {}, "only the bundled fonts"),
        (BOXED, {"css": ".box { opacity: .5 }"}, "in a box with opacity"),
        (BOXED, {"css": ".box { transform: rotate(3deg) }"}, "in a box with transform"),
        (NAME, {"css": ".it * { display: none }"}, "is never drawn"),
        ("{{ frame.colour }}", {}, "no attribute 'colour'"),
        ('{{ slot.lien("name") }}', {}, "no attribute 'lien'"),
        ("{{ slot.line() }}", {}, "missing 1 required"),
        ("\n{% if %}", {}, "line 2"),
        ('{% include "trial/lost.html.j2" %}', {}, "no template trial/lost"),
        ("</div><div class='piece'>", {}, "tags do not match"),
        (NAME, {"frame": ["a list"]}, "cannot be hashed"),
    ],
)
def test_a_mistake_is_refused_with_the_templates_name(print_template, source, how, cause):
    with pytest.raises(SheetpressError) as refusal:
        print_template(source, **how)
    assert cause in str(refusal.value)
    assert str(refusal.value).startswith("trial/page.html.j2")


@pytest.mark.parametrize(
    "markup", ['<link rel="attachment" href="{}">', '<img src="{}">', '<link rel="stylesheet" href="{}">']
)
def test_templates_load_only_our_fonts(print_template, markup, tmp_path):
    secret = tmp_path / "secret.txt"
    secret.write_text("private")
    with pytest.raises(SheetpressError, match=r"only the bundled fonts, not .*secret\.txt"):
        print_template(markup.format(secret.as_uri()))


def test_a_frame_may_have_hundreds_of_slots(print_template):
    source = '{% for n in range(300) %}{{ slot.line("s" ~ n) }}{% endfor %}'
    fills = {f"s{n}": f"slot{n}" for n in range(9, 300, 10)}
    css = ".slot { height: 2.5pt; font-size: 2pt }"
    assert pdf.text(print_template(source, css, **fills)).split() == list(fills.values())


def test_text_that_spells_a_marker_stays_text(print_template):
    text = "0.000123 0 0 rg\nf\nQ ש"
    assert pdf.holds(
        pdf.text(print_template('{{ slot.block("notes") }}', ".slot { height: 9cm }", notes=text)), text
    )
