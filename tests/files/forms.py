"""Changing a PDF as a viewer would."""

import io

import pikepdf


def resaved(data, change, **options):
    written = io.BytesIO()
    with pikepdf.open(io.BytesIO(data)) as pdf:
        change(pdf)
        pdf.save(written, **options)
    return written.getvalue()


def fields(pdf):
    return {str(field.T): field for field in pdf.Root.AcroForm.Fields}


def filled_in(data, values):
    def change(pdf):
        known = fields(pdf)
        for name, value in values.items():
            if isinstance(value, bool):
                known[name].V = known[name].AS = pikepdf.Name.Yes if value else pikepdf.Name.Off
            else:
                known[name].V = value

    return resaved(data, change)
