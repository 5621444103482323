"""A game's public record as forum posts, and pushes back from the board."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from pbem.admin import hosting, reports
from pbem.document import Section
from pbem.errors import BadInput, Refusal, Trouble
from pbem.forum.markup import for_forum
from pbem.forum.pushes import article_text, plain_text
from pbem.game.door import observe
from pbem.game.outcomes import Done, Outcome
from pbem.game.scene import PUBLIC
from pbem.moderator.home import Home
from pbem.moderator.records.games import read_game
from pbem.moderator.records.record import GameRecord
from pbem.notice import refusal_notice
from pbem.orders.host_orders import Post
from pbem.orders.hosting import read_host_order
from pbem.orders.roster import Roster
from pbem.render.prose.season import standings
from pbem.render.public.replay import replay
from pbem.render.public.transcript import Transcript
from pbem.render.words import words_in
from pbem.rules import seal
from pbem.text.language import Language


class WhichPost(NamedTuple):
    """Which post to print, and how."""

    form: str = "ptt"
    kind: str | None = None
    number: int | None = None  # of a round
    new: bool = False
    since: int | None = None
    part: int | None = None
    title: bool = False
    language: Language | None = None


class Printed(NamedTuple):
    text: str
    parts: int
    since: int | None  # where it started, if it is only the later part of the game
    reached: int  # how many public entries there are


def print_post(home: Home, name: str, choice: WhichPost) -> Printed:
    record = read_game(home, name)
    words = words_in(choice.language or record.game.settings.language)
    transcript = Transcript(words, observe(record.game, PUBLIC))
    since = record.bookmarks.posted if choice.new else choice.since
    post = _chosen_post(home, transcript, choice) if since is None else transcript.since(since)
    posts = transcript.articles(post) if choice.form.startswith("ptt") else [post]
    if choice.part and choice.part > len(posts):
        raise BadInput(f"there is no part {choice.part}; the last is {len(posts)}")
    text = "\n".join(
        f"{post.title}\n" if choice.title else _laid_out(transcript, post, choice.form)
        for post in (posts[choice.part - 1 : choice.part] if choice.part else posts)
        if post.blocks
    )
    return Printed(text, len(posts), since, len(transcript.rounds))


def print_named(home: Home, name: str, words: str) -> str:
    """Print the post that the words after `host post` name."""
    try:
        order = read_host_order("post", words, Roster({}))
    except Refusal as refusal:
        raise BadInput(words_in("en").notice(refusal_notice(refusal))) from None
    assert isinstance(order, Post)
    if order.kind == "standings":
        language = read_game(home, name).game.settings.language
        return for_forum(standings(words_in(language), reports.stats(home, None, [])), order.form)
    return print_post(home, name, WhichPost(order.form, order.kind, order.round or None)).text


def mark_posted(home: Home, name: str, reached: int) -> None:
    """Move the bookmark of `transcript --new`."""

    def step(record: GameRecord) -> tuple[GameRecord, Outcome]:
        return replace(record, bookmarks=replace(record.bookmarks, posted=reached)), Done()

    hosting.change(home, name, step)


class Verified(NamedTuple):
    fingerprint: str
    facts: list[str]
    has_cards: bool  # whether the cards were there to be checked


def verify(files: Iterable[bytes]) -> Verified:
    """Check saved posts against the fingerprint in them."""
    seals, lines, cards = seal.find("\n".join(plain_text(article_text(data)) for data in files))
    if not seals:
        raise BadInput("there is no fingerprint here; give a game's final transcript")
    if not lines:
        raise BadInput("there is a fingerprint but no revealed deal; has the game ended?")
    if seals != {found := seal.fingerprint(lines)}:
        raise Trouble(f"the revealed deal does not match the fingerprint {min(seals - {found})}")
    text = " ".join(line.removeprefix(seal.LINE).strip() for line in lines)
    facts = [fact.strip() for fact in text.split(";")]
    sealed = [fact.split()[-1] for fact in facts if re.fullmatch("cards= ?[0-9a-f]{64}", fact)]
    if cards and sealed and set(sealed) != seal.card_fingerprints(cards):
        raise Trouble("the cards in the rules post are not those that the game was dealt with")
    return Verified(found, facts, has_cards=bool(cards) or not sealed)


def _chosen_post(home: Home, transcript: Transcript, choice: WhichPost) -> Section:
    game, number = transcript.scene.game, choice.number or transcript.current_round
    if choice.kind == "recruit":
        transcript.mailbox = home.config.address
    if choice.kind == "reveal" and not transcript.scene.standing.ended:
        raise BadInput(f"{game} has not ended, so nothing is revealed")
    if choice.kind == "correction" and not transcript.corrections:
        raise BadInput(f"no undo in {game} has reopened a round, so there is no correction")
    if choice.kind == "round" and not 0 < number <= transcript.current_round:
        raise BadInput(f"{game} has no round {number or 1} yet")
    return transcript.named(choice.kind or "game", number)


def _laid_out(transcript: Transcript, post: Section, form: str) -> str:
    return replay(transcript.words, transcript.scene) if form == "html" else for_forum(post, form)
