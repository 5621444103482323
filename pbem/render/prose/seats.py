"""The seats and the middle of the table, in words."""

from pbem.document import Seat
from pbem.game.standing import Standing
from pbem.render.words import Words
from pbem.rules.cards import LAST_ROUND_SYMBOLS
from pbem.rules.view import View


def seats(words: Words, view: View, standing: Standing) -> list[Seat]:
    """Describe each seat, from public facts only, whoever's view it is."""
    board, found = view.board, []
    for seat, marks in board.hands.items():
        role = board.face_up.get(seat)
        flags = {
            "won": board.ending and seat in board.ending.winners,
            "undecided": board.ending and seat in board.ending.undecided,
            "dead": seat in board.killers,
            "protected": seat in board.protected and seat in board.living and not board.ending,
            f"predicted_{board.predictions.get(seat)}": seat in board.predictions,
            "whispered": seat in board.whispered and not board.ending,
            "bot": seat in standing.bots and not names_a_bot(words, standing.names[seat]),
            "vacant": seat in standing.vacant,
        }
        found.append(
            Seat(
                number=seat,
                name=standing.names[seat],
                marks=marks,
                role=words.own(view.cards.roles[role].name) if role else "",
                remarks=[words(f"status.{flag}") for flag, true in flags.items() if true],
                alive=seat not in board.killers,
            )
        )
    return found


def names_a_bot(words: Words, name: str) -> bool:
    """Say whether a name needs no note that its seat is a bot's."""
    return name.startswith(words("status.bots_name"))


def middle(words: Words, view: View) -> list[str]:
    board = view.board
    lines = [words("middle.time", total=board.time, last=LAST_ROUND_SYMBOLS)]
    if board.civilians:
        names = words.listed(words.own(view.cards.roles[r].name) for r in board.civilians)
        lines.append(words("middle.civilians", names=names))
    return lines
