"""Lists of players: YAML, a spreadsheet's CSV, an address book, or `Name <address>` lines."""

import csv
import re
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from pbem.config import address_books
from pbem.config.typed import Node, line_of, parse, read_text, refuse
from pbem.errors import BadInput
from pbem.phrases import Phrase, Text
from pbem.text import zones
from pbem.text.address import PTT_ID, find_address, one_address, split_address, split_people
from pbem.text.fold import fold, squeeze
from pbem.text.language import Language, language

_COLUMNS = {
    "name": "name names player players playername nickname 名字 姓名 名称 昵称 玩家 玩家名称",
    "address": "address email emailaddress mail 信箱 电子邮件 电子邮件地址 电子信箱 邮箱 电邮",
    "language": "language lang 语言",
    "timezone": "timezone zone tz 时区",
    "ptt": "ptt pttid ptt帐号 批踢踢",
}
# A form heads its columns with questions, such as `Your name`.
_IN_HEADINGS = {
    "ptt": r"\bptt|批踢踢",
    "address": r"\be-?mail|信箱|电子邮件|邮箱",
    "name": r"\b(?:nick)?name\b|名字|姓名|昵称|称呼",
}
_TITLE = re.compile(
    r"\b(?:list|players?|game|roster|sign-?ups?|table|night|ritual|title|report|export)|^sep=|"
    r"名单|团|玩家|游戏|报名|仪式|[0-9]{4}|[0-9][/月][0-9]|:$|^.{25}"
)
_NO_NAME = re.compile(r"#?[0-9]+\.?|[0-9]{1,4}[-/.][0-9]{1,2}[-/.][0-9].*")  # a number or a date
_BULLET = re.compile(r"^\s*(?:(?:\d+[.)]|[*•])\s+|\d+、)")
_SEPARATORS = "\t,;|，；、"


class ListedPlayer(NamedTuple):
    where: Text
    name: str
    address: str
    language: Language | None = None
    timezone: str | None = None
    ptt: str = ""


def read_players(text: str, where: Text) -> list[ListedPlayer]:
    """Read one player, or several as a mail's `To:` line has them."""
    return [read_player(person, where) for person in split_people(text)]


def read_player(text: str, where: Text) -> ListedPlayer:
    """Read `Name <address>`, which a language, a time zone and a PTT id may follow."""
    parts = re.fullmatch(r"(.*[@＠][^\s>＞]*[>＞])[\s,;，]+(.+)", text.strip())
    first, *more = parts.groups() if parts else [text]
    try:
        address = find_address(first)
        if re.search(re.escape(address) + r"(?:,[a-z]{2,3})+[>＞]?$", first.strip()):
            raise ValueError(Phrase("players.comma", address=address))
        name, _ = split_address(first)
    except ValueError as error:
        refuse(where, error)
    extras = re.split(r"[\s,;，]+", more[0]) if more else []
    return _listed(where, {"name": name, "address": address} | _by_their_look(extras, where))


def load_players(path: Path) -> list[ListedPlayer]:
    text = read_text(path)
    body = "\n".join(line for line in text.split("\n") if not line.lstrip().startswith("#"))
    is_yaml = path.suffix.lower() in (".yaml", ".yml") or re.search(r"(?m)^(players:|- )", body)
    if (contacts := address_books.read(text, str(path))) is not None:
        players = [_listed(where, {"name": name, "address": to}) for where, name, to in contacts]
    elif is_yaml and re.search(r"(?m)^\s*(- |[\[{]|[^<@\n]+:(\s|$))", body):
        players = list(_from_yaml(parse(text, str(path))))
    else:
        players = list(_from_rows(text, str(path)))
    if not players:
        raise BadInput(Phrase("players.nobody", path=path))
    return players


def _listed(where: Text, fields: dict[str, str]) -> ListedPlayer:
    if not fields.get("name"):
        refuse(where, Phrase("players.no_name"))
    if not fields.get("address"):
        refuse(where, Phrase("players.no_address", name=fields["name"]))
    try:
        ptt = fields.get("ptt", "")
        if ptt and not re.fullmatch(PTT_ID, ptt):
            raise ValueError(Phrase("players.ptt_id", ptt=ptt))
        return ListedPlayer(
            where,
            fields["name"],
            one_address(fields["address"]),
            language(fields["language"]) if fields.get("language") else None,
            zones.zone(fields["timezone"]) if fields.get("timezone") else None,
            ptt,
        )
    except ValueError as error:
        refuse(where, error)


def _by_their_look(cells: list[str], where: Text) -> dict[str, str]:
    fields = {}
    for cell in filter(None, cells):
        if cell.lower().startswith("ptt:"):
            fields["ptt"] = cell[4:]
        elif "/" in cell or cell.upper().startswith(("UTC", "GMT")):
            fields["timezone"] = cell
        elif "language" in fields:
            refuse(where, Phrase("players.unknown_cell", cell=cell))
        else:
            fields["language"] = cell
    return fields


def _from_yaml(root: Node) -> Iterator[ListedPlayer]:
    if root.is_mapping and "players" in root.mapping():
        root = root.document(["players"], [])["players"]
    for item in root.items():
        if not item.is_mapping:
            yield read_player(item.text(), item.where)
        elif item is root or not item.mapping().keys() & {"name", "address", "email"}:
            for name, node in item.mapping().items():
                fields = _fields(node) if node.is_mapping else {"address": node.text()}
                yield _listed(node.where, {"name": name} | fields)
        else:
            yield _listed(item.where, _fields(item))


def _fields(node: Node) -> dict[str, str]:
    fields = {key: value.text() for key, value in node.fields([], [*_COLUMNS, "email"]).items()}
    return {"address": fields.pop("email", "")} | fields


def _from_rows(text: str, source: str) -> Iterator[ListedPlayer]:
    columns: list[str] = []
    is_in_list = False
    maybe_titles: list[tuple[Text, str]] = []
    for number, line in enumerate(text.split("\n"), 1):
        where, cells = line_of(source, number), _cells(line)
        if not any(cells) or _is_comment(cells):
            continue
        if line.count('"') % 2:
            refuse(where, Phrase("players.open_quote"))
        if re.search("[@＠]", line):
            _check_titles(maybe_titles)
            is_in_list, maybe_titles = True, []
            if not columns and split_people(line) != [line]:
                yield from read_players(line, where)
            else:
                yield _from_row(line, cells, columns, where)
        elif headings := _headings(cells, where):
            columns, is_in_list, maybe_titles = headings, True, []  # all above headings is a title
        elif is_in_list:
            refuse(where, Phrase("players.no_address", name=repr(line.strip())))
        else:
            maybe_titles.append((where, line))


def _is_comment(cells: list[str]) -> bool:
    """Say whether a row starts with a `#` that neither heads a column of numbers nor is in one."""
    is_numbering = len(cells) > 2 and re.fullmatch("#[0-9]*", cells[0])
    return cells[0].startswith("#") and not is_numbering


def _check_titles(lines: list[tuple[Text, str]]) -> None:
    """Refuse a line above a list with no headings, unless it cannot be a player with no address."""
    for where, line in lines:
        first, *more = filter(None, _cells(line))
        is_title = _TITLE.search(fold(first)) and not re.search(r"<|\w\.(com|tw|org|net)\b", first)
        if more or not is_title:
            refuse(where, Phrase("players.maybe_a_title", line=line.strip()))


def _from_row(line: str, cells: list[str], columns: list[str], where: Text) -> ListedPlayer:
    if columns:
        if any(cells[len(columns) :]):
            refuse(where, Phrase("players.many_cells"))
        return _listed(where, dict(zip(columns, cells, strict=False)))
    item = _BULLET.sub("", line)
    if re.search("[<＜]", line) or len(_cells(item)) == 1:
        return read_player(item.strip(' \t,;"'), where)
    at = next(at for at, cell in enumerate(cells) if re.search("[@＠]", cell))
    names = [cell for cell in cells[:at] if cell and not _NO_NAME.fullmatch(cell)]
    rest = [cell for cell in cells[at + 1 :] if cell]
    if len(names) > 1:
        refuse(where, Phrase("players.which_name", names=" / ".join(names)))
    if rest[:1] == ["tw"]:
        refuse(where, Phrase("players.tw", address=cells[at]))
    if not names and rest:
        names = [rest.pop(0)]
    fields = {"name": "".join(names), "address": cells[at]}
    return _listed(where, fields | _by_their_look(rest, where))


def _headings(cells: list[str], where: Text) -> list[str]:
    """Read a row as the headings of columns. Empty if it is not one."""
    headings = [_column(cell) for cell in cells]
    exact = set(headings)
    for at, cell in enumerate(cells):
        likely = next(
            (key for key, sign in _IN_HEADINGS.items() if re.search(sign, fold(cell))), ""
        )
        if not headings[at] and likely not in exact:
            headings[at] = likely
    if {"name", "address"} <= set(headings):
        return _checked(headings, cells, where)
    if "address" in headings and sum(map(bool, cells)) > 1:
        refuse(where, Phrase("players.no_names"))
    return []


def _cells(line: str) -> list[str]:
    unquoted = re.sub(r'"[^"]*"', "", line)
    separator = max(_SEPARATORS, key=unquoted.count)
    if separator not in unquoted and len(pair := line.split()) == 2 and all(map(_column, pair)):
        return pair
    return [c.strip() for c in next(csv.reader([line], delimiter=separator, skipinitialspace=True))]


def _column(heading: str) -> str:
    return next((key for key, words in _COLUMNS.items() if squeeze(heading) in words.split()), "")


def _checked(headings: list[str], cells: list[str], where: Text) -> list[str]:
    """Refuse headings that repeat or that look like ours misspelt. Other columns are ignored."""
    for heading, cell in zip(headings, cells, strict=True):
        if heading and headings.count(heading) > 1:
            refuse(where, Phrase("players.two_columns", heading=heading))
        if not heading and (close := get_close_matches(squeeze(cell), _COLUMNS, 1, 0.8)):
            refuse(where, Phrase("players.unknown_column", cell=cell, close=close[0]))
    return headings
