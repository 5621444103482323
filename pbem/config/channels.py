"""`channels:` in pbem.yaml. A URL is a secret, so no refusal here quotes what was typed."""

import re
from typing import NamedTuple

from pbem.config.typed import Node
from pbem.phrases import Phrase
from pbem.settings import CHANNEL_NAME

_SOURCES = ("url", "url_env", "url_file", "url_command")


class Channel(NamedTuple):
    name: str
    source: tuple[str, str]  # of its URL: one of `_SOURCES`, and its value
    only_turns: bool = False  # for a service that counts messages


def read_channels(node: Node) -> list[Channel]:
    _refuse_keys_that_are_no_names(node)
    return [_channel(name, value) for name, value in node.mapping().items()]


def _refuse_keys_that_are_no_names(node: Node) -> None:
    if not (node.is_mapping and all(CHANNEL_NAME.fullmatch(key) for key in node.keys)):
        node.fail(Phrase("config.channel_form"))


def _channel(name: str, node: Node) -> Channel:
    if not node.is_mapping:
        return Channel(name, _source("url", node))
    _refuse_keys_that_are_no_names(node)
    fields = node.fields([], [*_SOURCES, "news"])
    sources = [_source(key, fields[key]) for key in _SOURCES if key in fields]
    if len(sources) != 1:
        node.fail(Phrase("config.one_password", what=name, keys=", ".join(_SOURCES)))
    if "news" in fields and not fields["news"].text().isalpha():
        fields["news"].fail(Phrase("config.channel_news"))
    news = fields["news"].choice(["all", "turns"]) if "news" in fields else "all"
    return Channel(name, sources[0], only_turns=news == "turns")


def _source(key: str, node: Node) -> tuple[str, str]:
    patterns = {"url": r"[\w+.-]+://\S+", "url_env": r"[A-Za-z_]\w*", "url_file": "(?!.*://).+"}
    if not re.fullmatch(patterns.get(key, "(?s).+"), node.text(), re.A):
        node.fail(Phrase("config.channel_form"))
    return key, node.text()
