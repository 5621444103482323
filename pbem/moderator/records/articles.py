"""Which articles a game owes its board. They are made from the public scene alone."""

from collections.abc import Callable
from datetime import datetime, timedelta
from functools import partial

from msgspec.structs import replace

from pbem.document import Section
from pbem.forum import ptt
from pbem.game.door import observe
from pbem.game.scene import PUBLIC
from pbem.moderator.records.record import GameRecord
from pbem.notice import Notice
from pbem.notify.articles import Article, still_read
from pbem.render.public.transcript import Transcript
from pbem.render.words import words_in

_STALE = timedelta(days=7)  # after which talk is no longer worth posting
_MOST_POINTED_TO = 30
_FURTHEST = timedelta(days=1)  # an article due later than this has seen the system's clock jump


def next_due(record: GameRecord, now: datetime) -> float | None:
    """Say when a game next has something to post, to read, or to leave to its host."""
    owed = _owed(record, _transcript(record), now)
    times = [article.due for article in (*to_post(record)[:1], *to_read(record), *to_mail(record))]
    times += owed.values()
    if not times:
        return None
    return 0 if any(_has_come(time, now) for time in times) else min(times).timestamp()


def due_now(record: GameRecord, now: datetime) -> list[Article]:
    """List the articles that are a reason to log in."""
    return [a for a in (*to_post(record)[:1], *to_read(record)) if _has_come(a.due, now)]


def _has_come(time: datetime, now: datetime) -> bool:
    return not now < time <= now + _FURTHEST


def to_post(record: GameRecord) -> list[Article]:
    """List the articles that wait. Only the first may be posted, so that they appear in order."""
    return [article for article in record.bookmarks.articles if article.stage == "waiting"]


def to_read(record: GameRecord) -> list[Article]:
    """List the articles under which a push could still become talk."""
    game = record.game
    if game.standing.over or not any(m.preferences.ptt for m in game.of_kind("player")):
        return []
    return still_read(record.bookmarks.articles)


def to_mail(record: GameRecord) -> list[Article]:
    """List the articles that are left to the host, who has not been mailed them yet."""
    return [a for a in record.bookmarks.articles if a.stage == "by hand" and a.body]


def with_owed(record: GameRecord, mailbox: str, now: datetime) -> GameRecord:
    """Write out each post that has fallen due. Its text is fixed from then on."""
    transcript = _transcript(record, mailbox)
    posts = _posts(transcript)
    # An undo or the start of the game has outdated any other that is still to be tried.
    articles = [a for a in record.bookmarks.articles if a.post in posts or not _is_untried(a)]
    for name in (name for name, due in _owed(record, transcript, now).items() if due <= now):
        for part, post in enumerate(transcript.articles(posts[name]()), 1):
            body = ptt.body(post.blocks, "ptt-paste")
            articles.append(Article(name, post.title, now, now, part, body=body))
    return replace(record, bookmarks=replace(record.bookmarks, articles=tuple(articles)))


def bodies(record: GameRecord, mailbox: str) -> dict[str, str]:
    """Write out afresh each article that the board should have by now, by its label."""
    transcript = _transcript(record, mailbox)
    return {
        f"{name}-{part}" if part > 1 else name: ptt.body(post.blocks, "ptt-paste")
        for name, make in _posts(transcript).items()
        for part, post in enumerate(transcript.articles(make()), 1)
    }


def to_edit(record: GameRecord, place: int) -> list[Notice]:
    """Tell the host which posts may show the remark at this place in the log."""
    transcript = _transcript(record)
    post = transcript.post_with(sum(e.event.seen_by(PUBLIC) for e in record.game.log[:place]))
    editions = [a for a in record.bookmarks.articles if f"{a.post}-".startswith(f"{post}-")]
    if out := [article for article in editions if not _is_untried(article)]:
        places = (f"{a.title} {a.aid and '#' + a.aid} {a.url}".strip() for a in out)
        return [Notice.receipt("edit_article", article=where) for where in places]
    if editions or post.startswith("afterwards") or post not in (posts := _posts(transcript)):
        return []
    return [Notice.receipt("edit_if_posted", article=ptt.title(posts[post]().title))]


def with_one_to_read(record: GameRecord, aid: str, board: str, now: datetime) -> GameRecord:
    """Have the pushes read under an article that the host has posted."""
    known = record.bookmarks.articles
    if any(article.aid == aid for article in known):
        return record
    oldest = [article for article in known if article.board][:-_MOST_POINTED_TO]
    pointed_to = Article(aid, f"#{aid}", now, now, stage="posted", aid=aid, board=board)
    articles = (*(article for article in known if article not in oldest), pointed_to)
    return replace(record, bookmarks=replace(record.bookmarks, articles=articles))


def stored(record: GameRecord, article: Article) -> Article:
    """Find an article as it stands now."""
    return next(a for a in record.bookmarks.articles if a.label == article.label)


def with_article(record: GameRecord, changed: Article) -> GameRecord:
    articles = tuple(
        changed if (article.post, article.part) == (changed.post, changed.part) else article
        for article in record.bookmarks.articles
    )
    return replace(record, bookmarks=replace(record.bookmarks, articles=articles))


def _is_untried(article: Article) -> bool:
    return article.stage == "waiting" and article.intent is None


def _transcript(record: GameRecord, mailbox: str = "") -> Transcript:
    game = record.game
    return Transcript(words_in(game.settings.language), observe(game, PUBLIC), mailbox)


def _owed(record: GameRecord, transcript: Transcript, now: datetime) -> dict[str, datetime]:
    """Say when each post falls due that has not been written out."""
    game = record.game
    if not game.settings.board or game.awaits_host:
        return {}
    closes = {f"afterwards-{number}": at for number, at in transcript.sittings.items()}
    written = {article.post for article in record.bookmarks.articles}
    due = {name: closes.get(name, now) for name in _posts(transcript) if name not in written}
    return {name: at for name, at in due.items() if now - at < _STALE}


def _posts(transcript: Transcript) -> dict[str, Callable[[], Section]]:
    """Give what makes each post that the board should have by now, in their order."""
    standing, posts = transcript.scene.standing, dict[str, Callable[[], Section]]()
    if standing.in_lobby:
        posts["recruit"] = transcript.recruit
    if not standing.aborted:
        posts["rules"] = transcript.rules
    posts |= transcript.posts_for(range(len(transcript.scene.entries)))
    sittings = transcript.sittings
    return posts | {f"afterwards-{n}": partial(transcript.afterwards, n) for n in sittings}
