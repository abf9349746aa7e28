"""Validated records that accept values as people type them, and say plainly what they cannot."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import Annotated, Any, ClassVar, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    TypeAdapter,
    ValidationError,
    model_validator,
)

from sheetpress.core import limits
from sheetpress.core.errors import SheetpressError
from sheetpress.core.validation_messages import described, explained
from sheetpress.core.words import fold, match, quote

T = TypeVar("T")

FORMAT = 1
MOST_KEYS = 100

_UNPRINTABLE = re.compile("[\0-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
_PLAIN_SIGNS = str.maketrans("−–－＋／", "---+/")
_WHOLE_NUMBER = re.compile(r"([+-]?)\s*(\d{1,9}|[1-9]\d{0,2}(?:,\d{3}){1,2})")


class Record(BaseModel):
    """An unchanging record whose keys ignore case, and take spaces or hyphens for underscores."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)
    worked_out: ClassVar[tuple[str, ...]] = ()  # what a sheet shows and a file may not give

    @model_validator(mode="before")
    @classmethod
    def _as_typed(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        keys, unwritten = _key_sets(cls)
        if not data.keys() <= keys:
            data = plain_keys(data)
        if "" in data.values():
            data = {key: value for key, value in data.items() if value != "" or key not in unwritten}
        return data


@cache
def _key_sets(record: type[Record]) -> tuple[set[str], set[str]]:
    """Return all of a record's keys, and those for which empty text is the same as no key."""
    fields = record.model_fields
    return set(fields), {
        key for key, field in fields.items() if not field.is_required() and field.default != ""
    }


def plain_keys(data: Mapping[str, T]) -> dict[str, T]:
    """Respell typed keys in lower case with underscores, and refuse two that become the same."""
    if len(data) > MOST_KEYS:
        raise SheetpressError(f"There are {len(data):,} keys here. Keep at most {MOST_KEYS}.")
    plain: dict[str, T] = {}
    for key, value in data.items():
        name = _plain_key(str(key))
        if name in plain:
            raise SheetpressError(f"The key {quote(name)} is given twice. Keep one.")
        plain[name] = value
    return plain


@lru_cache(maxsize=1024)
def _plain_key(key: str) -> str:
    return re.sub(r"[\s-]+", "_", key.strip().lower())


def clean_text(value: object, most: int, *, lines: bool = False, required: bool = False) -> str:
    """Check typed text, and remove its stray spaces. Line breaks survive only with `lines`."""
    if type(value) is int:
        value = str(value)
    if not isinstance(value, str):
        raise SheetpressError(f"Expected text in quotes, not {described(value)}.")
    if odd := _UNPRINTABLE.search(value):
        raise SheetpressError(f"The text holds U+{ord(odd[0]):04X}, which is not a letter. Remove it.")
    text = unicodedata.normalize("NFC", value)
    text = "\n".join(map(str.rstrip, text.strip().splitlines())) if lines else " ".join(text.split())
    if len(text) > most:
        raise SheetpressError(f"{quote(text)} has {len(text):,} letters. Shorten it to {most:,}.")
    if required and not text:
        raise SheetpressError("This is empty. Write something here.")
    return text


def plain_signs(typed: str) -> str:
    """Replace the signs of typeset text and of East Asian keyboards with those of ASCII."""
    return typed.translate(_PLAIN_SIGNS)


def whole_number(value: object, low: int, high: int) -> int:
    """Read an integer within bounds, also from text such as "+2", "−1" or "1,000"."""
    typed = plain_signs(value.strip()) if isinstance(value, str) else ""
    if found := _WHOLE_NUMBER.fullmatch(typed):
        value = int(found[1] + found[2].replace(",", ""))
    elif isinstance(value, float) and value.is_integer():
        value = int(value)
    if type(value) is not int or not low <= value <= high:
        raise SheetpressError(f"Expected a whole number from {low} to {high:,}, not {described(value)}.")
    return value


def text(most: int, *, lines: bool = False) -> BeforeValidator:
    return BeforeValidator(lambda value: clean_text(value, most, lines=lines))


def nonempty_text(most: int) -> BeforeValidator:
    """Validate a field as text that may not be empty."""
    return BeforeValidator(lambda value: clean_text(value, most, required=True))


def number(low: int, high: int) -> BeforeValidator:
    return BeforeValidator(lambda value: whole_number(value, low, high))


def number_or_blank(low: int, high: int) -> BeforeValidator:
    def check(value: object) -> int | None:
        blank = value is None or (isinstance(value, str) and not value.strip())
        return None if blank else whole_number(value, low, high)

    return BeforeValidator(check)


def one_of(options: Iterable[str], what: str) -> BeforeValidator:
    return BeforeValidator(lambda value: match(str(value), options, what))


def _yes_or_no(value: object) -> bool:
    spelt = {"1": "yes", "y": "yes", "0": "no", "n": "no"}.get(str(value).strip().lower(), str(value))
    return match(spelt, {"true": "yes", "false": "no"}, "answer") == "true"


def listed(most: int, least: int = 0) -> BeforeValidator:
    """Validate a field as a list, for which one item may stand. A huge list is refused at once."""

    def check(value: object) -> object:
        if isinstance(value, list | tuple) and len(value) > most:
            raise SheetpressError(f"There are {len(value):,} entries here. Keep at most {most:,}.")
        if isinstance(value, list | tuple) and len(value) < least:
            raise SheetpressError(f"Too few entries. Give at least {least}.")
        return [value] if isinstance(value, str | dict) else value

    return BeforeValidator(check)


def _known_format(value: object) -> int:
    version = whole_number(value, 1, 9999)
    if version > FORMAT:
        raise SheetpressError(
            f"This is format {version}, and this Sheetpress reads up to {FORMAT}. Upgrade Sheetpress."
        )
    return version


Format = Annotated[int, BeforeValidator(_known_format)]
Flag = Annotated[bool, BeforeValidator(_yes_or_no)]
Name = Annotated[str, text(limits.NAME_LETTERS)]
Line = Annotated[str, text(limits.LINE_LETTERS)]
Prose = Annotated[str, text(limits.NOTES_LETTERS, lines=True)]
Lines = Annotated[
    tuple[Line, ...],
    listed(limits.LIST_ITEMS),
    AfterValidator(lambda items: tuple(filter(None, items))),
]


def validate(kind: type[T], data: object) -> T:
    """Read the data as a `kind`, or raise every reason why it is not one, each under its key."""
    try:
        checked: T = _adapter(kind).validate_python(data)  # type: ignore[arg-type]
    except ValidationError as error:
        problems = [problem for detail in error.errors() for problem in explained(kind, detail)]
        raise SheetpressError(*problems) from None
    return checked


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def slug(value: object) -> str:
    """Turn text into an id, in lower case with hyphens."""
    words = re.findall(r"[^\W_]+", clean_text(value, 40))
    if not words and str(value).strip():
        raise SheetpressError(f"{quote(value)} has no letters or digits. Use a word.")
    return "-".join(map(fold, words))
