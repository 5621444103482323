"""YAML as people type it.

Every scalar stays the text that was typed until the reader asks for a type, so `No` is a name
and `12:30` a time. Every error names the file, the line and the cause.
"""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable
from pathlib import Path
from typing import NoReturn, TypeVar

import yaml

from pbem.errors import BadInput
from pbem.text.decode import decode

T = TypeVar("T")
S = TypeVar("S", bound=str)
FORMAT = 1
LARGEST, LONGEST_LINE = 2**20, 20_000
_MOST_BRACKETS = 2000  # the parser recurses on each that is open
_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_CLEAR_LEAD = 0.02  # in mess, without which a few names could be in either Chinese code page
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def read_text(path: Path, *, or_else_big5: bool = False) -> str:
    """Read a file in Unicode, Big5 or GBK. One that holds no names need not be clearly either."""
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST + 1)
    except OSError as error:
        raise BadInput(f"cannot read {path}: {error.strerror}") from None
    if len(data) > LARGEST:
        raise BadInput(f"{path} is too large; the most is {LARGEST // 1024} KB")
    text = decode(data, "" if or_else_big5 else "utf-8-sig")
    text = _as_chinese(data) if text is None else text
    if text is None:
        raise BadInput(
            f"{path} is not text in UTF-8, UTF-16, or clearly Big5 or GBK; "
            "save it as UTF-8 (in Excel, CSV UTF-8)"
        )
    text = re.sub(r"\r\n?", "\n", text).replace("\xa0", " ").rstrip("\x1a")
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > LONGEST_LINE:
            raise BadInput(
                f"{path}, line {number} is too long; the most is {LONGEST_LINE} characters"
            )
    return re.sub(r"(?m)^```\w*$", "", text)  # copied from a manual, fence and all


def _as_chinese(data: bytes) -> str | None:
    from charset_normalizer import from_bytes  # most files never need it

    match list(from_bytes(data, cp_isolation=["cp950", "gb18030"])):
        case [only]:
            return str(only)
        case [best, other] if other.chaos - best.chaos >= _CLEAR_LEAD:
            return str(best)
    return None


def suggest(word: str, known: Iterable[str], *, lists_all: bool = False) -> str:
    import difflib

    known = list(known)
    close = difflib.get_close_matches(word, known, n=1)
    if not close:
        return f"choose from {', '.join(known)}"
    return f"did you mean {close[0]}?" + f" The choices are {', '.join(known)}" * lists_all


def parse(text: str, source: str) -> "Node":
    text = re.sub(r"(?m)^[ \t\u3000]+", lambda m: m[0].replace("\u3000", "  ").expandtabs(2), text)
    if len(re.findall(r"[\[{]|- (?=- )", text)) > _MOST_BRACKETS:
        raise BadInput(
            f"{source} has too many lists inside lists; the most is {_MOST_BRACKETS} brackets"
        )
    try:
        root = yaml.compose(text, Loader=_Loader)
    except yaml.MarkedYAMLError as error:
        line = (error.problem_mark.line if error.problem_mark else 0) + 1
        since = error.context_mark.line + 1 if error.context_mark else line
        begun = f" (in what starts on line {since})" if since != line else ""
        raise BadInput(f"{source}, line {line}: not valid YAML: {error.problem}{begun}") from None
    except yaml.YAMLError as error:
        raise BadInput(f"{source}: not valid YAML: {str(error).splitlines()[0]}") from None
    if root is None:
        raise BadInput(f"{source} is empty")
    return Node(root, source, "the file")


class Node:
    def __init__(self, node: yaml.Node, source: str, name: str) -> None:
        self._node, self._source, self._name = node, source, name

    @property
    def is_list(self) -> bool:
        return isinstance(self._node, yaml.SequenceNode)

    @property
    def is_mapping(self) -> bool:
        return isinstance(self._node, yaml.MappingNode)

    @property
    def where(self) -> str:
        return f"{self._source}, line {self._node.start_mark.line + 1}"

    def fail(self, cause: str) -> NoReturn:
        raise BadInput(f"{self.where}: {cause}")

    def mapping(self, known: Collection[str] | None = None) -> dict[str, "Node"]:
        """Read a mapping, leaving out the keys that have no value."""
        if not self.is_mapping:
            self.fail(f"{self._name} should be lines of `key: value`")
        entries: dict[str, Node] = {}
        lines: dict[str, int] = {}
        for key_node, value in self._node.value:
            typed = Node(key_node, self._source, "a key")
            key = typed.text()
            if known is not None:
                key = {_spelling(k): k for k in known}.get(_spelling(key), key)
                if key not in known:
                    typed.fail(f"unknown key {key}; {suggest(key, known)}")
            if key in lines:
                typed.fail(f"duplicate key {key}, already on line {lines[key]}")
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
                self.fail(f"{self._name} has no {key}")
        return entries

    def document(self, required: Collection[str], optional: Collection[str]) -> dict[str, "Node"]:
        """Read the fields of a whole file, which may name its format."""
        version = self.mapping().get("format")
        if version and version.number(1, 10**6) > FORMAT:
            version.fail(f"format {version.text()} needs a newer pbem; this one reads {FORMAT}")
        return self.fields(required, [*optional, "format"])

    def items(self) -> list["Node"]:
        """Read a list, or a single value standing for a list of one."""
        nodes = self._node.value if self.is_list else [self._node]
        return [Node(node, self._source, self._name) for node in nodes]

    def words(self) -> list["Node"]:
        """Read a list of words, with or without its brackets."""
        mark = self._node.start_mark
        return [
            Node(yaml.ScalarNode("", word, mark, mark), self._source, self._name)
            if word != item.text()
            else item
            for item in self.items()
            for word in re.findall(r"[^\s,;，、]+", item.text())
        ]

    def joined(self) -> "Node":
        """Read a list as if its items had been typed on one line."""
        mark = self._node.start_mark
        text = ", ".join(item.text() for item in self.items())
        return Node(yaml.ScalarNode("", text, mark, mark), self._source, self._name)

    def text(self) -> str:
        if not isinstance(self._node, yaml.ScalarNode):
            self.fail(f"{self._name} should be a single value")
        return str(self._node.value).strip()

    def read(self, reader: Callable[[str], T]) -> T:
        try:
            return reader(self.text())
        except ValueError as error:
            self.fail(f"{self._name}: {error}")

    def number(self, least: int, most: int) -> int:
        plain = unicodedata.normalize("NFKC", self.text())
        digits = re.sub(r"[,_ ](?=[0-9]{3}\b)|\.0$", "", plain)
        if not re.fullmatch("[0-9]{1,9}", digits) or not least <= int(digits) <= most:
            self.fail(f"{self._name} should be a whole number from {least} to {most}, not {plain}")
        return int(digits)

    def flag(self) -> bool:
        return _FLAGS[self.choice(_FLAGS)]

    def choice(self, known: Iterable[S]) -> S:
        options = {_spelling(option): option for option in known}
        if _spelling(self.text()) not in options:
            hint = suggest(self.text(), options.values(), lists_all=True)
            self.fail(f"{self._name} cannot be {self.text()}; {hint}")
        return options[_spelling(self.text())]


def _spelling(word: str) -> str:
    return re.sub("[- ]", "_", unicodedata.normalize("NFKC", word).lower())
