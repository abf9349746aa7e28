import pytest

from sheetpress.files.pdfs.line_breaks import restore_breaks

FIRST = "We met the mayor of the lower town, who is a well-known person and pays for everything in scrap."
PRINTED = f"{FIRST}\n\n  Owe Bo. Owe Cy."
DRAWN = FIRST.replace("well-", "well-\n").replace("everything ", "everything\n") + "\nOwe Bo. Owe Cy."


@pytest.mark.parametrize(
    ("typed", "restored"),
    [
        (f"{DRAWN}\nNew\n\nlines", f"{PRINTED}\nNew\n\nlines"),
        (f"New\n{DRAWN}", f"New\n{PRINTED}"),
        (DRAWN.replace("mayor", "queen"), PRINTED.replace("mayor", "queen")),
        (DRAWN.replace("Bo. ", "Bo.\n"), PRINTED.replace("Bo. ", "Bo.\n")),
        (f"{FIRST}\nOwe Bo. Owe Cy.", f"{FIRST}\nOwe Bo. Owe Cy."),
    ],
    ids=["added below", "added above", "a word changed", "a short line split", "the value was edited"],
)
def test_only_the_breaks_that_someone_typed_remain(typed, restored):
    assert restore_breaks(typed, PRINTED, width=200) == restored


def test_text_without_spaces_gains_none():
    assert restore_breaks("我们遇到了\n市长。\n新", "我们遇到了市长。", width=200) == "我们遇到了市长。\n新"
