"""A finished game, told: why each won or lost, where the sacrifice went, and who lied."""

from collections.abc import Iterator

from pbem.document import Line, Section
from pbem.game.chronicle import Chronicle
from pbem.game.scene import PublicScene
from pbem.render.prose.cards import CardText
from pbem.render.prose.summary import claims, is_lie, trail
from pbem.render.words import Words
from pbem.rules import events as ev
from pbem.rules.cards import PRIEST, About, Fact
from pbem.rules.goals import Finish
from pbem.rules.outcome import finish_of


def sections(w: Words, scene: PublicScene) -> list[Section]:
    ending = scene.view.board.ending
    assert ending
    mark = ending.deal.sacrifice
    lies = [
        w(
            "ending.made_up" if claim.said else "ending.denied",
            round=claim.round,
            seat=then[claim.seat],
            target=then[claim.target],
            marks=" ".join(claim.marks),
        )
        for claim, then in claims(scene)
        if is_lie(claim, mark)
    ]
    return [
        Section(w("ending.who"), list(verdicts(w, scene, ending))),
        Section(w("post.trail"), [*map(Line, trail(w, scene)), _turning_point(w, scene, ending)]),
        Section(w("ending.lies"), [Line(lie, "small") for lie in lies or [w("ending.no_lies")]]),
    ]


def own_part(w: Words, scene: PublicScene, seat: int) -> Line:
    """Sum up what a seat's last holder saw and said, without their predecessor's part."""
    ending, name = scene.view.board.ending, scene.standing.names[seat]
    assert ending
    mark, sighted, number = ending.deal.sacrifice, 0, 0
    for event, names in Chronicle(scene.hindsight).standing(ev.PlayEvent):
        number = event.number if isinstance(event, ev.RoundBegan) else number
        if isinstance(event, ev.Saw) and names[event.seat] == name and event.sacrifice:
            sighted = sighted or number
    own = [c for c, names in claims(scene) if names[c.seat] == name and c.said is not None]
    lies = sum(is_lie(claim, mark) for claim in own)
    parts = [w("ending.you_saw", round=sighted) if sighted else w("ending.you_never_saw")]
    if scene.view.board.holder(mark) == seat:
        parts.append(w("ending.you_held"))
    if own:
        parts.append(
            w("ending.you_lied", lies=lies, count=len(own)) if lies else w("ending.honest")
        )
    return Line(w("join.sentences").join(parts))


def verdicts(w: Words, scene: PublicScene, ending: ev.Ended) -> Iterator[Line]:
    view, text = scene.view, CardText(w, scene.view.cards)
    finish = finish_of(view.cards, ending.deal, view.board, ending.ritual, view.board.rulings)
    for seat, name in scene.standing.names.items():
        card = finish.card(seat)
        told = (_reason(text, finish, seat, term, so) for term, so in finish.reasons(seat))
        reasons = list(dict.fromkeys(told)) or [w("ending.by_ruling")]
        result = (
            "won" if seat in ending.winners else "waits" if seat in ending.undecided else "lost"
        )
        line = w(f"ending.{result}", name=name, role=w.own(card.name), why=w.all_of(reasons))
        yield Line(line, "notice" if result == "won" else "plain")


def _reason(text: CardText, finish: Finish, seat: int, term: Fact | About, is_so: bool) -> str:
    if isinstance(term, About) and term.who != "faction" and finish.is_about_nobody(seat, term):
        return text.nobody(term)
    return text.fact(finish.card(seat), term, "was" if is_so else "was_not")


def _turning_point(w: Words, scene: PublicScene, ending: ev.Ended) -> Line:
    """Name the moment that decided it: the last death, or else what the Priest knew."""
    board, names = scene.view.board, scene.standing.names
    priest = ending.deal.roles.index(PRIEST) + 1
    events = [event for event, _ in Chronicle(scene.hindsight).standing(ev.PlayEvent)]
    knew = any(isinstance(e, ev.Saw) and e.seat == priest and e.sacrifice for e in events)
    deaths = [event for event in events if isinstance(event, ev.Died)]
    details = {"round": board.round, "name": names[priest]}
    key = "escaped" if knew else "never_found"
    if ending.cause != "time" and deaths:
        victim, killer = deaths[-1].seat, deaths[-1].killer
        details = {"round": board.round, "name": names[killer], "victim": names[victim]}
        key = "suicide" if victim == killer else "kill"
        key = ("knew" if knew else "gamble") if ending.cause == "sacrificed" else key
    return Line(
        w(f"moment.{key}", **details, **CardText(w, scene.view.cards).fixed_names), "notice"
    )
