"""A keyed mail from its owner: its limits, its orders, and whether it is answered."""

from msgspec.structs import replace

from pbem.errors import Refusal
from pbem.forum.pushes import Article
from pbem.game import obey
from pbem.game.model import Person
from pbem.game.table import Table
from pbem.notify import keys, limits
from pbem.orders.model import Host, Plain
from pbem.orders.parse import Reading
from pbem.rules.moves import Move
from pbem.text.note import Note
from pbem.text.times import DAY, HOUR

_PUBLIC_REASONS = ("no_order", "stale", "too_many_mails", "repeats", "too_big", "too_complex")
_MOST_REFUSALS = 20  # in one answer


def receive(
    table: Table, match: keys.Match, text: str | Refusal, article: Article | None = None
) -> str:
    """What became of the mail, fit for the log. `text` is a refusal if it could not be read."""
    person = match.person
    person.heard = person.heard.plus_one(table.now, HOUR)
    digest = keys.sign(person.secret, str(text), 8)
    repeated, person.last_text = digest == person.last_text, digest
    person.wrote = True
    orderless, person.orderless = person.orderless, 0
    try:
        reading = _read(table, person, text, article)
        if Plain("unsubscribe") in reading.orders:
            if set(reading.orders) - {Plain("unsubscribe"), Plain("leave")}:
                raise Refusal("unsubscribe_alone")  # it may be only a footer
            return "unsubscribe"
        has_move = match.fresh and any(isinstance(order, Move) for order in reading.orders)
        hosting = any(isinstance(order, Host) for order in reading.orders)
        if person.heard.count > limits.MAILS_PER_HOUR and not has_move:
            raise Refusal("too_many_mails", most=limits.MAILS_PER_HOUR)
        if repeated and not (has_move or hosting) and _is_too_fruitless(table, person, 2):
            raise Refusal("repeats")
        obey.obey(table, person, reading, fresh=match.fresh, article=article)
    except Refusal as refusal:
        # A responder that sends no tell-tale header answers whatever we send. Falling silent
        # ends the loop; the note still rides on the next mail.
        quiet = person.heard.count > limits.MAILS_PER_HOUR + 1
        if refusal.reason in ("no_order", "no_confirmation"):
            person.orderless = orderless + 1
            most = limits.SAME_ORDERLESS_ANSWERS if repeated else limits.ORDERLESS_ANSWERS
            quiet |= person.orderless > most
        quiet |= _is_too_fruitless(table, person, 1)
        _note(person, replace(obey.explain(table, refusal), quiet=quiet))
        # The exact reason could give away a role.
        why = refusal.reason if refusal.reason in _PUBLIC_REASONS else "an illegal or unclear order"
        return f"refused{' silently' * quiet}: {why.replace('_', ' ')}"
    return "done"


def doubt(table: Table, person: Person, reason: str) -> None:
    """Tell a person of mail that had only their address, or only their key."""
    person.doubtful = person.doubtful.plus_one(table.now, DAY)
    _note(person, Note(f"refused.{reason}", quiet=person.doubtful.count > limits.DOUBTFUL_ANSWERS))


def _read(table: Table, person: Person, text: str | Refusal, article: Article | None) -> Reading:
    if isinstance(text, Refusal):
        raise text
    if article is not None:
        # Nothing in an article is an order. Only a first line of the host's own can be.
        try:
            first = obey.read_orders(table, person, text.partition("\n")[0]).orders
        except Refusal:
            first = []
        if any(isinstance(order, Host) and order.verb == "pushes" for order in first):
            return Reading(first)
        if person.kind == "host" and article.pushes and not first:
            return Reading([Host("pushes")])
    return obey.read_orders(table, person, text)


def _is_too_fruitless(table: Table, person: Person, weight: int) -> bool:
    for _ in range(weight):
        person.fruitless = person.fruitless.plus_one(table.now, DAY)
    return person.fruitless.count > limits.FRUITLESS_ANSWERS


def _note(person: Person, note: Note) -> None:
    if note not in person.notes and sum(n.is_refusal for n in person.notes) < _MOST_REFUSALS:
        person.notes.append(note)
