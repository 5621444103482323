from typing import TYPE_CHECKING

import click

from pbem.cli.common import finish

if TYPE_CHECKING:
    from pbem.moderator.home import Home


@click.command()
@click.pass_obj
def tick(home: "Home") -> None:
    """One pass: mail in, deadlines, mail out. `schedule` has it run."""
    from pbem.moderator.tick import tick

    finish(tick(home))


@click.command()
@click.pass_obj
def serve(home: "Home") -> None:
    """Tick whenever mail arrives or a deadline falls, until stopped."""
    from pbem.moderator.serve import serve

    serve(home, lambda problem: click.echo(f"pbem: {problem}", err=True))
