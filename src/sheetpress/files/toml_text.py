"""Records as commented TOML. Built line by line, since a tomlkit document costs many times as much."""

import json
import re
import textwrap
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

from sheetpress.core.schema import Record
from sheetpress.core.validation_messages import record_in

WIDTH = 100
_as_json = json.JSONEncoder(ensure_ascii=False).encode


@lru_cache(maxsize=256)
def comment(text: str) -> str:
    return "\n".join(f"# {line}" for line in textwrap.wrap(text, WIDTH - 2))


def inline(value: object) -> str:
    """A value on one line. JSON's strings, numbers and booleans are TOML's too."""
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{_key(key)} = {inline(item)}" for key, item in value.items()) + " }"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(inline, value))}]"
    return _as_json(value)


def record_lines(record: Record, path: str = "", last: Sequence[str] = ()) -> Iterator[str]:
    """The record's plain keys, then its tables, each under its description. `last` keys end each group."""
    fields, tables = type(record).model_fields, []
    for key in (*(key for key in fields if key not in last), *last):
        value, field = getattr(record, key), fields[key]
        about = ["", comment(field.description)] if field.description else []
        if value in (None, ()) and field.examples:
            sample = _table_lines(path + key, field.examples[0])
            tables += ["", *about[1:], *(f"# {line}" for line in sample)]
        elif _is_table(value):
            tables += ["", *about[1:], *_table_lines(path + key, value)]
        elif value is not None and (value != () or not _holds_records(field.annotation)):
            yield from (*about, f"{key} = {_value(value, spread=not path)}")
        elif value is None and not _holds_records(field.annotation):
            yield from (*about, f"# {key} =")
    yield from tables


def _is_table(value: object) -> bool:
    return isinstance(value[0] if isinstance(value, tuple) and value else value, Record | dict)


def _holds_records(annotation: Any) -> bool:
    return record_in(annotation) is not None


def _table_lines(path: str, value: Any) -> Iterator[str]:
    if isinstance(value, tuple):
        for index, item in enumerate(value):
            yield from [""] if index else []
            yield from (f"[[{path}]]", *_key_lines(path, item))
    else:
        yield from (f"[{path}]", *_key_lines(path, value))


def _key_lines(path: str, table: Record | Mapping[str, object]) -> Iterable[str]:
    if isinstance(table, Record):
        return record_lines(table, f"{path}.")
    return (f"{_key(key)} = {inline(item)}" for key, item in table.items())


def _key(key: str) -> str:
    return key if re.fullmatch(r"[A-Za-z0-9_-]+", key) else inline(key)


def _value(value: object, *, spread: bool) -> str:
    if isinstance(value, str) and "\n" in value:
        return '"""\n' + "\n".join(inline(line)[1:-1] for line in value.split("\n")) + '"""'
    if isinstance(value, tuple) and value and spread:
        return "[\n" + "".join(f"  {inline(item)},\n" for item in value) + "]"
    return inline(value)
