"""What Google Contacts, Outlook and Thunderbird export: a vCard file, or a CSV of many columns."""

import csv
import io
import re
from collections.abc import Iterator
from typing import NamedTuple

import vobject

from pbem.config.typed import line_of, refuse
from pbem.errors import BadInput
from pbem.phrases import Phrase, Text
from pbem.text.fold import squeeze

# Squeezed headings, of which the first that has a value counts.
_ADDRESS = (
    *("email1value", "emailaddress", "primaryemail", "电子邮件地址", "主要email", "主要电子邮件"),
    *(
        "email2value",
        "email2address",
        "secondaryemail",
        "电子邮件2地址",
        "其他email",
        "其他电子邮件",
    ),
)
_WHOLE_NAME = ("nickname", "昵称", "displayname", "显示名称", "name")
_GIVEN = ("firstname", "givenname", "名字", "名")
_FAMILY = ("lastname", "familyname", "姓氏", "姓")


class BookEntry(NamedTuple):
    where: Text
    name: str
    address: str


def read(text: str, source: str) -> list[BookEntry] | None:
    """List the contacts in an export. None if the text is not one."""
    if re.match(r"\s*BEGIN:VCARD", text, re.I):
        return list(_from_vcards(text, source))
    if re.match(r"\s*(version: 1\s+)?dn::? ", text):
        raise BadInput(Phrase("players.ldif", source=source))
    first = text.partition("\n")[0]
    rows = csv.reader(io.StringIO(text), delimiter=max(",;\t", key=first.count))
    try:
        headings = [squeeze(heading) for heading in next(rows, [])]
        if not all(set(headings).intersection(kind) for kind in (_ADDRESS, _GIVEN, _FAMILY)):
            return None
        return [
            _from_row(line_of(source, rows.line_num), dict(zip(headings, row, strict=False)))
            for row in rows
            if any(map(str.strip, row))
        ]
    except csv.Error as error:
        refuse(line_of(source, rows.line_num), error)


def _from_row(where: Text, cells: dict[str, str]) -> BookEntry:
    def first(headings: tuple[str, ...]) -> str:
        return next(filter(None, (cells.get(heading, "").strip() for heading in headings)), "")

    name = first(_WHOLE_NAME) or _joined(first(_GIVEN), first(_FAMILY))
    return BookEntry(where, name, first(_ADDRESS).partition(":::")[0].strip())  # Google lists so


def _joined(given: str, family: str) -> str:
    is_chinese = re.fullmatch("[\u3400-\u9fff]+", given + family)
    return family + given if is_chinese else f"{given} {family}".strip()


def _from_vcards(text: str, source: str) -> Iterator[BookEntry]:
    try:
        for number, card in enumerate(vobject.readComponents(text, allowQP=True), 1):
            name = card.getChildValue("nickname") or card.getChildValue("fn", "")
            yield BookEntry(
                Phrase("players.contact", source=source, number=number),
                name,
                card.getChildValue("email", ""),
            )
    except vobject.base.VObjectError:
        raise BadInput(Phrase("players.vcard", source=source)) from None
