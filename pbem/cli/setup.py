from functools import partial
from typing import Any

import click

from pbem.admin import schedulers, setup
from pbem.admin.doctor import examine, examine_logins
from pbem.cli import dialogue
from pbem.cli.common import ADDRESS, LANGUAGE, ZONE, ReadBy, finish
from pbem.cli.dialogue import Dialogue
from pbem.cli.interview import PROVIDER_NAMES, Interview, quiet_hours
from pbem.errors import BadInput
from pbem.moderator.home import Home
from pbem.phrases import Phrase
from pbem.settings import SETTINGS
from pbem.text.language import Language, language

_TLS = click.Choice(["implicit", "starttls", "none"])


@click.command()
@click.option("--address", type=ADDRESS, help="A mailbox for the game alone. Skips most questions.")
@click.option(
    "--provider", type=click.Choice(PROVIDER_NAMES, False), help="Default: told from the address."
)
@click.option("--admin", type=ADDRESS, help="Your own address, to be told of trouble.")
@click.option("--language", type=LANGUAGE)
@click.option("--timezone", type=ZONE)
@click.option(
    "--quiet-hours", type=ReadBy("hours", quiet_hours), help="Or none. Default: 23:00-08:00."
)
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
@click.option(
    "--check/--no-check",
    default=None,
    help="Try the logins, and offer a game. Default: at a terminal.",
)
@click.option("--force", is_flag=True, help="Overwrite pbem.yaml.")
@click.pass_obj
def init(
    home: Home, /, force: bool, wants_schedule: bool | None, check: bool | None, **given: Any
) -> None:
    """Set up from a few questions, schedule the tick, and start a first game."""
    is_there = dialogue.is_at_a_terminal()
    home.language = given["language"] or home.language
    if (path := home.path / "pbem.yaml").exists() and not force:
        raise BadInput(Phrase("init.exists", path=path))
    chosen = given["language"] or _ask_the_language(may_ask=is_there or not given["address"])
    home.language = chosen or "en"
    talk = Dialogue(home.language)
    interview = Interview(given, talk, chosen or "zh-TW")
    fields, password = interview.config()
    setup.write_config(home, fields, password)
    if (quiet := fields["games"]["quiet_hours"]) != "none":
        talk.say(Phrase("init.quiet", hours=quiet))
    talk.say(Phrase("init.wrote", path=path))
    check = is_there if check is None else check
    if check:
        _check_the_logins(home, talk, interview)

    scheduler = schedulers.choose(home.path, None)
    if wants_schedule is None and is_there:
        wants_schedule = talk.confirm(Phrase("question.schedule", title=scheduler.title))
    if check:
        _offer_a_game(home, talk)
    else:
        talk.say(Phrase("init.then_login" if home.config.oauth else "init.then_doctor"))
    if wants_schedule:
        _install(home, scheduler, waits=is_there)
    else:
        talk.say(Phrase("init.then_schedule"))
        if isinstance(scheduler, schedulers.Cron):
            talk.say(Phrase("init.cron_line", line=scheduler.entry().rstrip()))
        _warn_of_variables(home)


def _ask_the_language(*, may_ask: bool) -> Language | None:
    return Dialogue("en").ask(Phrase("question.language"), language, "zh-TW") if may_ask else None


def _check_the_logins(home: Home, talk: Dialogue, interview: Interview) -> None:
    """Go on only when both work. Until then the host may correct their answers."""
    while True:
        if home.config.oauth:
            _sign_in(home)
        talk.say(Phrase("init.checking"))
        findings = examine_logins(home)
        for finding in findings:
            talk.show(finding)
        if not any(finding.is_a_failure for finding in findings):
            return
        if not talk.confirm(Phrase("question.correct")):
            talk.say(Phrase("init.left_failing"))
            raise SystemExit(1)
        interview.reopen()
        setup.write_config(home, *interview.config())


def _offer_a_game(home: Home, talk: Dialogue) -> None:
    admin = home.config.admin
    if not admin or home.game_files.path(setup.FIRST_GAME).exists():
        return
    if talk.confirm(Phrase("question.first_game", address=admin)):
        deal = partial(setup.deal_a_first_game, home)
        finish(talk.ask(Phrase("question.name"), deal, admin.partition("@")[0][:12]))
        talk.say(Phrase("init.dealt", address=admin, mailbox=home.config.address))


@click.command()
@click.option("--print", "only_print", is_flag=True, help="Show what would be installed.")
@click.option("--wait/--no-wait", default=None, help="For its first tick. Default: at a terminal.")
@click.option("--remove", is_flag=True, help="Undo it.")
@click.option(
    "--scheduler",
    "kind",
    type=click.Choice(["cron", "systemd", "launchd", "windows"]),
    help="Default: this system's own.",
)
@click.pass_obj
def schedule(
    home: Home, only_print: bool, wait: bool | None, remove: bool, kind: str | None
) -> None:
    """Have this computer run the tick every two minutes."""
    if only_print and remove:
        raise click.UsageError("choose one of --print and --remove")
    if remove:
        for scheduler in (found := schedulers.installed(home.path)):
            scheduler.remove()
        Dialogue(home.language).say(Phrase("scheduling.removed" if found else "scheduling.nothing"))
    elif only_print:
        click.echo(schedulers.choose(home.path, kind).entry(), nl=False)
    else:
        home.config  # noqa: B018 (a folder that is no home is not scheduled)
        waits = dialogue.is_at_a_terminal() if wait is None else wait
        _install(home, schedulers.choose(home.path, kind), waits=waits)


def _install(home: Home, scheduler: schedulers.Scheduler, *, waits: bool) -> None:
    talk = Dialogue(home.language)
    setup.schedule(home, scheduler)
    if isinstance(scheduler, schedulers.Systemd):
        talk.say(Phrase("scheduling.linger"))
    _warn_of_variables(home)
    talk.say(Phrase("scheduling.waiting" if waits else "scheduling.entered", title=scheduler.title))
    if waits:
        talk.show(proof := setup.await_a_tick(home, scheduler))
        if proof.is_a_failure:
            raise SystemExit(1)


def _warn_of_variables(home: Home) -> None:
    for name in home.config.password_variables:
        Dialogue(home.language).say(Phrase("scheduling.variable", name=name))


@click.command()
@click.pass_obj
def login(home: Home) -> None:
    """Sign the mailbox in with OAuth 2. Ticks renew the token from then on."""
    _sign_in(home)


def _sign_in(home: Home) -> None:
    talk = Dialogue(home.language)
    setup.sign_in(
        home, lambda page, code: talk.say(Phrase("init.enter_code", page=page, code=code))
    )
    talk.say(Phrase("init.signed_in"))


@click.command()
@click.option(
    "--post", metavar="BOARD", help="Also post a test on this PTT board, and read it back."
)
@click.option(
    "--channel",
    type=ReadBy("NAME", SETTINGS["channel"].read),
    metavar="NAME",
    help="Also send a test to this channel.",
)
@click.pass_obj
def doctor(home: Home, post: str | None, channel: str | None) -> None:
    """Check everything, and say how to mend what fails."""
    failed = False
    for finding in examine(home, post, channel or ""):
        Dialogue(home.language).show(finding)
        failed |= finding.is_a_failure
    raise SystemExit(1 if failed else 0)
