"""The Jinja templates: a mail's two parts, the longer pages and the replay."""

from contextlib import suppress
from functools import cache

import jinja2
from msgspec.structs import asdict

from pbem.document import longest_word
from pbem.shipped import TEMPLATES


def render(name: str, /, **values: object) -> str:
    return _environment().get_template(name).render(values)


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        auto_reload=False,
        autoescape=jinja2.select_autoescape(["html.j2"]),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {
        "kind": lambda block: type(block).__name__,
        "fields": asdict,
        "longest_word": longest_word,
    }
    with suppress(OSError, RuntimeError):  # with no private temporary folder, it only takes longer
        environment.bytecode_cache = jinja2.FileSystemBytecodeCache()
    return environment
