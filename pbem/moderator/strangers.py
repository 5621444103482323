"""Mail with no key. Anyone can forge it, so it never changes play, and is seldom answered."""

import re
from random import SystemRandom

from msgspec import convert

from pbem.channels.mail.read import Incoming
from pbem.config.cards import load_cards
from pbem.errors import Refusal
from pbem.game import lobby
from pbem.game.model import Person, Settings
from pbem.game.table import Table
from pbem.moderator.office import Office
from pbem.notify import limits
from pbem.notify.receive import doubt
from pbem.orders.line import read_line
from pbem.orders.model import Ask, Enter, Order, Plain
from pbem.orders.roster import Roster
from pbem.rules.cards import FEWEST_SEATS, MOST_SEATS
from pbem.store.desk import Slip
from pbem.store.shelf import is_game_name
from pbem.text.fold import fold
from pbem.text.language import Language
from pbem.text.meter import Meter
from pbem.text.note import Note
from pbem.text.times import DAY

_SHORT = 6  # lines, of a mail that clearly asks for something
_KNOWN_ANSWERS = 20  # a day, to someone who is in a game or may host one
_REQUESTS = (Plain("unsubscribe"), Plain("subscribe"), Ask("help"), Ask("rules"))


def answer(office: Office, mail: Incoming, mark: str) -> str:
    desk, config = office.desk, office.home.config
    request, language = _request(office, mail)
    if desk.has_opted_out(mail.sender):
        if request != Plain("subscribe"):
            return "ignored: its sender has unsubscribed"
        desk.opted_out.remove(desk.hashed(mail.sender))
        return _reply(office, mail, mark, language, Note("subscribed"), limits.STRANGER_ANSWERS)
    places = _places(office, mail)
    if any(mark in table.game.handled for table, _ in places):
        return "ignored: a duplicate"
    active = [p for table, p in places if p.kind != "applicant" and not table.standing.over]
    may_host = config.may_host(mail.sender)
    most = _KNOWN_ANSWERS if active or may_host else limits.STRANGER_ANSWERS
    if isinstance(request, Enter):
        try:
            return _enter(office, mail, mark, request, most, may_host)
        except Refusal as refusal:
            return _reply(office, mail, mark, language, Note.of(refusal), most)
    if request == Plain("unsubscribe") and not any(person.kind == "player" for person in active):
        return opt_out(office, mail, mark, language)
    if places:
        table, person = places[0]
        if person.kind == "applicant" and not _may_answer(office, mail.sender, most):
            return "ignored: its sender has had their answers today"
        person.answering = mail.message_id
        doubt(table, person, "no_key")
        table.game.handled.append(mark)
        office.games.commit(table)
        return f"game {table.game.name}: refused: no valid key"
    if request:
        return _reply(office, mail, mark, language, Note("stranger_help"), most)
    return "ignored: a stranger who asks for nothing"


def is_about_no_game(office: Office, mail: Incoming, game: str) -> bool:
    """Whether a keyed mail is only using an old thread to ask for something else."""
    if office.desk.has_opted_out(mail.sender):
        return True
    request = _order_in(mail.text) if "\n" not in mail.text else None
    if not isinstance(request, Enter):
        return False
    if request.how == "new":
        return office.home.config.may_host(mail.sender)
    return any(name != game for name in office.index.named(request.game))


def opt_out(office: Office, mail: Incoming, mark: str, language: Language) -> str:
    """The desk's write commits it. Each game then finds out in its own tick."""
    desk, address = office.desk, office.desk.hashed(mail.sender)
    office.games.mark(office.index.with_person(address))
    desk.opted_out.append(address)
    desk.slips = [slip for slip in desk.slips if desk.hashed(slip.address) != address]
    _reply(office, mail, mark, language, Note("unsubscribed"), limits.STRANGER_ANSWERS)
    return "unsubscribed"


def _order_in(line: str) -> Order | None:
    try:
        orders = read_line(line[:300], Roster({}), outsider=True)
    except Refusal:
        return None
    return next((o for o in orders if isinstance(o, Enter) or o in _REQUESTS), None)


def _request(office: Office, mail: Incoming) -> tuple[Order | None, Language]:
    """What is clearly asked for. Advertising says `join` and `unsubscribe` too, but at length."""
    lines = [line for line in mail.text.split("\n", 200) if line.strip()]
    for line in (*lines[:3], re.sub(r"^(re|fwd?|回覆|回复)[:：] *", "", mail.subject, flags=re.I)):
        order = _order_in(line)
        is_new = isinstance(order, Enter) and order.how == "new" and not order.rest[:1].isdigit()
        if is_new and not office.home.config.may_host(mail.sender):
            continue  # "New voicemail"
        is_real = isinstance(order, Enter) and bool(office.index.named(order.game))
        if order and (is_real or (len(lines) <= _SHORT and len(line.split()) <= 4)):
            language = order.language if isinstance(order, Enter) else None
            return order, language or ("en" if fold(line).isascii() else "zh-TW")
    return None, office.home.config.language


def _places(office: Office, mail: Incoming) -> list[tuple[Table, Person]]:
    """Where the sender has a place, the likeliest to be meant first."""

    def likelihood(place: tuple[Table, Person]) -> tuple[object, ...]:
        table, person = place
        named = f"[{table.game.name}]" in mail.subject
        awaited = person.kind == "player" and person.seat in table.awaited
        return (
            named,
            not table.standing.over,
            awaited,
            person.kind == "player",
            table.game.log[-1].at,
        )

    places = [
        (table, person)
        for table in office.games.of_person(mail.sender)
        for person in table.game.people
        if person.is_at(mail.sender) and person.kind != "gone"
    ]
    return sorted(places, key=likelihood, reverse=True)


def _may_answer(office: Office, address: str, most: int) -> bool:
    desk, now = office.desk, office.home.now()
    desk.strangers = {key: m for key, m in desk.strangers.items() if m.is_running(now, DAY)}
    meter = desk.strangers.get(desk.hashed(address), Meter())
    if meter.count < most:
        desk.strangers[desk.hashed(address)] = meter.plus_one(now, DAY)
    return meter.count < most


def _reply(
    office: Office, mail: Incoming, mark: str, language: Language, note: Note, most: int
) -> str:
    answered = _may_answer(office, mail.sender, most)
    if answered:
        slip = Slip(mail.sender, language, note, mark, office.home.now(), mail.message_id)
        office.desk.slips.append(slip)
    office.desk.handled.append(mark)
    office.desk_file.save()
    what = note.kind.replace(".", ": ").replace("_", " ")
    return what if answered else f"{what}; not answered, as they have had their answers today"


def _enter(
    office: Office, mail: Incoming, mark: str, order: Enter, most: int, may_host: bool
) -> str:
    names = office.index.named(order.game)
    if order.how == "new":
        table = _new_lobby(office, mail, order, may_host, exists=bool(names))
    elif not names:
        raise Refusal("no_such_game")
    else:
        table = office.games.open(names[0]).draft()
        if mark in table.game.handled:
            return "ignored: a duplicate"
        lobby.apply(table, order, mail.sender, mail.sender_name)
    if not _may_answer(office, mail.sender, most):
        office.desk.handled.append(mark)
        return "ignored: its sender has had their answers today"
    table.game.handled.append(mark)
    office.games.commit(table)
    return f"game {table.game.name}: asked to {order.how}"


def _new_lobby(office: Office, mail: Incoming, order: Enter, may_host: bool, exists: bool) -> Table:
    config = office.home.config
    seats = re.fullmatch(r"([0-9]) ?(?:人|位|seats|players)?", fold(order.rest))
    if not may_host:
        raise Refusal("may_not_host")
    if not (is_game_name(order.game) and seats and FEWEST_SEATS <= int(seats[1]) <= MOST_SEATS):
        raise Refusal("how_to_new")
    if exists:
        raise Refusal("game_exists")
    chosen = {"seats": int(seats[1]), "language": order.language, "timezone": config.timezone}
    settings = convert(config.games | chosen, Settings)
    host, now = lobby.Guest("", mail.sender), office.home.now()
    return lobby.create(
        order.game, settings, load_cards(config.cards), [], now=now, rng=SystemRandom(), host=host
    )
