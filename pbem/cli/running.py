from typing import TYPE_CHECKING

import click

from pbem.cli.common import finish
from pbem.errors import BadInput

if TYPE_CHECKING:
    from pbem.moderator.home import Home


@click.command()
@click.pass_context
def tick(ctx: click.Context) -> None:
    """One pass: mail in, deadlines, mail out. `schedule` has it run."""
    from pbem.moderator.tick import tick

    if not ctx.find_root().params["scheduled"]:
        finish(tick(ctx.obj))
        return
    try:
        problems = tick(ctx.obj)
    except BadInput as error:
        ctx.obj.note_scheduled_tick([str(error)])
        raise
    ctx.obj.note_scheduled_tick(problems)
    finish(problems)


@click.command()
@click.pass_obj
def serve(home: "Home") -> None:
    """Tick whenever mail arrives or a deadline falls, until stopped."""
    from pbem.moderator.serve import serve

    serve(home, lambda problem: click.echo(f"pbem: {problem}", err=True))
