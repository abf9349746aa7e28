"""Sentences that say how a list was read, for the command line and the web page alike."""

from sheetpress.core.words import counted, quote, series
from sheetpress.event.signups.model import SignupList, Source


def describe_source(source: Source) -> list[str]:
    """Say which product, sheet and columns the list was read from."""
    if not source.columns:
        return ["The list has no headings, so each line is a name."]
    used: dict[str, list[str]] = {}
    for column in source.columns:
        if column.field or column.heading:
            used.setdefault(column.field, []).append(
                quote(column.heading) if column.heading else column.letter
            )
    ignored = used.pop("", ["none"])
    fields = ", ".join(f"{series(headings)} as {field}" for field, headings in used.items())
    sheet = f" from the sheet {quote(source.sheet)}" if source.sheet else ""
    product = [f"This is an export from {source.product}."] if source.product else []
    return [*product, f"Columns used{sheet}: {fields}.", f"Columns ignored: {', '.join(ignored)}."]


def describe_account(signups: SignupList) -> str:
    """Say what became of every row, and count the people and their seats."""
    rows = counted(sum(map(len, signups.account.values())), "row")
    outcomes = ", ".join(
        f"{len(numbers):,} {outcome}" for outcome, numbers in signups.account.items() if numbers
    )
    people, seats = counted(signups.people, "person", "people"), counted(len(signups.players), "seat")
    return f"{rows}: {outcomes}. That is {people} in {seats}."
