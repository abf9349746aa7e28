"""Forms that were really typed into and saved.

The two characters of `printed.json` were printed as one fillable PDF, and the same keys were typed into it in
pdf.js 5.6.205 and in the viewer of Chromium 156. PyMuPDF's `bake` flattened the first of those.
"""

from pathlib import Path

import pytest
from files.refusals import refusal

import sheetpress

TYPED = Path(__file__).parents[1] / "samples" / "typed"
DROID, WORKER = sheetpress.load(TYPED / "printed.json")


@pytest.mark.parametrize("viewer", ["pdfjs", "chromium"])
def test_all_that_was_typed_comes_back_and_nothing_else_changes(viewer, caplog):
    droid, worker = sheetpress.load(TYPED / f"in-{viewer}.pdf")
    notes = DROID.notes.replace("code.\n\n", "code.\nAdded on the sheet.\n\n", 1)
    assert droid == DROID.changed(
        player="Bo Sample",
        current={"hp": 2, "armor": 0},
        parts=[DROID.part("leg").model_copy(update={"die": 8}), DROID.part("head")],
        gear=[*DROID.gear, "A very long coil of copper wire, taken from the lift shaft on the second night"],
        ties=[DROID.ties[0], "Who oiled me?", *DROID.ties[1:]],
        notes=f"{notes}\nAdded on the extra page.\nMind now: -1",
    )
    assert worker == WORKER.changed(
        injuries={"1": "Sprained left wrist from the fall off the cathedral roof, and a cut above the eye"},
        first_death_used=True,
        notes="Short.",
    )
    assert ['"-1" is kept in the notes' in record.getMessage() for record in caplog.records] == [True]


def test_a_form_that_pymupdf_flattened_is_refused():
    assert "flattened" in refusal(sheetpress.load, TYPED / "flattened-by-pymupdf.pdf")
