"""All that a member's prose may mean, from one hearing of it."""

from collections.abc import Sequence
from itertools import dropwhile

from msgspec import Struct

from pbem.errors import Refusal
from pbem.orders.exact import Exact, ReadLine, joined
from pbem.orders.line import read_by_hand
from pbem.orders.listening import (
    certainty,
    intents,
    messages,
    posts,
    questions,
    responses,
    sign_ups,
)
from pbem.orders.listening.hearing import LONGEST, Heard
from pbem.orders.listening.moves import LIKELY, Found, follows, ranked_moves, second_thoughts
from pbem.orders.listening.requests import request_in
from pbem.orders.listening.responses import Response
from pbem.orders.listening.signatures import signature_lines
from pbem.orders.model import Enter, Order, Page, Plain, Queue, Set
from pbem.orders.words import OTHERS
from pbem.orders.writer import Writer
from pbem.rules.moves import Declare, Move
from pbem.text.fold import fold
from pbem.text.markers import OUR_SIGNS

_CLEAR = 0.85  # the least score of a move that counts for more than a question or a request
_CLOSE = 0.05  # two scores this near are equally likely
_MOST_POSSIBLE = 2
_SLIGHT = 6  # words that are not known, in a text that is too little to be a remark
# The intents that are not listened for, by the decision that the writer has to make.
_DEAF_TO: dict[str | None, tuple[str, ...]] = {
    "declare": ("check", "take", "give", "transfer", "starter"),
    "starter": ("check", "take", "give", "transfer", *intents.ANSWERS),
    "turn": ("starter", *intents.ANSWERS),
    None: ("starter", *intents.ANSWERS),
}


class Proposals(Struct, frozen=True):
    response: Response | None  # to a menu, if the mail is no more than that
    opens_with_yes: bool
    takes_back: bool
    likely: tuple[Order, ...]  # each a reading of its own, the likeliest first
    possible: tuple[Order, ...]  # less likely than that the mail is only talk
    is_tied: bool
    is_plain_move: bool
    objection: Refusal | None  # to the move that it plainly asks for
    messages: tuple[Order, ...]
    topics: tuple[Page, ...]
    is_question: bool  # for the moderator
    is_for_moderator: bool  # in any way, with nothing in it for the table
    is_private: bool
    is_terse: bool  # nearly every word is accounted for, and none is about the others
    is_slight: bool
    is_a_post: bool
    may_be_misplaced: bool  # of a post in the table's thread
    signature_lines: int
    has_only_a_signature: bool  # beside its orders, and one with more than its layout to show it


def listen(exact: Exact, writer: Writer, *, is_all_learned: bool) -> Proposals:
    has_a_whisper = any(order.readers == "player" for order in exact.orders)
    signed = signature_lines(exact.lines, writer, by_layout=not has_a_whisper)
    heard = _hear(_text_of(_to_hear(exact, signed)), writer)
    is_signed = signed and signature_lines(exact.lines, writer, by_layout=False) == signed
    unsigned = set(exact.lines[:-signed] if is_signed else exact.lines)
    reply, response = _response(exact, unsigned, writer)
    private = messages.messages_in(heard)
    found = ranked_moves(heard, writer.view) if writer.view and not private else []
    best = found[0] if found and found[0].score >= LIKELY else None
    likely, possible = _guesses(heard, [f for f in found if f.move not in exact.orders], writer)
    likely[:0] = _uses_by_hand(exact.lines[: len(exact.lines) - signed], writer)
    topics = questions.topics_in(heard)
    is_question = not private and _is_a_question(heard, topics, likely)
    is_terse = len(heard.unknown) <= 1 and not heard.of("suspicion", "table")
    objection = _objection(heard, best, writer) if is_terse else None
    if sign_ups.is_for_another(heard, writer):
        objection = Refusal("how_to_invite")
    is_only_an_order = is_terse and (likely or objection)
    is_only_that = best and likely == [best.move] and not (response or signed or is_question)
    return Proposals(
        response=response,
        opens_with_yes=responses.opens_with_yes(reply),
        takes_back=_takes_back(heard, best, exact),
        likely=() if is_question else tuple(likely),
        possible=tuple(possible),
        is_tied=_is_tied(heard, found, exact),
        is_plain_move=bool(is_only_that) and certainty.is_plain(heard, writer.view, found[0]),
        objection=objection,
        messages=tuple(private),
        topics=tuple(topics),
        is_question=is_question,
        is_for_moderator=bool(is_all_learned or response or private or is_only_an_order),
        is_private=messages.is_private(heard),
        is_terse=is_terse,
        is_slight=len(heard.unknown) <= _SLIGHT and not heard.anywhere("name", "table"),
        is_a_post=heard.is_a_post,
        may_be_misplaced=writer.in_thread and posts.may_be_misplaced(heard, writer),
        signature_lines=signed,
        has_only_a_signature=all(line.repeats for line in exact.prose if line in unsigned),
    )


def _to_hear(exact: Exact, signed: int) -> list[ReadLine]:
    """Choose the prose above any signature, with the exact moves that it may correct."""
    unsigned = exact.lines[: len(exact.lines) - signed]
    if not (loose := set(exact.prose).intersection(unsigned)):
        return [] if exact.orders else list(unsigned)
    moves = (line for line in unsigned if isinstance(line.order, Move) and not line.order.readers)
    wanted = loose.union(line for line in moves if not line.is_enclosed)
    return [line for line in unsigned if line in wanted]


def _text_of(lines: list[ReadLine]) -> str:
    """Join the lines that are not quoted, for hearing. Of too long a text, take the two ends."""
    ours = (">", *OUR_SIGNS)
    text = joined([line for line in lines if not line.text.startswith(ours)])
    half = LONGEST // 2
    return text if len(text) <= LONGEST else f"{text[: half - 2]}\n…\n{text[1 - half :]}"


def _hear(text: str, writer: Writer) -> Heard:
    deaf_to = {*_DEAF_TO[writer.decision], *intents.RESPONSES}
    deaf_to |= {"again", "not again"} if writer.view else set()
    deaf_to |= {"come back"} if writer.kind == "player" else set()
    only = intents.KNOWN["sentences"] - deaf_to
    seat = writer.view.seat if writer.view else None
    return Heard(text, writer.roster.names, writer.roles, only=only, writer=seat)


def _response(
    exact: Exact, unsigned: set[ReadLine], writer: Writer
) -> tuple[Heard, Response | None]:
    """Hear a mail as a yes or a no, without the lines that the mail before had too."""
    loose = [line for line in exact.loose if line in unsigned]
    fresh = [line for line in loose if not line.repeats] or loose
    said = [line for line in fresh if not line.is_courtesy] or fresh[:1]
    reply = responses.hear_response(_text_of(said), writer)
    response = responses.response_in(reply, writer)
    is_beside_orders = any(line.order and not line.repeats for line in exact.lines)
    return reply, None if is_beside_orders else response


def _is_a_question(heard: Heard, topics: list[Page], likely: list[Order]) -> bool:
    """Tell "what if I check Bob?" from "may I check Bob?"."""
    is_open = heard.anywhere("cue defining", "cue supposing") and questions.asks(heard)
    return questions.is_for_moderator(heard, topics) and bool(is_open or not likely)


def _is_tied(heard: Heard, found: list[Found], exact: Exact) -> bool:
    """Say whether two moves are equally likely, or a later one corrects an exact one."""
    if len(found) < 2 or found[0].score < LIKELY:
        return False
    is_corrected = any(follows(found[0], cue) for cue in second_thoughts(heard))
    is_close = found[0].score - found[1].score < _CLOSE and not found[1].objection
    return is_corrected and found[0].move not in exact.orders if exact.orders else is_close


def _guesses(heard: Heard, found: list[Found], writer: Writer) -> tuple[list[Order], list[Order]]:
    """Sort the legal moves and any request into the likely and the merely possible."""
    verb = OTHERS.leading(fold(heard.text[:20]))
    is_queued = bool(verb and verb.meaning == "queue")
    legal = [one for one in found if not one.objection and (writer.decision or is_queued)]
    moves: list[Order] = [Queue(one.move) if is_queued else one.move for one in legal]
    count = sum(one.score >= LIKELY for one in legal)
    likely, possible = moves[:count], moves[count:]
    if requests := _requests(heard, writer):
        is_clear = legal and legal[0].score >= _CLEAR
        is_in_passing = len(heard.unknown) > 4 * _SLIGHT and not writer.may_return
        if is_clear or is_in_passing:
            possible[:0] = requests
        else:
            likely[:0] = requests
    if writer.decision == "declare":
        possible += (order for order in (Declare("no"), Declare("yes")) if order not in moves)
    return likely, possible[:_MOST_POSSIBLE]


def _uses_by_hand(lines: Sequence[ReadLine], writer: Writer) -> list[Order]:
    """Take all that follows `use` for the host, though it runs on, or over several lines."""
    text = " ".join(line.text.strip() for line in dropwhile(lambda line: line.is_courtesy, lines))
    use = read_by_hand(text, may_run_on=True) if writer.may_use_by_hand else None
    return [use] if use else []


def _requests(heard: Heard, writer: Writer) -> list[Order]:
    if writer.may_return:
        return [Plain("take_over")]
    request = request_in(heard)
    has_regrets = heard.of("take back") or (request == Plain("leave") and not writer.view)
    if writer.retraction and has_regrets:
        return [writer.retraction]
    if request:
        return [request]
    if not writer.is_at_the_door:
        return []
    if sign_ups.is_for_another(heard, writer):
        return [*sign_ups.invitations(heard)]
    if writer.kind == "player":
        return [Set("name", name) for name in sign_ups.new_names(heard)]
    names = sign_ups.names_at_the_door(heard, writer)
    return [Enter("join", writer.game, name, writer.language) for name in names]


def _takes_back(heard: Heard, best: Found | None, exact: Exact) -> bool:
    """Say whether a second thought follows the order, with nothing put in its place."""
    cues = (cue for cue in second_thoughts(heard) if heard.unknown_beside(cue) <= 3)
    later = [cue for cue in cues if not (best and follows(best, cue))]
    is_firm = any(cue.intent != "correction" or not heard.is_a_post for cue in later)
    return is_firm and bool(best or exact.orders)


def _objection(heard: Heard, best: Found | None, writer: Writer) -> Refusal | None:
    if heard.of("pass") and writer.decision == "turn":
        return Refusal("no_pass")
    if best and not best.objection and not writer.decision:
        return Refusal("not_now_turn_closed")
    return best.objection if best else None
