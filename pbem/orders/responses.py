"""A mail that says no more than yes or no, read against the question that it answers."""

from pbem.orders.model import Order, Plain, Question, Reading, Response
from pbem.orders.pieces import BARE_ANSWERS, Line, Pieces, Talk
from pbem.rules import moves as mv
from pbem.text.fold import squeeze

_CONFIRM = Plain("confirm")
_LONGEST = 120  # characters


def response_in(text: str) -> Response | None:
    """Read a text that says only yes or no, in whatever words and however politely."""
    if len(text) > _LONGEST or any(sign in text for sign in "■◇▲│‥〔["):  # a line of ours
        return None
    from pbem.orders.listening import meaning

    return meaning.response_in(text)


def read(
    pieces: Pieces, shown: Question | None, *, was_asked: bool, declaring: bool, outsider: bool
) -> Reading | None:
    """Read a bare response. None if the mail says anything more, or anything else."""
    if any(isinstance(piece, Talk) for piece in pieces.spelt):
        return None
    spelt = [piece for piece in pieces.spelt if isinstance(piece, Line)]
    if (
        declaring
        and len(spelt) == 1
        and not pieces.prose
        and squeeze(spelt[0].text) in BARE_ANSWERS
    ):
        [answer] = spelt[0].orders
        return _yes_or_no(answer, True, shown, was_asked)
    if any(line.orders != [_CONFIRM] for line in spelt) or (spelt and not pieces.prose):
        return None
    lines = sorted((*spelt, *pieces.prose)) or [p for p in pieces.plain if response_in(p.text)][:1]
    response = response_in("\n".join(line.text for line in lines)) if lines else None
    if response == "confirm":
        return Reading([_CONFIRM])
    if response is None or not (shown or outsider):
        return None  # it may be a move in the writer's own words
    if declaring and response == "yes":
        return _yes_or_no(mv.Declare("yes"), False, shown, was_asked)
    if response == "no":
        return Reading([Plain("decline")])
    # What an outsider was asked is whether to join, or to take a seat.
    is_enough = shown is None or shown.takes_plain_yes
    return Reading([_CONFIRM]) if is_enough else Reading(question=shown)


def _yes_or_no(answer: Order, is_spelt: bool, shown: Question | None, was_asked: bool) -> Reading:
    """Read a word that could be a declaration, or the response to a question about one."""
    if shown and shown.orders == (answer,) == (mv.Declare("yes"),):
        return Reading([answer])  # it means the same either way
    if is_spelt and (not was_asked or (shown and not shown.orders)):
        return Reading([answer])
    if shown and any(isinstance(order, mv.Declare) for order in shown.orders):
        both = ((mv.Declare("yes"),), (mv.Declare("no"),))
        return Reading(question=Question("either", others=both))
    return Reading(question=Question("guess", (answer,)))
