"""The Jinja templates of the longer pages and the replay.

An ordinary turn's mail needs none, and importing Jinja would add a tenth to its tick.
"""

from functools import cache
from typing import TYPE_CHECKING

from pbem.render.words import TEMPLATES

if TYPE_CHECKING:
    import jinja2


def render(name: str, /, **values: object) -> str:
    return _environment().get_template(name).render(values)


@cache
def _environment() -> "jinja2.Environment":
    import jinja2

    return jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        auto_reload=False,
        autoescape=jinja2.select_autoescape(["html.j2"]),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
