"""Frozen dataclasses to JSON and back, checked against their annotations on the way in.

A record remembers its own JSON, so saving after a tap encodes only what the tap changed.
One whose fields must fit together says how in a `verify` method, which is called on the way in too.
"""

import json
from collections.abc import Callable, Mapping
from dataclasses import MISSING, dataclass, fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, cast, get_args, get_origin

from ..core.limits import Limit
from ..core.refusal import Refusal

T = TypeVar("T")
Reader = Callable[[Any, str], Any]

_dumps = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
_WORDS = {None: "null", True: "true", False: "false"}
_KINDS = {int: "a whole number", str: "text", bool: "true or false", list: "a list", dict: "an object"}


@dataclass(frozen=True)
class Kinds:
    """Annotates a field that holds one of an open set of records, told apart by their `kind`."""

    records: Callable[[], Mapping[str, Any]]


def encode(value: object) -> str:
    """The JSON text of a record, a tuple or a plain value."""
    if type(value) is int:
        return str(value)
    if isinstance(value, str):
        return _dumps(value)
    if isinstance(value, tuple):
        return f"[{','.join(encode_each(value))}]"
    if value is None or isinstance(value, bool):
        return _WORDS[value]
    if not hasattr(value, "__dataclass_fields__"):
        return _dumps(value)
    known = vars(value)
    if "_json" not in known:
        pairs = [f'"{name}":{encode(known[name])}' for name in hints(type(value))]
        known["_json"] = f"{{{','.join(pairs)}}}"
    return cast(str, known["_json"])


def encode_each(values: tuple[Any, ...]) -> list[str]:
    """Records that have been encoded before are only looked up, so a long history is cheap."""
    return [getattr(value, "_json", "") or encode(value) for value in values]


def newest_within(records: tuple[T, ...], characters: int) -> tuple[T, ...]:
    """The last records whose JSON fits in this many characters, and always the very last."""
    sizes = list(map(len, encode_each(records)))
    excess, start = sum(sizes) - characters, 0
    while excess > 0 and start < len(records) - 1:
        excess -= sizes[start]
        start += 1
    return records[start:]


def to_data(value: object) -> Any:
    return json.loads(encode(value))


def decode(cls: type[T], data: object) -> T:
    """Build a record from parsed JSON, or refuse it, naming the field at fault."""
    return cast(T, reader(cast(Any, cls))(data, ""))


def checked(record: T) -> T:
    """A record that was built in code, held to the limits of its type."""
    return decode(type(record), to_data(record))


def hints(cls: Any) -> dict[str, Any]:
    """A record's field names and their annotations."""
    return _hints(cls)


@cache
def _hints(cls: Any) -> dict[str, Any]:
    return {field.name: field.type for field in fields(cls)}


@cache
def reader(hint: Any) -> Reader:
    """A function from parsed JSON and its path to a checked value of this type."""
    origin, args = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return _variant(args[1].records) if isinstance(args[1], Kinds) else _limited(reader(args[0]), args[1])
    if origin is Literal:
        return _one_of(args)
    if origin in (Union, UnionType):
        return _either(args)
    if origin is tuple:
        return _tuple_of(reader(args[0]))
    if is_dataclass(hint):
        return _record(hint)
    return lambda data, path: _expect(hint, data, path)


def hold_to(limit: Limit, value: object, path: str) -> None:
    if fault := limit.fault(value, "{}"):
        raise Refusal(fault.format(_label(path)), path)


def verified(record: T, path: str) -> T:
    """Let a record refuse itself. It names the field at fault from where it stands, and we add the rest."""
    if hasattr(record, "verify"):
        try:
            record.verify()
        except Refusal as refusal:
            raise Refusal(refusal.message, refusal.field and below(path, refusal.field)) from None
    return record


def below(path: str, step: object) -> str:
    return f"{path}.{step}" if path else str(step)


def _label(path: str) -> str:
    names = [name for name in path.split(".") if not name.isdigit()]
    return (names[-1] if names else "").replace("_", " ").strip().capitalize() or "The data"


def _expect(kind: type, data: Any, path: str) -> Any:
    if type(data) is not kind:
        raise Refusal(f"{_label(path)} must be {_KINDS[kind]}.", path)
    return data


def _limited(read: Reader, limit: Limit) -> Reader:
    def read_limited(data: Any, path: str) -> Any:
        value = read(data, path)
        hold_to(limit, value, path)
        return value

    return read_limited


def _one_of(choices: tuple[str, ...]) -> Reader:
    def read_choice(data: Any, path: str) -> Any:
        if data not in choices:
            raise Refusal(f"{_label(path)} must be one of: {', '.join(choices)}.", path)
        return data

    return read_choice


def _either(options: tuple[Any, ...]) -> Reader:
    """An optional value, or one of several records told apart by their `kind`."""
    if NoneType in options:
        rest = tuple(option for option in options if option is not NoneType)
        read = reader(rest[0]) if len(rest) == 1 else _either(rest)
        return lambda data, path: None if data is None else read(data, path)
    by_kind = {option.kind: option for option in options}
    return _variant(lambda: by_kind)


def _variant(records: Callable[[], Mapping[str, Any]]) -> Reader:
    def read_variant(data: Any, path: str) -> Any:
        by_kind = records()
        kind = _one_of(tuple(by_kind))(_expect(dict, data, path).get("kind"), below(path, "kind"))
        return reader(by_kind[kind])(data, path)

    return read_variant


def _tuple_of(read: Reader) -> Reader:
    return lambda data, path: tuple(
        [read(item, f"{path}.{at}") for at, item in enumerate(_expect(list, data, path))]
    )


def _record(cls: Any) -> Reader:
    readers = {name: reader(hint) for name, hint in hints(cls).items()}
    required = {field.name for field in fields(cls) if field.default is MISSING}

    def read_record(data: Any, path: str) -> Any:
        given = _expect(dict, data, path).keys()
        if missing := required - given:
            name = below(path, min(missing))
            raise Refusal(f"{_label(name)} is missing.", name)
        # Dropping a field that we do not know would lose it at the next save.
        if unknown := given - readers.keys():
            raise Refusal(f"There is no such field as {min(unknown)[:40]!a}.", path)
        record = cls(**{name: readers[name](item, below(path, name)) for name, item in data.items()})
        return verified(record, path)

    return read_record
