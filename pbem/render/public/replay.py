"""The replay page: a step for each public sentence, with the table as it then stood.

It is given private entries only once the game has ended, so before that it has none to leak.
"""

import base64
import hashlib
from typing import Any

from pbem.document import Heading, Line, Speech
from pbem.game import events as ge
from pbem.game.chronicle import in_play
from pbem.game.scene import PublicScene
from pbem.render.prose.cards import CardText
from pbem.render.prose.narrator import Narrator
from pbem.render.prose.story import Story
from pbem.render.prose.summary import answers, credit
from pbem.render.templates import render
from pbem.render.words import Words
from pbem.rules import events as ev
from pbem.rules.view import View
from pbem.shipped import TEMPLATES

_LABELS = ("view", "back", "next", "step", "play", "stop", "lie", "legend")


def replay(words: Words, scene: PublicScene) -> str:
    cards, ending = scene.view.cards, scene.view.board.ending
    narrator = Narrator(words, cards, {})
    view = View(cards, None)
    events: list[ev.Event] = []
    steps: list[dict[str, Any]] = []
    tables: list[dict[str, Any]] = []
    story = Story(words, scene, scene.settings.timezone, scene.hindsight)
    names_after = [*story.chronicle.names[1:], scene.standing.names]
    for at, entry in enumerate(scene.hindsight):
        events.append(event := entry.event)
        blocks = [told.block for told in story.tell(at)]
        narrator.names = names_after[at]
        if isinstance(event, ev.Private):
            seen = event.marks if isinstance(event, ev.Saw) else ""
            steps[-1].setdefault("private", []).extend([event.seat, b.text, seen] for b in blocks)
            continue
        if isinstance(event, ge.Undone):
            view = View.of(cards, None, in_play(events))
        view.apply(event)
        if not isinstance(event, ge.TALK) and tables[-1:] != [now := _table(narrator, view)]:
            tables.append(now)
        for block in blocks:
            step = _step(block, event) | {"table": len(tables) - 1}
            if ending and isinstance(event, ev.Declared):
                marks = view.board.hands[event.target]
                step["lie"] = event.said not in (None, ending.deal.sacrifice in marks)
                step["truth"] = words(
                    "replay.saw", faces=narrator.faces(marks, ending.deal.sacrifice)
                )
            steps.append(step)
    labels = {key: words(f"replay.{key}") for key in _LABELS}
    data: dict[str, Any] = {"steps": steps, "tables": tables, "labels": labels}
    if ending:
        seats = [[str(s), words("replay.seat", name=n)] for s, n in scene.standing.names.items()]
        data["views"] = [
            ["truth", words("replay.truth")],
            ["public", words("replay.public")],
            *seats,
        ]
        data["roles"] = [narrator.role(role) for role in ending.deal.roles]
        data["sacrifice"] = ending.deal.sacrifice
    script = (TEMPLATES / "replay.js").read_text("utf-8")
    return render(
        "replay.html.j2",
        w=words,
        title=words("replay.title", title=CardText(words, cards).title, game=scene.game),
        credit=credit(words, scene),
        names=scene.standing.names if ending else {},
        winners=ending.winners if ending else (),
        undecided=ending.undecided if ending else (),
        sacrifice="".join(answers(words, scene)[:1]),
        data=data,
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _step(block: Heading | Line | Speech, event: ev.Event) -> dict[str, Any]:
    step: dict[str, Any] = {"text": block.text}
    if isinstance(block, Speech):
        return step | {"style": "speech", "speaker": block.lead_in}
    actors = [getattr(event, field, None) for field in ("seat", "target")]
    style = block.tone if isinstance(block, Line) else "heading"
    return step | {"style": style, "actors": list(filter(None, actors))}


def _table(narrator: Narrator, view: View) -> dict[str, Any]:
    board, w = view.board, narrator.words
    return {
        "round": w("round", round=board.round) if board.round else "",
        "time": w("replay.time", total=board.time) if board.round else "",
        "shown": dict(board.shown),
        "seats": [
            {
                "name": name,
                "marks": board.hands.get(seat, ""),
                "role": narrator.role(board.face_up[seat]) if seat in board.face_up else "",
                "dead": seat in board.killers,
            }
            for seat, name in narrator.names.items()
        ],
    }
