"""A record as versioned YAML. Each kind of file has a `Format` with a number of its own.

Long lists and mappings come last, an item a line, written as JSON. That is still YAML, and it
loads a hundred times faster; a file that someone has laid out differently takes the slow way.
The last line counts those items, so a file that was cut short is never taken for a whole one.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, TypeVar

import msgspec
import yaml

from pbem.errors import Trouble

S = TypeVar("S", bound=msgspec.Struct)
Fields = dict[str, Any]
_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_Dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
_NOT_YAML = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")  # fine in JSON


class Damaged(Trouble):
    """A stored file cannot be used. The message never quotes it, as it holds secrets."""


class Busy(Damaged):
    """Another program has the file open, which on Windows keeps us out until it lets go."""


class TooNew(Damaged):
    pass


class _PlainDumper(_Dumper):  # type: ignore[misc, valid-type]
    def ignore_aliases(self, data: object) -> bool:
        return True


class Older(msgspec.Struct, frozen=True):
    """An earlier version of a format, and how its fields become those of the next."""

    long: Mapping[str, type]
    upgrade: Callable[[Fields], Fields]


class Format(msgspec.Struct, Generic[S], frozen=True):
    """One kind of file. An older file is upgraded as it is read, and replaced when next written."""

    record: type[S]
    long: Mapping[str, type] = {}  # `list` or `dict`, for each long field by its dotted path
    older: Sequence[Older] = ()  # from version 1 on
    comment: str = ""

    @property
    def number(self) -> int:
        return len(self.older) + 1

    def dump(self, record: S) -> bytes:
        head = {"format": self.number} | msgspec.to_builtins(record)
        taken = {name: _parent(head, name).pop(name.rpartition(".")[2], ()) for name in self.long}
        lists = {name: [*v.items()] if isinstance(v, dict) else v for name, v in taken.items()}
        pieces = [f"# {self.comment}\n" if self.comment else "", _as_yaml(head)]
        pieces += (f"{name}:\n- {_as_lines(items)}\n" for name, items in lists.items() if items)
        return "".join([*pieces, f"items: {sum(map(len, lists.values()))}\n"]).encode()

    def load(self, data: bytes) -> S:
        """Read a file of this version or any older one. Raises `Damaged`."""
        try:
            return msgspec.convert(self._fields(data.decode("utf-8-sig")), self.record)
        except msgspec.ValidationError as error:
            place = re.search(r"at `\$\.([\w.\[\]]+)`$", str(error))
            raise Damaged(f"{place[1] if place else 'a field'} is missing or wrong") from None
        except (yaml.YAMLError, ValueError, RecursionError):
            raise Damaged("it is not valid YAML") from None
        except (LookupError, TypeError, AttributeError):
            raise Damaged("a field is missing or wrong") from None

    def _fields(self, text: str) -> Fields:
        named = re.search(r"^format: ([1-9][0-9]{0,8})\s*$", text, re.M)
        if not named:
            raise Damaged("it does not name a format that this pbem reads")
        if (number := int(named[1])) > self.number:
            raise TooNew(f"it has format {number}, which needs a newer pbem")
        older = self.older[number - 1 :]
        long = older[0].long if older else self.long
        fields: Fields = _quickly(text, list(long)) or yaml.load(text, _Loader)
        if fields.get("items") != sum(len(fields.get(name, ())) for name in long):
            raise Damaged("part of it is missing")
        for name in fields.keys() & long.keys():
            items = long[name](fields.pop(name))
            _parent(fields, name)[name.rpartition(".")[2]] = items
        for version in older:
            fields = version.upgrade(fields)
        return fields


def _parent(fields: Fields, path: str) -> Fields:
    for name in path.split(".")[:-1]:
        fields = fields[name]
    return fields


def _as_yaml(head: Fields) -> str:
    nested = any(isinstance(value, dict | list | tuple) for value in head.values())
    style = None if nested else False
    options: Fields = {
        "allow_unicode": True,
        "sort_keys": False,
        "default_flow_style": style,
        "width": 100,
    }
    return str(yaml.dump(head, Dumper=_PlainDumper, **options))


def _as_lines(items: Sequence[object]) -> str:
    lines = msgspec.json.Encoder().encode_lines(items).decode()[:-1].replace("\n", "\n- ")
    return _NOT_YAML.sub(lambda match: f"\\u{ord(match[0]):04x}", lines)


def _quickly(text: str, long: Sequence[str]) -> Fields | None:
    """Read a file that is laid out as `dump` does it. None for any other."""
    rest, found, count = text.rpartition("\nitems: ")
    if not found or not count.strip().isdecimal():
        return None
    fields: Fields = {"items": int(count)}
    try:
        for name in reversed(long):
            before, found, lines = rest.rpartition(f"\n{name}:\n- ")
            if found:
                rest = before
                fields[name] = msgspec.json.decode("[" + lines.replace("\n- ", ",") + "]")
    except msgspec.DecodeError:
        return None
    head = yaml.load(rest, _Loader)
    return head | fields if isinstance(head, dict) else None
