"""The command line. Each command's module is imported only when it is run."""

import os
import sys
from datetime import datetime
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from pbem import __version__
from pbem.errors import BadInput, Trouble
from pbem.phrases import Phrase, told

_COMMANDS = {
    "setup": ("init", "login", "doctor", "schedule"),
    "games": ("new", "list", "show", "stats"),
    "running": ("tick", "serve"),
    "host": ("host", "ban", "unban"),
    "forum": ("transcript", "pushes", "verify"),
    "upkeep": ("restore", "retry", "archive", "erase"),
    "demo": ("demo",),
    "trials": ("simulate", "cards", "read"),
}


class _Commands(click.Group):
    def main(self, *args: Any, **settings: Any) -> Any:
        for name in ("stdout", "stderr"):
            if getattr(sys, name) is None:  # as under pythonw.exe
                setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
            # A pipe on Windows has a code page, and cron's locale may be ASCII.
            elif reconfigure := getattr(getattr(sys, name), "reconfigure", None):
                reconfigure(encoding="utf-8", errors="replace")
        return super().main(*args, **settings, windows_expand_args=False)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for names in _COMMANDS.values() for name in names]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        for module, names in _COMMANDS.items():
            if cmd_name in names:
                found = vars(import_module(f"pbem.cli.{module}")).values()
                return next(c for c in found if isinstance(c, click.Command) and c.name == cmd_name)
        return None

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise
        except (BadInput, Trouble, OSError) as error:
            language = ctx.obj.language if ctx.obj else "en"
            click.echo(told(Phrase("trouble.error", error=_explained(error)), language), err=True)
            ctx.exit(2 if isinstance(error, BadInput) else 1)


def _explained(error: Exception) -> Exception | Phrase:
    if not (isinstance(error, PermissionError) and error.filename):
        return error
    mend = Phrase("trouble.let_go", path=error.filename)
    return Phrase("trouble.held", why=error.strerror, mend=mend)


def _usual_home() -> Path:
    """Take this folder, unless it is the user's own, in which a new terminal starts."""
    is_users = not Path("pbem.yaml").exists() and Path.cwd() == Path.home().resolve()
    return Path.home() / "pbem" if is_users and not Path("games").is_dir() else Path()


def _moment(ctx: click.Context, param: click.Parameter, text: str | None) -> datetime | None:
    try:
        moment = datetime.fromisoformat(text) if text else None
    except ValueError:
        raise click.BadParameter("write it like 2027-01-05T21:00:00+08:00") from None
    if moment and (moment.tzinfo is None or not 1971 < moment.year < 9000):
        raise click.BadParameter("it needs an offset and a likely year: 2027-01-05T21:00:00+08:00")
    return moment


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.option(
    "--home",
    type=click.Path(file_okay=False, path_type=Path),
    envvar="PBEM_HOME",
    default=_usual_home,
    help="The folder with pbem.yaml, games/ and state/. Also PBEM_HOME. "
    "Default: this one, or ~/pbem if this is your user folder.",
)
@click.option("--now", metavar="TIME", callback=_moment, help="Set the clock, for trials.")
@click.option("--scheduled", is_flag=True, hidden=True)  # marks the tick in a scheduler's entry
@click.version_option(__version__, prog_name="pbem")
@click.pass_context
def main(ctx: click.Context, home: Path, now: datetime | None, scheduled: bool) -> None:
    """A moderator for The Ritual (儀式), windskald's hidden-role card game, played by email."""
    from pbem.moderator.home import Home

    ctx.obj = Home(home.expanduser(), now)
