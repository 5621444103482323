"""Games as the command line shows them."""

from collections.abc import Iterator

from pbem.admin.hosting import changing, refusals_explained
from pbem.errors import BadInput
from pbem.forum import markup, ptt
from pbem.forum.post import Post
from pbem.game import clock, host
from pbem.game import events as te
from pbem.game.scene import Scene
from pbem.game.table import Table
from pbem.moderator.games import read_game
from pbem.moderator.home import Home
from pbem.render import letter
from pbem.render.layout import Row, Section
from pbem.render.personal import personal
from pbem.render.replay import replay
from pbem.render.summary import answers, situation
from pbem.render.transcript import Transcript
from pbem.render.words import Words
from pbem.store.document import Damaged


def all_games(home: Home, problems: list[str], *, archived: bool) -> Iterator[Table]:
    for name in home.shelf.entries(archived=archived):
        try:
            yield read_game(home, name)
        except Damaged as error:
            problems.append(str(error))


def scene_of(table: Table, seat: int | None = None) -> Scene:
    return table.scene(seat, clock.deadline(table))


def look(home: Home, name: str, player: str | None, *, spoilers: bool) -> tuple[Table, list[int]]:
    """A game and the seats to show. Looking at a running game's secrets is announced first."""
    table = read_game(home, name)
    if player is None and not spoilers:
        return table, []
    with refusals_explained(table):
        seats = (
            list(table.state.board.hands) if player is None else [host.seat_named(table, player)]
        )
    if not table.standing.over:
        event = te.HostDid("spoilers") if player is None else te.HostDid("peek", seats[0])
        with changing(home, name) as table:
            if table.game.log[-1].event != event:
                table.record(event)
    return table, seats


def shown(words: Words, table: Table, seats: list[int], *, spoilers: bool) -> str:
    scene = scene_of(table, None if spoilers or not seats else seats[0])
    board = scene.view.board
    title = words("post.name", game=scene.game)
    title += words("aside", text=words("round", round=board.round)) if board.round else ""
    lines = [situation(words, scene, scene.settings.timezone), *answers(words, scene)[:1]]
    sections = [Section(title, list(map(Row, lines))), *personal(words, scene)]
    if spoilers:
        sections[0].add(words("face.sacrifice", mark=table.state.deal.sacrifice), secret=True)
        for seat in seats:
            sections.append(personal(words, scene_of(table, seat))[0])
            sections[-1].title = words("replay.seat", name=scene.standing.names[seat])
    return letter.as_text(words, sections)


def post_of(home: Home, transcript: Transcript, kind: str, number: int | None) -> Post:
    scene = transcript.scene
    if kind == "recruit":
        transcript.mailbox = home.config.address
        return transcript.recruit()
    if kind == "reveal":
        if not scene.standing.ended:
            raise BadInput(f"{scene.game} has not ended, so nothing is revealed")
        return transcript.reveal()
    if kind == "round":
        number = number or transcript.current_round
        if not number or number not in transcript.rounds:
            raise BadInput(f"{scene.game} has no round {number or 1} yet")
        return transcript.round(number)
    return transcript.game()


def laid_out(words: Words, table: Table, post: Post, form: str) -> str:
    match form:
        case "html":
            return replay(words, scene_of(table), table.hindsight())
        case "bbcode":
            return markup.bbcode(post.blocks)
        case "markdown":
            return markup.markdown(post.blocks)
        case "ptt-ansi" | "ptt-paste":
            return ptt.body(post.blocks, form)
    return ptt.body(post.blocks)
