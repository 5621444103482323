import sys
from typing import TYPE_CHECKING, Any

import click

from pbem.cli.common import ADDRESS, LANGUAGE, ZONE
from pbem.cli.interview import PROVIDER, QUIET_HOURS, Interview
from pbem.errors import BadInput
from pbem.moderator.home import Home

if TYPE_CHECKING:
    from pbem.admin.schedulers import Scheduler

_TLS = click.Choice(["implicit", "starttls", "none"])


@click.command()
@click.option("--address", type=ADDRESS, help="A mailbox for the game alone. Skips most questions.")
@click.option("--provider", type=PROVIDER, help="Default: told from the address.")
@click.option("--admin", type=ADDRESS, help="Your own address, to be told of trouble.")
@click.option("--language", type=LANGUAGE)
@click.option("--timezone", type=ZONE)
@click.option("--quiet-hours", type=QUIET_HOURS, help="Or none. Default: 23:00-08:00.")
@click.option("--user", help="The login name, if it is not the address.")
@click.option("--password-env", metavar="NAME", help="Take the password from this variable.")
@click.option("--password-file", metavar="FILE", help="Take it from this private file.")
@click.option("--password-command", metavar="COMMAND", help="Take it from this command's output.")
@click.option("--client-id", help="Of your OAuth app, for Outlook.com.")
@click.option("--imap-host")
@click.option("--imap-port", type=click.IntRange(1, 65535))
@click.option("--imap-tls", type=_TLS)
@click.option("--smtp-host")
@click.option("--smtp-port", type=click.IntRange(1, 65535))
@click.option("--smtp-tls", type=_TLS)
@click.option("--ca-file", metavar="FILE", help="For a server with a private CA.")
@click.option("--schedule/--no-schedule", "wants_schedule", default=None, help="Default: ask.")
@click.option("--force", is_flag=True, help="Overwrite pbem.yaml.")
@click.pass_obj
def init(home: Home, /, force: bool, wants_schedule: bool | None, **given: Any) -> None:
    """Write pbem.yaml from a few questions, and offer to schedule the tick."""
    from pbem.admin import schedulers, setup

    if (home.path / "pbem.yaml").exists() and not force:
        raise BadInput(f"{home.path / 'pbem.yaml'} exists; edit it, or pass --force")
    fields, password = Interview(given).config()
    path = setup.write_config(home, fields, password)
    steps = "`pbem login`, then `pbem doctor`" if "oauth" in fields else "`pbem doctor`"
    if (quiet := fields["games"]["quiet_hours"]) != "none":
        click.echo(f"Players' clocks will stop {quiet} each day; that is quiet_hours in the file.")
    click.echo(f"Wrote {path}.")
    scheduler = schedulers.choose(home.path, None)
    if wants_schedule is None and sys.stdin and sys.stdin.isatty():
        wants_schedule = click.confirm(f"Have {scheduler.title} run the tick from now on?", True)
    if wants_schedule:
        _install(home, scheduler)
        click.echo(f"Now run {steps}.")
    else:
        click.echo(f"Run {steps}, then `pbem schedule`.")
        if isinstance(scheduler, schedulers.Cron):
            click.echo(f"That adds this line to your crontab:\n\n{scheduler.entry()}", nl=False)
        _warn_of_variables(home)


@click.command()
@click.option("--print", "only_print", is_flag=True, help="Show what would be installed.")
@click.option("--remove", is_flag=True, help="Undo it.")
@click.option(
    "--scheduler",
    "kind",
    type=click.Choice(["cron", "systemd", "launchd", "windows"]),
    help="Default: this system's own.",
)
@click.pass_obj
def schedule(home: Home, only_print: bool, remove: bool, kind: str | None) -> None:
    """Have this computer run the tick every two minutes."""
    from pbem.admin import schedulers

    if only_print and remove:
        raise click.UsageError("choose one of --print and --remove")
    if remove:
        for scheduler in (found := schedulers.installed(home.path)):
            scheduler.remove()
        click.echo(
            "Removed. No game moves until a tick runs." if found else "Nothing is scheduled."
        )
    elif only_print:
        click.echo(schedulers.choose(home.path, kind).entry(), nl=False)
    else:
        home.config  # noqa: B018 (a folder that is no home is not scheduled)
        _install(home, schedulers.choose(home.path, kind))


def _install(home: Home, scheduler: "Scheduler") -> None:
    from pbem.admin import schedulers

    schedulers.install(scheduler)
    click.echo(f"The tick now runs every two minutes, by {scheduler.title}.")
    if isinstance(scheduler, schedulers.Systemd):
        click.echo("To keep it running while you are logged out: loginctl enable-linger")
    _warn_of_variables(home)


def _warn_of_variables(home: Home) -> None:
    for name in home.config.password_variables:
        click.echo(f"\nA scheduler does not read your profile: set {name} where it can see it.")


@click.command()
@click.pass_obj
def login(home: Home) -> None:
    """Sign the mailbox in with OAuth 2. Ticks renew the token from then on."""
    from pbem.admin.setup import sign_in

    sign_in(home, lambda page, code: click.echo(f"Open {page} and enter the code {code}"))
    click.echo("Signed in.")


@click.command()
@click.option(
    "--post", metavar="BOARD", help="Also post a test on this PTT board, and read it back."
)
@click.pass_obj
def doctor(home: Home, post: str | None) -> None:
    """Check everything, and say how to mend what fails."""
    from pbem.admin.doctor import examine

    failed = False
    for finding in examine(home, post):
        colour = {"ok": "green", "note": "yellow", "FAIL": "red"}[finding.verdict]
        verdict = click.style(f"{finding.verdict:4}", colour)
        click.echo(f"{verdict}  {finding.subject:11}  {finding.text}")
        if finding.mend:
            click.echo(f"{'':17}  → {finding.mend}")
        failed |= finding.verdict == "FAIL"
    raise SystemExit(1 if failed else 0)
