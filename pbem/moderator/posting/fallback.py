"""Leaving an article to the host: it is mailed to be pasted, and never posted from here."""

from msgspec.structs import replace

from pbem.channels.mail.mailbox import ShortMail
from pbem.moderator.home import Home
from pbem.moderator.records import articles
from pbem.moderator.records.games import GameStore
from pbem.moderator.records.persons import Persons
from pbem.moderator.records.record import GameRecord
from pbem.moderator.records.state import StateFile
from pbem.moderator.troubles import Troubles
from pbem.notice import Notice
from pbem.notify.articles import PATIENCE, Article
from pbem.render.words import words_in
from pbem.text.language import Language


def give_up_on_overdue(home: Home, record: GameRecord) -> GameRecord:
    """Leave to the host each article that has waited too long."""
    now = home.now()
    for article in articles.to_post(record):
        if now - article.since >= PATIENCE:
            record = articles.with_article(record, article.left_to_host(now))
    return record


def mail_to_host(
    home: Home, games: GameStore, state: StateFile, troubles: Troubles, name: str
) -> None:
    """Queue a mail for each article that is left to the host. Safe to repeat after a crash."""
    mailbox = state.record.mailbox
    for article in articles.to_mail(record := games.open(name)):
        home.log(f"ptt: {name} {article.label} is left to the host")
        if not (mail := _mail(home, games.persons, record, article)):
            troubles.report(f"ptt {name} {article.label}", _advice(name, article), admin=False)
        elif all(unsent.cause != mail.cause for unsent in mailbox.unsent):
            mailbox.unsent.append(mail)
            state.save()
        games.save(record := articles.with_article(record, replace(article, body="")))


def _mail(home: Home, persons: Persons, record: GameRecord, article: Article) -> ShortMail | None:
    address, language = _host(home, persons, record)
    if not address:
        return None
    game, words = record.game, words_in(language)
    key = "post_by_hand" if article.intent is None else "post_if_missing"
    notice = Notice.of(
        "post_refused" if article.objection else key,
        objection=article.objection,
        game=game.name,
        board=game.settings.board,
        title=article.title,
        steps=f"{words('paste.first')}\n{words('paste.second')}",
    )
    file = article.file_name(game.name)
    return ShortMail(
        address, language, notice, file, article.since, urgent=True, files={file: article.body}
    )


def _host(home: Home, persons: Persons, record: GameRecord) -> tuple[str, Language]:
    """Find the game's host or, if it has none who may be mailed, the admin."""
    for member in record.game.of_kind("host"):
        address = record.contacts[member.id].address
        if address and not persons.has_opted_out(address):
            return address, member.preferences.language
    return home.config.admin, home.config.language


def _advice(name: str, article: Article) -> str:
    if article.objection:
        return f"PTT refused {article.title}, so do not post it as it is: {article.objection}"
    kind, *numbers = article.post.split("-")
    kind = "reveal" if kind == "afterwards" else kind  # which has all the talk after the game
    which = f"--round {numbers[0]}" if kind == "round" else f"--post {kind}"
    command = f"pbem transcript {name} {which} --part {article.part} --format ptt-paste"
    return f"if {article.title} is not on the board, post it by hand: {command}"
