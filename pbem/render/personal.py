"""The personal view: the reader's secrets, and the table as they know it."""

from collections.abc import Iterator, Sequence

from pbem.game.scene import Scene
from pbem.orders.spell import spell
from pbem.render import seats
from pbem.render.layout import Row, Seats, Section
from pbem.render.secrets import learnt, role_card
from pbem.render.words import Words
from pbem.rules.moves import Move


def personal(words: Words, scene: Scene, queue: Sequence[Move] = ()) -> list[Section]:
    view = scene.view
    if not view.board.hands:
        joined = words.listed(scene.standing.lobby) or words("post.nobody_yet")
        return [Section(words("section.lobby"), [Row(joined)])]
    table = Section(words("section.table"))
    table.items.append(Seats(seats.seats(words, view, scene.standing), view.faces, view.seat))
    table.items += map(Row, seats.middle(words, view))
    if not view.seat:
        return [table]
    mine = Section(words("section.secrets"), style="secret")
    mine.items += (Row(line, secret=True) for line in _secrets(words, scene))
    names = scene.standing.names
    for whisper in view.whispers:
        who = words("speaker.whisper", seat=names[whisper.seat], target=names[whisper.target])
        mine.items.append(Row(whisper.text, "speech", True, who))
    if queue and not scene.standing.over:
        orders = (" ".join(spell(move, names, words.language).split()) for move in queue)
        mine.add(words("mine.queue", orders=words.listed(map(words.order, orders))), secret=True)
    return [mine, table]


def _secrets(words: Words, scene: Scene) -> Iterator[str]:
    view, names = scene.view, scene.standing.names
    board = view.board
    yield from role_card(words, scene)
    yield from learnt(words, scene)

    def held(mark: str) -> str:
        seat = board.holder(mark) or 0
        return words("mine.with_you") if seat == view.seat else words("mine.with", name=names[seat])

    blanks: dict[str, list[str]] = {}
    for mark, is_sacrifice in sorted(view.seen.items()):
        if is_sacrifice:
            yield words("mine.sacrifice", mark=mark, held=held(mark))
        else:
            blanks.setdefault(held(mark), []).append(mark)
    if blanks:
        groups = (" ".join(marks) + words("aside", text=where) for where, marks in blanks.items())
        yield words("mine.blanks", marks=words.listed(groups))
    if not view.seen:
        yield words("mine.nothing_seen")
