"""Pydantic's errors, put in words for the person who typed the file."""

from typing import Any, get_args

from pydantic import BaseModel
from pydantic_core import ErrorDetails

from sheetpress.core.errors import Problem, SheetpressError
from sheetpress.core.words import quote, series, suggest

MISPLACED = "This key belongs at the top. Move it above the first [heading]."


def explained(kind: Any, detail: ErrorDetails) -> list[Problem]:
    """Word one of the errors from validating a `kind`, under its key and with its fix."""
    path, context = detail["loc"], detail.get("ctx", {})
    where = "".join(f"[{step + 1}]" if isinstance(step, int) else f".{quote(step)[1:-1]}" for step in path)
    where = where.removeprefix(".")
    if isinstance(cause := context.get("error"), SheetpressError):
        return [problem.within(where) for problem in cause.problems]
    match detail["type"]:
        case "extra_forbidden":
            what = _unknown_key(kind, path)
        case "missing":
            record = _record_at(kind, path[:-1])
            field = record.model_fields.get(str(path[-1])) if record else None
            what = f"This key is missing. {(field and field.description) or 'Add it.'}"
        case "tuple_type" | "list_type":
            what = f"Expected a list in [square brackets], not {described(detail['input'])}."
        case "model_type" | "dict_type":
            what = f"Expected {{ key = value }} pairs, not {described(detail['input'])}."
            if record := _record_at(kind, path):
                what += f" The keys are {series(record.model_fields)}."
        case "too_long":
            what = f"Too many entries. Keep at most {context['max_length']}."
        case _:
            what = f"{detail['msg']}."
    return [Problem(where, what)]


def _unknown_key(kind: Any, path: tuple[int | str, ...]) -> str:
    key, top, record = str(path[-1]), _record_at(kind, ()), _record_at(kind, path[:-1])
    if top and path[1:] and key in top.model_fields:
        return MISPLACED
    if key in getattr(record, "worked_out", ()):
        return "This is worked out for you. Remove it."
    fields = record.model_fields if record else {}
    for heading, field in fields.items():
        if isinstance(field.default, BaseModel) and key in type(field.default).model_fields:
            return f"This key belongs under [{heading}]. Move it there."
    return f"Unknown key. {suggest(key, fields, most=len(fields))}"


def _record_at(kind: Any, path: tuple[int | str, ...]) -> type[BaseModel] | None:
    """Find the record that lies at `path` within `kind`."""
    record = record_in(kind)
    for step in path:
        if record and step in record.model_fields:
            record = record_in(record.model_fields[str(step)].annotation)
    return record


def record_in(annotation: Any) -> type[BaseModel] | None:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(record_in, get_args(annotation))), None)


def described(value: object) -> str:
    kinds = {list: "a list", tuple: "a list", dict: "keys with values", type(None): "null"}
    return str(value).lower() if type(value) is bool else kinds.get(type(value)) or quote(value)
