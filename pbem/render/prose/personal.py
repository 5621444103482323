"""The personal view: the table as the reader knows it, the notebook, and their own card."""

from collections.abc import Sequence

from pbem.document import Block, Line, Seats, Section, Speech
from pbem.game.scene import Scene
from pbem.orders.spell import spell
from pbem.render.prose import notebook, seats
from pbem.render.prose.bot_words import whisper_text
from pbem.render.prose.secrets import learnt, role_card
from pbem.render.words import Words
from pbem.rules import events as ev
from pbem.rules.moves import Move


def personal(words: Words, scene: Scene) -> list[Section]:
    return [table(words, scene), notebook.section(words, scene), secrets(words, scene)]


def table(words: Words, scene: Scene, with_buttons: Seats | None = None) -> Section:
    if not scene.view.board.hands:
        joined = words.listed(scene.standing.lobby) or words("post.nobody_yet")
        return Section(words("section.lobby"), [Line(joined)])
    section = Section(words("section.table"), [with_buttons or plain_seats(words, scene)])
    if not scene.view.board.ending:
        section.add(words("join.sentences").join(seats.middle(words, scene.view)), "small")
    return section


def plain_seats(words: Words, scene: Scene) -> Seats:
    view = scene.view
    rows, notes = seats.seats(words, view, scene.standing), {}
    for seat in rows:
        you = words("mine.you") if seat.number == view.seat else ""
        notes[seat.number] = words.listed(filter(None, (you, seat.role, *seat.remarks)))
    return Seats(rows, view.faces, notes)


def card(words: Words, scene: Scene) -> list[Line]:
    """Give a seat's role, and what that has shown it."""
    name, *rest = *role_card(words, scene), *learnt(words, scene)
    is_secret = not scene.standing.ended
    return [Line(name, "notice", is_secret), *(Line(line, "plain", is_secret) for line in rest)]


def secrets(
    words: Words, scene: Scene, queue: Sequence[Move] = (), told: Sequence[object] = ()
) -> Section:
    """Make the section of a seat's secrets, without the rows that the mail has `told` already."""
    view, names = scene.view, scene.standing.names
    title = words("section.your_card" if scene.standing.ended else "section.secrets")
    if not view.seat:
        return Section(title)
    rows: list[Block] = [*card(words, scene)]
    for whisper, then in scene.chronicle.standing(ev.WhisperText):
        who = words("speaker.whisper", seat=then[whisper.seat], target=then[whisper.target])
        rows.append(Speech(who, whisper_text(scene.settings.language, whisper), True))
    if queue and not scene.standing.over:
        orders = (" ".join(spell(move, names, words.language).split()) for move in queue)
        queued = words("mine.queue", orders=words.listed(map(words.order, orders)))
        rows.append(Line(queued, secret=True))
    return Section(title, [row for row in rows if row not in told], "secret")
