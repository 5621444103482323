from pathlib import Path
from typing import Any

import click

from pbem.cli.common import ADDRESS, LANGUAGE, ZONE, Typed
from pbem.config.providers import PROVIDERS, provider_of
from pbem.errors import BadInput
from pbem.moderator.home import Home
from pbem.text.address import find_address

_PROVIDER = click.Choice([*PROVIDERS, "custom"], case_sensitive=False)
_TLS = click.Choice(["implicit", "starttls", "none"])


@click.command()
@click.option("--address", type=ADDRESS, help="A mailbox for the game alone. Skips most questions.")
@click.option("--provider", type=_PROVIDER, help="Default: told from the address.")
@click.option("--admin", type=ADDRESS, help="Your own address, to be told of trouble.")
@click.option("--language", type=LANGUAGE)
@click.option("--timezone", type=ZONE)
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
    asking = not given["address"]
    for key in ("ca_file", "password_file"):  # typed from here, but read from the home
        if given[key] and Path(given[key]).exists():
            given[key] = str(Path(given[key]).resolve())

    def answer(key: str, question: str, kind: Any = str, default: Any = None) -> Any:
        if given[key] is None and (asking or default is None):
            return click.prompt(question, default, type=kind)
        return default if given[key] is None else given[key]

    address = answer(
        "address", "Address of a mailbox for the game alone, which nobody opens", ADDRESS
    )
    provider = PROVIDERS.get(answer("provider", "Provider", _PROVIDER, provider_of(address)))
    sides: dict[str, dict[str, Any]] = {}
    for side in ("imap", "smtp"):
        if provider:
            host = given[f"{side}_host"] or getattr(provider, side)
            port = given[f"{side}_port"] or (993 if side == "imap" else provider.smtp_port)
        else:
            host = answer(f"{side}_host", f"{side.upper()} server")
            port = answer(f"{side}_port", "Its port", int, 993 if side == "imap" else 465)
        tls = given[f"{side}_tls"] or ("implicit" if port in (993, 465) else "starttls")
        sides[side] = {"host": host, "port": port, "tls": tls, "user": given["user"] or address}
    fields: dict[str, object] = {"address": address}
    if given["admin"] or asking:
        optional = Typed("address", lambda text: text and find_address(text))
        fields["admin"] = answer("admin", "Your own address, to be told of trouble", optional, "")
        fields["hosts"] = [fields["admin"]] if fields["admin"] else []
    fields["language"] = answer("language", "Language (zh-TW or en)", LANGUAGE, "zh-TW")
    fields["timezone"] = answer("timezone", "Time zone", ZONE, "Asia/Taipei")
    extras = {key: value for key, value in given.items() if value and key.startswith("password_")}
    password = None
    if provider and not (extras or given["client_id"]):
        click.echo(provider.advice)
    if given["client_id"] or (provider and provider.oauth and not extras):
        fields["oauth"] = {"client_id": answer("client_id", "The app's client id")}
    elif not extras:
        password = click.prompt("The mailbox's password (kept in a private file)", hide_input=True)
        extras = {"password_file": setup.PASSWORD_FILE}
    extras |= {"ca_file": given["ca_file"]} if given["ca_file"] else {}
    fields |= {
        "inbox": {"imap": sides["imap"] | extras},
        "outbox": {"smtp": sides["smtp"] | extras},
    }
    if provider and provider.mails_per_day:
        fields["mails_per_day"] = provider.mails_per_day
    path = setup.write_config(
        home, {key: value for key, value in fields.items() if value}, password
    )
    steps = "`pbem login`, then `pbem doctor`" if "oauth" in fields else "`pbem doctor`"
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
@click.pass_obj
def doctor(home: Home) -> None:
    """Check everything, and say how to mend what fails."""
    from pbem.admin.doctor import examine

    failed = False
    for finding in examine(home):
        colour = {"ok": "green", "note": "yellow", "FAIL": "red"}[finding.verdict]
        verdict = click.style(f"{finding.verdict:4}", colour)
        click.echo(f"{verdict}  {finding.subject:11}  {finding.text}")
        if finding.mend:
            click.echo(f"{'':17}  → {finding.mend}")
        failed |= finding.verdict == "FAIL"
    raise SystemExit(1 if failed else 0)
