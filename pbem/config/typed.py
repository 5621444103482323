"""YAML as people type it.

Every scalar stays the text that was typed until the reader asks for a type, so `No` is a name
and `12:30` a time. Every error names the file, the line and the cause.
"""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable
from functools import lru_cache
from pathlib import Path
from typing import NoReturn, TypeVar

import yaml

from pbem.errors import BadInput
from pbem.phrases import Phrase, Text
from pbem.shipped import TextLoader
from pbem.text.decode import decode

T = TypeVar("T")
S = TypeVar("S", bound=str)
FORMAT = 1
LARGEST, LONGEST_LINE = 2**20, 20_000
_MOST_BRACKETS = 2000  # the parser recurses on each that is open
_CLEAR_LEAD = 0.02  # in mess, without which a few names could be in either Chinese code page


def read_text(path: Path, *, or_else_big5: bool = False) -> str:
    """Read a file in Unicode, Big5 or GBK. One that holds no names need not be clearly either."""
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST + 1)
    except OSError as error:
        raise BadInput(Phrase("yaml.unreadable", path=path, why=error.strerror)) from None
    if len(data) > LARGEST:
        raise BadInput(Phrase("yaml.too_large", path=path, most=LARGEST // 1024))
    text = decode(data, "" if or_else_big5 else "utf-8-sig")
    text = _as_chinese(data) if text is None else text
    if text is None:
        raise BadInput(Phrase("yaml.not_text", path=path))
    text = re.sub(r"\r\n?", "\n", text).replace("\xa0", " ").rstrip("\x1a")
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > LONGEST_LINE:
            raise BadInput(Phrase("yaml.long_line", path=path, line=number, most=LONGEST_LINE))
    return re.sub(r"(?m)^```\w*$", "", text)  # copied from a manual, fence and all


def _as_chinese(data: bytes) -> str | None:
    from charset_normalizer import from_bytes  # most files never need it

    match list(from_bytes(data, cp_isolation=["cp950", "gb18030"])):
        case [only]:
            return str(only)
        case [best, other] if other.chaos - best.chaos >= _CLEAR_LEAD:
            return str(best)
    return None


def line_of(source: str, line: int) -> Phrase:
    return Phrase("yaml.line", source=source, line=line)


def refuse(where: Text, cause: Text | Exception) -> NoReturn:
    raise BadInput(Phrase("yaml.at", where=where, cause=cause)) from None


def suggest(word: str, known: Iterable[str], *, lists_all: bool = False) -> Phrase:
    import difflib

    known = list(known)
    close = difflib.get_close_matches(word, known, n=1)
    if not close:
        return Phrase("yaml.choices", known=", ".join(known))
    if lists_all:
        return Phrase("yaml.close_or_choices", close=close[0], known=", ".join(known))
    return Phrase("yaml.close", close=close[0])


def parse(text: str, source: str) -> "Node":
    # A Chinese keyboard has its own colon and spaces, and no habit of a space after a colon.
    text = re.sub(
        r"(?m)^([ \t\u3000]*[A-Za-z][\w-]*?)(?: ?：\s??|:(?=[^\x00-\x7f]))\u3000?",
        r"\1: ",
        text,
        flags=re.A,
    )
    text = re.sub(r"(?m)^([ \t\u3000]*)[-－]\u3000?(?=[\u3400-\u9fff])", r"\1- ", text)
    text = re.sub(r"(?m)^[ \t\u3000]+", lambda m: m[0].replace("\u3000", "  ").expandtabs(2), text)
    if len(re.findall(r"[\[{]|- (?=- )", text)) > _MOST_BRACKETS:
        raise BadInput(Phrase("yaml.too_deep", source=source, most=_MOST_BRACKETS))
    try:
        root = yaml.compose(text, Loader=TextLoader)
    except yaml.MarkedYAMLError as error:
        line = (error.problem_mark.line if error.problem_mark else 0) + 1
        since = error.context_mark.line + 1 if error.context_mark else line
        cause = Phrase("yaml.invalid", problem=error.problem)
        if since != line:
            cause = Phrase("yaml.since", cause=cause, since=since)
        refuse(line_of(source, line), cause)
    except yaml.YAMLError as error:
        refuse(source, Phrase("yaml.invalid", problem=str(error).splitlines()[0]))
    if root is None:
        raise BadInput(Phrase("yaml.empty", source=source))
    return Node(root, source, Phrase("yaml.the_file"))


class Node:
    def __init__(self, node: yaml.Node, source: str, name: Text) -> None:
        self._node, self._source, self.name = node, source, name

    @property
    def is_list(self) -> bool:
        return isinstance(self._node, yaml.SequenceNode)

    @property
    def is_mapping(self) -> bool:
        return isinstance(self._node, yaml.MappingNode)

    @property
    def keys(self) -> list[str]:
        """The keys of a mapping, unchecked."""
        return [str(key.value) for key, _ in self._node.value]

    @property
    def where(self) -> Phrase:
        return line_of(self._source, self._node.start_mark.line + 1)

    def fail(self, cause: Phrase) -> NoReturn:
        refuse(self.where, cause)

    def mapping(self, known: Collection[str] | None = None) -> dict[str, "Node"]:
        """Read a mapping, leaving out the keys that have no value."""
        if not self.is_mapping:
            self.fail(Phrase("yaml.not_a_mapping", name=self.name))
        entries: dict[str, Node] = {}
        lines: dict[str, int] = {}
        for key_node, value in self._node.value:
            typed = Node(key_node, self._source, Phrase("yaml.a_key"))
            key = typed.text()
            if known is not None:
                key = {_spelling(k): k for k in known}.get(_spelling(key), key)
                if key not in known:
                    typed.fail(Phrase("yaml.unknown_key", name=key, hint=suggest(key, known)))
            if key in lines:
                typed.fail(Phrase("yaml.duplicate_key", name=key, line=lines[key]))
            lines[key] = key_node.start_mark.line + 1
            if known is None or value.value not in ("", "~", "null"):
                entries[key] = Node(value, self._source, key)
        return entries

    def fields(
        self, required: Collection[str], optional: Collection[str] = ()
    ) -> dict[str, "Node"]:
        entries = self.mapping([*required, *optional])
        for key in required:
            if key not in entries:
                self.fail(Phrase("yaml.missing_key", name=self.name, missing=key))
        return entries

    def document(self, required: Collection[str], optional: Collection[str]) -> dict[str, "Node"]:
        """Read the fields of a whole file, which may name its format."""
        version = self.mapping().get("format")
        if version and version.number(1, 10**6) > FORMAT:
            version.fail(Phrase("yaml.newer", version=version.text(), known=FORMAT))
        return self.fields(required, [*optional, "format"])

    def items(self) -> list["Node"]:
        """Read a list, or a single value standing for a list of one."""
        nodes = self._node.value if self.is_list else [self._node]
        return [Node(node, self._source, self.name) for node in nodes]

    def words(self) -> list["Node"]:
        """Read a list of words, with or without its brackets."""
        mark = self._node.start_mark
        return [
            Node(yaml.ScalarNode("", word, mark, mark), self._source, self.name)
            if word != item.text()
            else item
            for item in self.items()
            for word in re.findall(r"[^\s,;，、]+", item.text())
        ]

    def joined(self) -> "Node":
        """Read a list as if its items had been typed on one line."""
        mark = self._node.start_mark
        text = ", ".join(item.text() for item in self.items())
        return Node(yaml.ScalarNode("", text, mark, mark), self._source, self.name)

    def text(self) -> str:
        if not isinstance(self._node, yaml.ScalarNode):
            self.fail(Phrase("yaml.not_single", name=self.name))
        return str(self._node.value).strip()

    def read(self, reader: Callable[[str], T]) -> T:
        try:
            return reader(self.text())
        except ValueError as error:
            self.fail(Phrase("yaml.at", where=self.name, cause=error))

    def number(self, least: int, most: int) -> int:
        plain = unicodedata.normalize("NFKC", self.text())
        digits = re.sub(r"[,_ ](?=[0-9]{3}\b)|\.0$", "", plain)
        if not re.fullmatch("[0-9]{1,9}", digits) or not least <= int(digits) <= most:
            self.fail(
                Phrase("yaml.not_a_number", name=self.name, least=least, most=most, typed=plain)
            )
        return int(digits)

    def choice(self, known: Iterable[S]) -> S:
        options = {_spelling(option): option for option in known}
        if _spelling(self.text()) not in options:
            hint = suggest(self.text(), options.values(), lists_all=True)
            self.fail(Phrase("yaml.not_a_choice", name=self.name, typed=self.text(), hint=hint))
        return options[_spelling(self.text())]


@lru_cache(maxsize=512)
def _spelling(word: str) -> str:
    return re.sub("[- ]", "_", unicodedata.normalize("NFKC", word).lower())
