"""Characters travel with their pages, through the programs that people use."""

import io
import json
from functools import cache

import pikepdf
import pytest
from files.forms import fields, filled_in, resaved, with_comment
from files.pdfs import tools
from files.refusals import refusal

import sheetpress
from sheetpress.files.loading import read_contents
from sheetpress.games import find_game

PARTY = [
    one.changed(notes=f"Secret{one.player}")
    for one in (
        *sheetpress.roll("droids", seed="x", players=["Ada", "Bo"]),
        *sheetpress.roll("dead-labor", seed="x", players=["Cy"]),
    )
]
ADA, BO, CY = PARTY


@cache
def ours(start=0, stop=3, **options):
    return sheetpress.render(PARTY[start:stop], **options)


@cache
def blank(**options):
    return sheetpress.render(sheetpress.blank("droids"), fillable=True, **options)


def opened(data):
    return read_contents(data, find_game)


def read(data):
    return opened(data).characters


def attached(page):
    return [one.FS.EF.F for one in page.get("/Annots", ()) if one.Subtype == "/FileAttachment"]


def everything_in(data):
    """All of a PDF's objects, unpacked, whether or not anything refers to them."""
    with pikepdf.open(io.BytesIO(data)) as pdf:
        objects = [one for one in pdf.objects if isinstance(one, pikepdf.Object)]
        streams = (one.read_bytes() for one in objects if isinstance(one, pikepdf.Stream))
        return b"".join((*streams, *(one.unparse(resolved=True) for one in objects)))


def test_each_first_page_carries_its_own_character_and_the_document_none():
    with pikepdf.open(io.BytesIO(ours(duplex=True))) as pdf:
        found = [[json.loads(file.read_bytes()) for file in attached(page)] for page in pdf.pages]
        assert found == [page for one in PARTY for page in ([one.data()], [])]
        assert not pdf.attachments


@pytest.mark.parametrize("tool", tools.EXTRACTS)
@pytest.mark.parametrize(
    "options", [{}, {"fillable": True}, {"layout": "zine"}, {"layout": "large"}], ids=str
)
def test_an_extracted_page_holds_only_its_own(tool, options):
    data = tools.run(tools.EXTRACTS[tool].format(page=1), ours(**options))
    everything = everything_in(data)
    assert [b"Secret" + name in everything for name in (b"Ada", b"Bo", b"Cy")] == [True, False, False]
    if not (options.get("fillable") and tool == "gs"):
        assert read(data) == [ADA]


def test_a_deleted_page_takes_its_character_along():
    data = resaved(ours(), lambda pdf: pdf.pages.remove(p=2))
    assert read(data) == [ADA, CY]
    assert read(tools.pages(ours(), "3,1")) == [CY, ADA]


@pytest.mark.parametrize("tool", tools.JOINS)
@pytest.mark.parametrize("layout", ["sheet", "half", "zine", "large"])
def test_a_joined_file_gives_everyone(tool, layout):
    contents = opened(tools.run(tools.JOINS[tool], ours(0, 2, layout=layout), ours(2, 3, duplex=True)))
    assert (contents.characters, contents.notices) == (PARTY, [])


def test_ghostscript_may_join_files_whose_objects_have_the_same_numbers():
    long = BO.changed(name="Zoë (\\ %5C", notes="Żółć\n" * 300)
    joined = tools.run(tools.JOINS["gs"], ours(0, 1), sheetpress.render(long))
    assert read(joined) == [ADA, long]


@pytest.mark.parametrize("tool", ["pdfunite", "mutool"])
def test_tents_and_other_peoples_pages_may_be_joined_in(tool):
    pdf = pikepdf.new()
    pdf.add_blank_page()
    pdf.save(handout := io.BytesIO())
    joined = tools.run(tools.JOINS[tool], handout.getvalue(), ours(layout="tent"))
    assert read(tools.run(tools.JOINS[tool], joined, ours())) == PARTY


@pytest.mark.parametrize("tool", tools.JOINS_OF_FORMS)
def test_joined_forms_keep_each_players_typing(tool):
    one, other = filled_in(ours(0, 1, fillable=True), {"1:scrap": "1"}), ours(1, 2, fillable=True)
    joined = filled_in(tools.run(tools.JOINS[tool], one, other), {"2:scrap": "22"})
    assert read(joined) == [ADA.changed(scrap=1), BO.changed(scrap=22)]


def test_two_printings_of_a_blank_share_no_field_name():
    names = []
    for _ in range(2):
        with pikepdf.open(io.BytesIO(sheetpress.render(sheetpress.blank("droids", 2), fillable=True))) as pdf:
            names += [str(field.T) for field in pdf.Root.AcroForm.Fields]
    assert len(set(names)) == len(names) > 300


def copies_of_a_blank(tool="pdfunite"):
    typed = ({"1:name": name, "1:back-notes": f"By {name}"} for name in ("Tin", "Tan"))
    return tools.run(tools.JOINS[tool], *(filled_in(blank(duplex=True), values) for values in typed))


@pytest.mark.parametrize("tool", tools.JOINS_OF_FORMS)
def test_copies_of_one_blank_are_told_apart_by_the_order_of_their_pages(tool):
    found = [(one.name, one.notes) for one in read(copies_of_a_blank(tool))]
    assert found == [("Tin", "By Tin"), ("Tan", "By Tan")]


@pytest.mark.parametrize("order", ["1,3,2,4", "4-1", "1,3,2", "1,2,4"])
def test_copies_whose_backs_could_be_anyones_are_refused(order):
    assert "whose typing is whose" in refusal(read, tools.pages(copies_of_a_blank(), order))


def test_copies_whose_fields_were_merged_are_refused():
    def merge(pdf):
        kids = [one for page in pdf.pages for one in page.Annots if str(one.get("/T")).endswith(":name")]
        parent = pdf.make_indirect(pikepdf.Dictionary(T=kids[0].T, V=kids[0].V, Kids=kids))
        for kid in kids:
            kid.Parent = parent
            del kid.T, kid.V

    assert "whose typing is whose" in refusal(read, resaved(copies_of_a_blank(), merge))


def test_typing_on_a_back_without_its_front_is_nobodys():
    data = filled_in(ours(fillable=True, duplex=True), {"2:back-notes": "Mine"})
    contents = opened(tools.pages(data, "1,2,4-6"))
    assert contents.characters == [ADA, CY]
    assert [notice.where for notice in contents.notices] == ["page 3"]


@pytest.mark.parametrize("command", [*tools.FLATTENS.values(), "mutool merge -o out.pdf 1.pdf"])
def test_a_form_that_has_lost_its_fields_is_refused(command):
    data = tools.run(command, filled_in(ours(fillable=True), {"1:name": "Tin"}))
    with pikepdf.open(io.BytesIO(data)) as pdf:
        kept = bool(fields(pdf))  # later releases of some tools keep them
    assert read(data)[0].name == "Tin" if kept else "flattened" in refusal(read, data)


def test_a_form_that_has_lost_one_field_is_refused():
    data = resaved(ours(fillable=True), lambda pdf: pdf.pages[1].Annots.__delitem__(9))
    assert refusal(read, data).startswith("page 2: This PDF's form was flattened")


def test_a_long_form_is_read_the_same_while_its_widgets_are_let_go(monkeypatch):
    monkeypatch.setattr("sheetpress.files.pdfs.pages.WIDGETS_IN_MEMORY", 0)
    assert read(filled_in(ours(fillable=True), {"2:hp": "1"})) == [ADA, BO.changed(hp=1), CY]


def test_a_tent_carries_none_and_says_so():
    assert "Tents, lists and booklets never have one" in refusal(read, ours(layout="tent"))


def test_someone_elses_pdf(write):
    with pikepdf.new() as pdf:
        pdf.add_blank_page()
        pdf.attachments["invoice.json"] = b"{}"
        pdf.save(write(b"", "a.pdf"))
    assert refusal(sheetpress.load, "a.pdf").startswith("a.pdf: This PDF was not made by Sheetpress")


def attach(content):
    return lambda pdf: attached(pdf.pages[0])[0].write(content)


@pytest.mark.parametrize(
    ("change", "options", "why"),
    [
        (lambda pdf: None, {"encryption": pikepdf.Encryption(user="u", owner="o")}, "needs a password"),
        (attach(b'{"game": "droids", "format": 2}'), {}, "Upgrade Sheetpress"),
        (attach(b"\xff"), {}, "damaged"),
    ],
)
def test_one_of_ours_that_has_been_changed(change, options, why):
    assert why in refusal(read, resaved(ours(), change, **options))


@pytest.mark.parametrize("tenths", [1, 5, 9])
def test_half_a_download_is_refused(tenths):
    assert "PDF" in refusal(read, ours()[: len(ours()) * tenths // 10])


@pytest.mark.parametrize(
    ("options", "page", "height", "owner"),
    [
        ({}, 2, 400, 1),
        ({"duplex": True}, 4, 400, 1),
        ({"layout": "large"}, 2, 400, 0),
        ({"layout": "half"}, 1, 600, 0),
        ({"layout": "half"}, 1, 200, 1),
        ({"layout": "half"}, 2, 600, 2),
    ],
)
def test_text_laid_over_a_page_is_offered_to_the_character_under_it(options, page, height, owner):
    contents = opened(with_comment(ours(**options), "HP 2\rLost an eye", page, height))
    assert (contents.characters, contents.comments) == (PARTY, {owner: "HP 2\nLost an eye"})


def test_text_laid_over_a_page_is_mentioned_and_on_request_kept(write, caplog):
    path = write(with_comment(ours(), "HP 2"), "a.pdf")
    assert sheetpress.load(path) == PARTY
    (notice,) = (record.msg for record in caplog.records)
    assert '"HP 2" is laid over' in notice.what and notice.hints[0].setting == "comments"
    assert sheetpress.load(path, comments=True) == [ADA.changed(notes="SecretAda\nHP 2"), BO, CY]


def test_a_drawing_or_a_second_layer_is_not_passed_over_in_silence():
    def draw(pdf):
        pdf.pages[0].Annots.append(pikepdf.Dictionary(Subtype=pikepdf.Name.Ink))
        pdf.pages[2].contents_add(b"0 0 9 9 re f")

    assert [notice.where for notice in opened(resaved(ours(), draw)).notices] == ["page 1", "page 3"]
