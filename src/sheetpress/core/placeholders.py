"""Words in braces, such as {patron}, which a scenario fills in with its own names."""

import re
from collections.abc import Mapping
from typing import Any, TypeVar, cast

from pydantic import AfterValidator

from sheetpress.core.errors import SheetpressError
from sheetpress.core.schema import Record
from sheetpress.core.words import capitalised, quote, suggest

T = TypeVar("T")

PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
_SENTENCE_START = re.compile(r"(^|[.!?]”? )“?$")


def placeholders(*known: str) -> AfterValidator:
    """Validate a field as text that has only these placeholders."""

    def check(prose: str) -> str:
        for name in PLACEHOLDER.findall(prose):
            if name not in known:
                raise SheetpressError(
                    f"A scenario has no {quote(name)} to put in braces. {suggest(name, known)}"
                )
        return prose

    return AfterValidator(check)


def filled(value: T, names: Mapping[str, str]) -> T:
    """Fill in the placeholders of a text, or of every text within a record or a tuple.

    A name is given as it stands within a sentence, and takes a capital where it begins one.
    """

    def name(found: re.Match[str]) -> str:
        word = names.get(found[1], found[0])
        return capitalised(word) if _SENTENCE_START.search(found.string, 0, found.start()) else word

    result: Any = value
    if isinstance(value, str):
        result = PLACEHOLDER.sub(name, value)
    elif isinstance(value, tuple):
        result = tuple(filled(item, names) for item in value)
    elif isinstance(value, Record):
        result = value.model_copy(update={key: filled(item, names) for key, item in value})
    return cast("T", result)
