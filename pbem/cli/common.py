"""What several commands share."""

import sys
from collections.abc import Callable, Iterable
from pathlib import Path

import click

from pbem.errors import BadInput, Trouble
from pbem.phrases import Phrase, told
from pbem.text import zones
from pbem.text.address import find_address
from pbem.text.language import language

FILE = click.Path(dir_okay=False, path_type=Path)
FORUMS = ("ptt", "ptt-ansi", "ptt-paste", "bbcode", "markdown")
output = click.option("--output", "-o", type=FILE, help="Write this file instead of printing.")
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


class ReadBy(click.ParamType):  # type: ignore[type-arg, unused-ignore]
    """A value read by one of the functions that also read config files."""

    def __init__(self, name: str, reader: Callable[[str], object]) -> None:
        self.name, self._reader = name, reader

    def convert(
        self, value: str, param: click.Parameter | None, ctx: click.Context | None
    ) -> object:
        try:
            return self._reader(value)
        except ValueError as error:
            self.fail(told(error, ctx.obj.language if ctx and ctx.obj else "en"), param, ctx)


ADDRESS = ReadBy("address", find_address)
LANGUAGE = ReadBy("zh-TW|en", language)
ZONE = ReadBy("zone", zones.zone)


def print_json(value: object) -> None:
    import json

    click.echo(json.dumps(value, ensure_ascii=False))


def print_rows(rows: list[list[str]]) -> None:
    from wcwidth import wcswidth as width

    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = (cell + " " * (size - width(cell)) for cell, size in zip(row, widths, strict=True))
        click.echo("  ".join(cells).rstrip())


def read_file(path: Path) -> bytes:
    try:
        return sys.stdin.buffer.read() if str(path) == "-" else path.read_bytes()
    except OSError as error:
        raise BadInput(Phrase("yaml.unreadable", path=path, why=error.strerror)) from None


def write_file(path: Path, text: str, encoding: str = "utf-8-sig") -> None:
    """Write a file as Notepad and PTT's clients expect it, which a shell's `>` may not."""
    from pbem.text import big5

    text = text.replace("\n", "\r\n")
    try:
        path.write_bytes(big5.encode(text) if encoding == "big5" else text.encode(encoding))
    except OSError as error:
        raise Trouble(Phrase("yaml.unwritable", path=path, why=error.strerror)) from None


def finish(problems: Iterable[str]) -> None:
    """Exit with status 1 if there are any."""
    if text := "\n".join(f"pbem: {problem}" for problem in problems):
        click.echo(text, err=True)
        raise SystemExit(1)
