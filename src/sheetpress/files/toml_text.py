"""Writing commented TOML. It is built line by line, since a tomlkit document costs many times as much."""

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
    """Write a value on one line. JSON's strings, numbers and booleans are TOML's too."""
    if isinstance(value, dict):
        return f"{{ {', '.join(key_line(*pair) for pair in value.items())} }}" if value else "{}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(inline, value))}]"
    return _as_json(value)


def key_line(key: str, value: object, remark: str = "") -> str:
    """Write a key with its value on one line, and any remark as a comment after it."""
    name = key if re.fullmatch(r"[A-Za-z0-9_-]+", key) else inline(key)
    return f"{name} = {inline(value)}  # {remark}" if remark else f"{name} = {inline(value)}"


def array_lines(key: str, rows: Iterable[object]) -> str:
    """Write a key with a list as its value, one row a line."""
    return f"{key} = [\n" + "".join(f"  {inline(row)},\n" for row in rows) + "]"


def record_lines(record: Record, path: str = "", last: Sequence[str] = ()) -> Iterator[str]:
    """Write a record's plain keys and then its tables, with comments. `last` keys end each group."""
    fields, tables = type(record).model_fields, []
    for key in (*(key for key in fields if key not in last), *last):
        value, field = getattr(record, key), fields[key]
        about = ["", comment(field.description)] if field.description else []
        if value in (None, ()) and field.examples:
            sample = _table_lines(path + key, field.examples[0])
            tables += ["", *about[1:], *(f"# {line}" for line in sample)]
        elif _is_table(value):
            tables += ["", *about[1:], *_table_lines(path + key, value)]
        elif value is not None and (value != () or not record_in(field.annotation)):
            yield from (*about, _entry(key, value, spread=not path))
        elif value is None and not record_in(field.annotation):
            yield from (*about, f"# {key} =")
    yield from tables


def _is_table(value: object) -> bool:
    return isinstance(value[0] if isinstance(value, tuple) and value else value, Record | dict)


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
    return (key_line(*pair) for pair in table.items())


def _entry(key: str, value: object, *, spread: bool) -> str:
    """Write a key with its value. Text keeps its lines, and with `spread` a list gets a line an item."""
    if isinstance(value, str) and "\n" in value:
        return f'{key} = """\n' + "\n".join(inline(line)[1:-1] for line in value.split("\n")) + '"""'
    if isinstance(value, tuple) and value and spread:
        return array_lines(key, value)
    return key_line(key, value)
