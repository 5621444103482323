"""Where a game stands, in sentences that mail, posts and the terminal share."""

from pbem.game.chronicle import Chronicle, Names
from pbem.game.scene import PublicScene, Scene
from pbem.render.prose.cards import CardText
from pbem.render.words import Words
from pbem.rules import events as ev
from pbem.rules.board import Board, Claim


def credit(words: Words, scene: Scene) -> str:
    keys = ["credit", "stand_ins"] if scene.view.cards.stand_in else ["credit"]
    return words("join.sentences").join(map(words, keys))


def name_of(words: Words, scene: Scene) -> str:
    return words("post.name", title=CardText(words, scene.view.cards).title, game=scene.game)


def situation(words: Words, scene: Scene, zone: str) -> str:
    """Say what the table is waiting for."""
    standing = scene.standing
    if standing.rematch:
        return words("situation.followed", game=standing.rematch)
    if standing.over or standing.paused:
        return words(f"situation.{'paused' if standing.paused else scene.phase}")
    if standing.recess:
        key = "situation.adjourned" if standing.adjourned else "situation.recess"
        return words(key, until=words.when(standing.recess, zone))
    if standing.in_lobby:
        seats_open = scene.settings.seats - scene.settings.bots - len(standing.lobby)
        start = scene.settings.start
        if standing.waits_until and (start or seats_open <= 0):
            return words("event.start_waits", until=words.when(standing.waits_until, zone))
        if start:
            return words("situation.lobby_until", count=seats_open, until=words.when(start, zone))
        return words("situation.lobby", count=max(seats_open, 0))
    is_alone = scene.phase == "declare" and len(scene.awaited) == 1
    key = "declare_alone" if is_alone else scene.phase
    callers = [standing.names[call.seat] for call in scene.view.board.calls[:1]]
    line = words(f"situation.{key}", names=words("join.pair").join(scene.awaited or callers))
    if scene.deadline:
        line += words("situation.until", until=words.when(scene.deadline, zone))
    return line


def absences(words: Words, scene: Scene, zone: str) -> list[str]:
    standing = scene.standing
    return [
        words("situation.away", name=standing.names[seat], until=words.when(until, zone))
        for seat, until in standing.away.items()
        if not standing.over
    ]


def answers(words: Words, scene: Scene) -> list[str]:
    """Say, after the end, where the sacrifice was and which declarations were true."""
    board, names = scene.view.board, scene.standing.names
    if not board.ending:
        return []
    mark = board.ending.deal.sacrifice
    where = words("answer.sacrifice", mark=mark, name=names[board.holder(mark) or 0])
    return [where, *(verdict(words, claim, then, mark) for claim, then in claims(scene))]


def is_lie(claim: Claim, sacrifice: str) -> bool:
    return claim.said is not None and claim.said != (sacrifice in claim.marks)


def verdict(words: Words, claim: Claim, names: Names, sacrifice: str) -> str:
    """Say whether a declaration was true."""
    kind = "silent" if claim.said is None else "lie" if is_lie(claim, sacrifice) else "true"
    said = words(
        f"answer.{kind}_{'yes' if sacrifice in claim.marks else 'no'}",
        seat=names[claim.seat],
        target=names[claim.target],
        marks=" ".join(claim.marks),
    )
    return words("answer.in_round", round=claim.round, said=said)


def claims(scene: Scene) -> list[tuple[Claim, Names]]:
    """List the declarations, each with the names of those who sat at the table when it was made."""
    names = (then for _, then in scene.chronicle.standing(ev.Declared))
    return list(zip(scene.view.board.claims, names, strict=True))


def trail(words: Words, scene: PublicScene) -> list[str]:
    """Tell, after the end, whose hands the sacrifice went through and who saw it."""
    assert scene.view.board.ending
    mark = scene.view.board.ending.deal.sacrifice
    board, lines, holder, knowing = Board(), [], None, set()
    for event, names in Chronicle(scene.hindsight).standing(ev.PlayEvent):
        board.apply(event)
        if board.holder(mark) != holder:
            key, holder = "moved" if holder else "dealt", board.holder(mark)
            lines.append(
                words(f"trail.{key}", round=board.round, name=names[holder or 0], mark=mark)
            )
        if isinstance(event, ev.Saw) and event.sacrifice and event.seat not in knowing:
            knowing.add(event.seat)
            lines.append(words("trail.seen", round=board.round, name=names[event.seat]))
    if len(lines) == len(knowing) + 1:
        lines.append(words("trail.stayed"))
    return lines if knowing else [*lines, words("trail.unseen")]
