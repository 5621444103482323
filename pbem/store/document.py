"""A record as versioned YAML.

Lists that grow without bound come last, an item a line, written as JSON. That is still YAML, and
it loads a hundred times faster; a file that someone has laid out differently takes the slow way.
The last line counts those items, so a file that was cut short is never taken for a whole one.
"""

import re
from collections.abc import Sequence
from typing import Any, TypeVar

import msgspec
import yaml
from msgspec.structs import replace

from pbem.errors import Trouble

FORMAT = 1
S = TypeVar("S", bound=msgspec.Struct)
_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_Dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
_NOT_YAML = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")  # fine in JSON


class Damaged(Trouble):
    """A stored file cannot be used. The message never quotes it, as it holds secrets."""


class TooNew(Damaged):
    pass


class _PlainDumper(_Dumper):  # type: ignore[misc, valid-type]
    def ignore_aliases(self, data: object) -> bool:
        return True


def dump(record: msgspec.Struct, long: Sequence[str] = (), comment: str = "") -> bytes:
    head = msgspec.to_builtins(replace(record, **{name: [] for name in long}))
    head = {"format": FORMAT} | {key: value for key, value in head.items() if key not in long}
    nested = any(isinstance(value, dict | list | tuple) for value in head.values())
    pieces = [
        f"# {comment}\n" if comment else "",
        yaml.dump(
            head,
            Dumper=_PlainDumper,
            allow_unicode=True,
            sort_keys=False,
            default_flow_style=None if nested else False,
            width=100,
        ),
    ]
    count = 0
    for name in long:
        if items := getattr(record, name):
            lines = msgspec.json.Encoder().encode_lines(items).decode()[:-1].replace("\n", "\n- ")
            lines = _NOT_YAML.sub(lambda match: f"\\u{ord(match[0]):04x}", lines)
            pieces.append(f"{name}:\n- {lines}\n")
            count += len(items)
    return "".join([*pieces, f"items: {count}\n"]).encode()


def load(data: bytes, kind: type[S], long: Sequence[str] = ()) -> S:
    try:
        text = data.decode("utf-8-sig")
        version = re.search(r"^format: ([0-9]{1,9})\s*$", text, re.M)
        if version and int(version[1]) > FORMAT:
            raise TooNew(f"it has format {version[1]}, which needs a newer pbem")
        fields = _quickly(text, long) or yaml.load(text, _Loader)
        if not isinstance(fields, dict) or fields.get("format") != FORMAT:
            raise Damaged("it does not name a format that this pbem reads")
        record = msgspec.convert(fields, kind)
    except msgspec.ValidationError as error:
        place = re.search(r"at `\$\.([\w.\[\]]+)`$", str(error))
        raise Damaged(f"{place[1] if place else 'a field'} is missing or wrong") from None
    except (yaml.YAMLError, ValueError, RecursionError):
        raise Damaged("it is not valid YAML") from None
    if fields.get("items") != sum(len(getattr(record, name)) for name in long):
        raise Damaged("part of it is missing")
    return record


def _quickly(text: str, long: Sequence[str]) -> dict[str, Any] | None:
    rest, found, count = text.rpartition("\nitems: ")
    if not found or not count.strip().isdecimal():
        return None
    fields: dict[str, Any] = {"items": int(count)}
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
