"""Whether a post in the table's thread may not be meant for the table.

People answer whichever mail is newest. Nothing here looks at the writer's secrets, or the delay of
a post that is asked about would be a tell.
"""

from pbem.orders.listening import messages, questions
from pbem.orders.listening.hearing import Heard, Match
from pbem.orders.listening.moves import seems_to_move
from pbem.orders.listening.requests import request_in
from pbem.orders.writer import Writer

_MOST_UNKNOWN = 7  # words in a question about the rules, past which it is more likely an argument
_OF_ONES_CARD = {
    *("goal", "ability", "role", "card", "allies", "night", "kill", "predict", "protect"),
    *("peek_marks", "swap_marks", "check_faction"),
}


def may_be_misplaced(heard: Heard, writer: Writer) -> bool:
    is_for_moderator = (
        _asks_the_moderator(heard)
        or request_in(heard)
        or heard.anywhere("cue aside", "to host", "cue responder")
    )
    return bool(
        is_for_moderator
        or messages.asks_for_a_whisper(heard)
        or any(_is_of_the_cult(heard, match, writer) for match in heard.anywhere("cue own role"))
        or heard.anywhere("cue own cult")
        or (writer.decision and seems_to_move(heard))
    )


def _asks_the_moderator(heard: Heard) -> bool:
    """Be more careful with a question that could give its writer's card away."""
    topics = questions.topics_in(heard)
    if not questions.is_for_moderator(heard, topics):
        return False
    if any(topic.split()[0] in _OF_ONES_CARD for topic in topics):
        return True
    return len(heard.unknown) <= _MOST_UNKNOWN and not heard.of("you")


def _is_of_the_cult(heard: Heard, claim: Match, writer: Writer) -> bool:
    role = writer.cards and writer.cards.roles.get(str(claim.slots.get("role")))
    is_denied = any(claim.start <= word.start < claim.end for word in heard.anywhere("not"))
    return bool(role and role.faction == "cult") and not is_denied
