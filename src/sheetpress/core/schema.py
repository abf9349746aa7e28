"""Validated records that accept values as people type them, and say plainly what they cannot."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from functools import cache
from typing import Annotated, Any, TypeVar, get_args

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    TypeAdapter,
    ValidationError,
    model_validator,
)
from pydantic_core import ErrorDetails

from sheetpress.core import limits
from sheetpress.core.errors import Problem, SheetpressError
from sheetpress.core.words import fold, match, quote, suggest

T = TypeVar("T")

FORMAT = 1
MOST_KEYS = 100

_UNPRINTABLE = re.compile("[\0-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
_WHOLE_NUMBER = re.compile(r"([+-]?)\s*(\d{1,9})")


class Record(BaseModel):
    """An unchanging record whose keys ignore case, and take spaces or hyphens for underscores."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _plain_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict) or data.keys() <= cls.model_fields.keys():
            return data
        return plain_keys(data)


def plain_keys(data: Mapping[str, T]) -> dict[str, T]:
    if len(data) > MOST_KEYS:
        raise SheetpressError(f"There are {len(data):,} keys here. Keep at most {MOST_KEYS}.")
    plain: dict[str, T] = {}
    for key, value in data.items():
        name = re.sub(r"[\s-]+", "_", str(key).strip().lower())
        if name in plain:
            raise SheetpressError(f"The key {quote(name)} is given twice. Keep one.")
        plain[name] = value
    return plain


def clean_text(value: object, most: int, *, lines: bool = False) -> str:
    """Text without stray spaces. Line breaks survive only with `lines`."""
    if type(value) is int:
        value = str(value)
    if not isinstance(value, str):
        raise SheetpressError(f"Expected text in quotes, not {quote(value)}.")
    if odd := _UNPRINTABLE.search(value):
        raise SheetpressError(f"The text holds U+{ord(odd[0]):04X}, which is not a letter. Remove it.")
    text = unicodedata.normalize("NFC", value)
    text = "\n".join(map(str.rstrip, text.strip().splitlines())) if lines else " ".join(text.split())
    if len(text) > most:
        raise SheetpressError(f"{quote(text)} has {len(text):,} letters. Shorten it to {most:,}.")
    return text


def whole_number(value: object, low: int, high: int) -> int:
    """An integer, also from text such as "+2" or "−1"."""
    typed = value.strip().replace("−", "-").replace("–", "-") if isinstance(value, str) else ""
    if found := _WHOLE_NUMBER.fullmatch(typed):
        value = int(found[1] + found[2])
    elif isinstance(value, float) and value.is_integer():
        value = int(value)
    if type(value) is not int or not low <= value <= high:
        raise SheetpressError(f"Expected a whole number from {low} to {high:,}, not {quote(value)}.")
    return value


def text(most: int, *, lines: bool = False) -> BeforeValidator:
    return BeforeValidator(lambda value: clean_text(value, most, lines=lines))


def wording(most: int) -> BeforeValidator:
    """Text that may not be empty."""

    def check(value: object) -> str:
        if cleaned := clean_text(value, most):
            return cleaned
        raise SheetpressError("This is empty. Write something here.")

    return BeforeValidator(check)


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
    return match(str(value), {"true": "yes", "false": "no"}, "answer") == "true"


def _listed(value: object) -> object:
    return [value] if isinstance(value, str) else value


def _known_format(value: object) -> int:
    version = whole_number(value, 1, 9999)
    if version > FORMAT:
        raise SheetpressError(
            f"This is format {version}, and this Sheetpress reads up to {FORMAT}. Upgrade Sheetpress."
        )
    return version


LISTED = BeforeValidator(_listed)
Format = Annotated[int, BeforeValidator(_known_format)]
Flag = Annotated[bool, BeforeValidator(_yes_or_no)]
Name = Annotated[str, text(limits.NAME_LETTERS)]
Line = Annotated[str, text(limits.LINE_LETTERS)]
Prose = Annotated[str, text(limits.NOTES_LETTERS, lines=True)]
Lines = Annotated[
    tuple[Line, ...],
    Field(max_length=limits.LIST_ITEMS),
    LISTED,
    AfterValidator(lambda items: tuple(filter(None, items))),
]


def validate(kind: type[T], data: object) -> T:
    """The data as a `kind`, or every reason why it is not one, each under its key."""
    try:
        checked: T = _adapter(kind).validate_python(data)  # type: ignore[arg-type]
    except ValidationError as error:
        problems = [problem for detail in error.errors() for problem in _problems(kind, detail)]
        raise SheetpressError(*problems) from None
    return checked


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def _problems(kind: Any, detail: ErrorDetails) -> list[Problem]:
    path, context = detail["loc"], detail.get("ctx", {})
    where = "".join(f"[{step + 1}]" if isinstance(step, int) else f".{quote(step)[1:-1]}" for step in path)
    where = where.removeprefix(".")
    if isinstance(cause := context.get("error"), SheetpressError):
        return [problem.within(where) for problem in cause.problems]
    match detail["type"]:
        case "extra_forbidden" if len(path) > 1 and path[-1] in _keys(kind, ()):
            what = "This key belongs at the top. Move it above the first [heading]."
        case "extra_forbidden":
            what = f"Unknown key. {suggest(str(path[-1]), _keys(kind, path[:-1]))}"
        case "missing":
            what = "This key is missing. Add it."
        case "tuple_type" | "list_type":
            what = f"Expected a list in [square brackets], not {quote(detail['input'])}."
        case "model_type" | "dict_type":
            what = f"Expected keys with values, not {quote(detail['input'])}."
        case "too_long":
            what = f"Too many entries. Keep at most {context['max_length']}."
        case "too_short":
            what = f"Too few entries. Give at least {context['min_length']}."
        case _:
            what = f"{detail['msg']}."
    return [Problem(where, what)]


def _keys(kind: Any, path: tuple[int | str, ...]) -> Collection[str]:
    """The keys of the record that lies at `path` within `kind`."""
    record = record_in(kind)
    for step in path:
        if record and step in record.model_fields:
            record = record_in(record.model_fields[str(step)].annotation)
    return record.model_fields if record else ()


def record_in(annotation: Any) -> type[Record] | None:
    if isinstance(annotation, type) and issubclass(annotation, Record):
        return annotation
    return next(filter(None, map(record_in, get_args(annotation))), None)


def slug(value: object) -> str:
    """An id in lower case with hyphens."""
    words = re.findall(r"[^\W_]+", clean_text(value, 40))
    if not words and str(value).strip():
        raise SheetpressError(f"{quote(value)} has no letters or digits. Use a word.")
    return "-".join(map(fold, words))
