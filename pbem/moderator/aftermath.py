"""The effects of a command that reach beyond its game.

The state is saved before the game is, so each is safe to repeat when a crash repeats its mail.
"""

from msgspec.structs import replace

from pbem.channels.mail.mailbox import ShortMail
from pbem.errors import Refusal
from pbem.game import outcomes as out
from pbem.game.commands import HasOtherGames
from pbem.moderator import people
from pbem.moderator.home import Home
from pbem.moderator.records import articles
from pbem.moderator.records.games import GameStore
from pbem.moderator.records.record import GameRecord
from pbem.moderator.records.state import StateFile
from pbem.notice import Notice, refusal_notice


def follow(
    home: Home, games: GameStore, state: StateFile, record: GameRecord, done: out.Done, cause: str
) -> tuple[GameRecord, list[Notice]]:
    """Follow an outcome's effects. Gives the game, and what its host has been told to do."""
    advice: list[Notice] = []
    for effect in done.effects:
        match effect:
            case out.ForAdmin(member, notice):
                _tell_admin(home, state, notice, f"{cause} {member} {done.effects.index(effect)}")
            case out.Barred(member, is_banned):
                address = record.contacts[member].address
                people.set_ban(games, address, is_banned=is_banned)
            case out.Unsaid(place, pushed_by):
                record = _without_the_remark(record, state, home.config.address)
                advice += articles.to_edit(record, place)
                if pushed_by:
                    advice.append(Notice.receipt("edit_push", user=pushed_by))
            case out.Unnamed(names, to):
                record = _without_the_remark(record, state, home.config.address)
                record = replace(record, bookmarks=record.bookmarks.renaming(names, to))
            case out.Followed():
                record, answer = _following(home, record, effect)
                advice.append(answer)
            case out.Moved(member):
                record = _after_a_move(home, games, record, member)
            case out.MovesEverywhere(member):
                record = _moving_everywhere(home, games, record, member)
            case _:
                continue
        state.save()
    for host in record.game.of_kind("host"):
        for notice in advice:
            record = record.with_answer(record.game.reader_for(host).id, notice, quiet=False)
    return record, advice


def _tell_admin(home: Home, state: StateFile, notice: Notice, cause: str) -> None:
    config, unsent = home.config, state.record.mailbox.unsent
    if config.admin and all(mail.cause != cause for mail in unsent):
        unsent.append(ShortMail(config.admin, config.language, notice, cause, home.now()))


def _without_the_remark(record: GameRecord, state: StateFile, mailbox: str) -> GameRecord:
    """Write again each article that waits to be posted, or to be mailed for pasting.

    One that could no longer be written, as an undo has outdated it, is dropped.
    """
    bodies, kept = articles.bodies(record, mailbox), []
    for article in record.bookmarks.articles:
        if article.post in ("recruit", "rules"):  # these hold no remark
            kept.append(article)
            continue
        file, body = article.file_name(record.game.name), bodies.get(article.label, "")
        for mail in state.record.mailbox.unsent:
            if file in mail.files:
                mail.files[file] = body
        if body or not article.body:
            kept.append(replace(article, body=article.body and body))
    return replace(record, bookmarks=replace(record.bookmarks, articles=tuple(kept)))


def _following(home: Home, record: GameRecord, wish: out.Followed) -> tuple[GameRecord, Notice]:
    if not (ptt := home.config.ptt):
        return record, refusal_notice(Refusal("no_account"))
    only = ptt.boards[0] if len(ptt.boards) == 1 else ""
    if not (board := ptt.board_named(wish.board or only)):
        return record, refusal_notice(Refusal("which_board", boards=" / ".join(ptt.boards)))
    record = articles.with_one_to_read(record, wish.aid, board, home.now())
    return record, Notice.receipt("following", aid=wish.aid, board=board)


def _after_a_move(home: Home, games: GameStore, record: GameRecord, left_behind: int) -> GameRecord:
    """Move a person's finished games along, for any rematch, and ask about those that go on."""
    old, new = _move_of(record, left_behind)
    games.persons.link(old, new)
    people.move_in(games, people.other_games(games, record, old, over=True), old, new, home.now())
    if not (others := people.other_games(games, record, old, over=False)):
        return record
    offer = Notice.of("move_others", games=" / ".join(other.game.name for other in others))
    record, _ = record.handle(HasOtherGames(home.now(), left_behind))
    return record.with_answer(left_behind, offer, quiet=False)


def _moving_everywhere(
    home: Home, games: GameStore, record: GameRecord, left_behind: int
) -> GameRecord:
    """Move a person in their other games. Each that allows it answers for itself."""
    old, new = _move_of(record, left_behind)
    for over in (False, True) if new else ():
        people.move_in(
            games, people.other_games(games, record, old, over=over), old, new, home.now()
        )
    if left := [other.game.name for other in people.other_games(games, record, old, over=False)]:
        notice = Notice.receipt("not_moved", games=" / ".join(left))
        return record.with_answer(left_behind, notice, quiet=False)
    return record.with_answer(left_behind, Notice.receipt("moved_others"), quiet=False)


def _move_of(record: GameRecord, left_behind: int) -> tuple[str, str]:
    """Give the address that a member was left behind at, and the new one unless it is erased."""
    old = record.contacts[left_behind].address
    return old, next((new for earlier, new in record.moves() if earlier == old), "")
