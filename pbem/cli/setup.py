from typing import Any

import click

from pbem.cli.common import ADDRESS, LANGUAGE, ZONE
from pbem.cli.interview import PROVIDER, QUIET_HOURS, Interview
from pbem.errors import BadInput
from pbem.moderator.home import Home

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
@click.option("--force", is_flag=True, help="Overwrite pbem.yaml.")
@click.pass_obj
def init(home: Home, /, force: bool, **given: Any) -> None:
    """Write pbem.yaml from a few questions, and print the cron line."""
    from pbem.admin import setup

    if (home.path / "pbem.yaml").exists() and not force:
        raise BadInput(f"{home.path / 'pbem.yaml'} exists; edit it, or pass --force")
    fields, password = Interview(given).config()
    path = setup.write_config(home, fields, password)
    steps = "`pbem login`, then `pbem doctor`" if "oauth" in fields else "`pbem doctor`"
    if (quiet := fields["games"]["quiet_hours"]) != "none":
        click.echo(f"Players' clocks will stop {quiet} each day; that is quiet_hours in the file.")
    click.echo(f"Wrote {path}. Run {steps}, then add this line with `crontab -e`:\n")
    click.echo(setup.cron_line(home))
    if given["password_env"]:
        click.echo(
            f"\ncron does not read your profile: set {given['password_env']} above that line."
        )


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
