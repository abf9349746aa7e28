"""Changing a PDF as a viewer would."""

import io
import warnings

import pikepdf


def resaved(data, change, **options):
    written = io.BytesIO()
    with pikepdf.open(io.BytesIO(data)) as pdf, warnings.catch_warnings(action="ignore"):
        change(pdf)
        pdf.save(written, **options)
    return written.getvalue()


def with_comment(data, text, page=1, height=400):
    """The PDF with text laid over a page, at a height in points."""

    def change(pdf):
        comment = {"Subtype": pikepdf.Name.FreeText, "Contents": text, "Rect": [99, height, 199, height + 20]}
        chosen = pdf.pages[page - 1]
        chosen.Annots = [*chosen.get("/Annots", ()), pdf.make_indirect(pikepdf.Dictionary(**comment))]

    return resaved(data, change)


def fields(pdf):
    """The fields by names such as "2:notes", which give the sheet's place in the file instead of its tag."""
    places, found = {}, {}
    for page in pdf.pages:
        for field in (one for one in page.get("/Annots", ()) if one.Subtype == "/Widget"):
            tag, _, slot = str(field.T).partition(":")
            found[f"{places.setdefault(tag, len(places) + 1)}:{slot}"] = field
    return found


def filled_in(data, values):
    def change(pdf):
        known = fields(pdf)
        for name, value in values.items():
            if isinstance(value, bool):
                known[name].V = known[name].AS = pikepdf.Name.Yes if value else pikepdf.Name.Off
            else:
                known[name].V = value

    return resaved(data, change)
