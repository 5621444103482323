"""Getting an article onto a board exactly once, without believing that a post succeeded."""

from collections.abc import Collection
from itertools import takewhile
from typing import NamedTuple

from pbem.channels.ptt.site import Failure, GiveUp, Listed, Session, shown

_OPENING = 2  # lines, which name the game


class Published(NamedTuple):
    listed: Listed
    is_whole: bool  # it reads back exactly as it was typed


def publish(
    session: Session, title: str, body: str, intent: int, known: Collection[str]
) -> Published:
    """Find an article on the open board or else post it, and in either case read it back.

    `intent` is what `Session.newest` gave before the first try. The caller has stored it, so any
    earlier try, however it ended, left nothing older. `known` are the AIDs of other articles.
    """
    wanted = _bare(shown(body))
    seen = set(known)
    for listed, lines in _unseen(session, title, intent, seen):
        # The board's moderators may have edited it since, or changed its title, but hardly both.
        is_edited = listed.time >= intent and listed.title == title
        if lines == wanted or (is_edited and lines[:_OPENING] == wanted[:_OPENING]):
            return Published(listed, lines == wanted)
    session.post(title, body)
    new = [
        Published(listed, lines == wanted)
        for listed, lines in _unseen(session, title, intent, seen)
        # The account's owner may have posted something else meanwhile.
        if listed.title == title or lines[:_OPENING] == wanted[:_OPENING]
    ]
    if not new:
        raise GiveUp("PTT seemed to take it, but it is not on the board", may_be_posted=True)
    return max(new, key=lambda found: (found.is_whole, found.listed.title == title))


def _unseen(
    session: Session, title: str, since: int, seen: set[str]
) -> list[tuple[Listed, list[str]]]:
    """Read the account's articles that could be this one, and add them to `seen`."""
    listed = [found for found in session.own_articles(title, since) if found.aid not in seen]
    seen.update(found.aid for found in listed)
    return [(found, _bare(_read(session, found.aid))) for found in listed]


def _read(session: Session, aid: str) -> list[str]:
    if (lines := session.read(aid)) is None:  # to take it for absent would post it twice
        raise Failure(f"PTT lists #{aid}, and yet finds no such article")
    return lines


def _bare(lines: list[str]) -> list[str]:
    """Keep an article's body, without the blank lines and the padding that PTT adds or trims."""
    return [line.rstrip() for line in takewhile("--".__ne__, lines) if line.strip()]
