"""A game as JSON. Its fields are a public interface: add, never change."""

from collections.abc import Mapping
from datetime import datetime
from zoneinfo import ZoneInfo

from msgspec.structs import asdict

from pbem.game.scene import Scene
from pbem.render.prose.summary import claims
from pbem.rules.view import View


def scene_as_json(scene: Scene) -> dict[str, object]:
    board, standing, view = scene.view.board, scene.standing, scene.view

    def moment(time: datetime | None) -> str | None:
        return time.astimezone(ZoneInfo(scene.settings.timezone)).isoformat() if time else None

    names = standing.names or dict(enumerate(standing.lobby, 1))
    found: dict[str, object] = {
        "game": scene.game,
        "phase": scene.phase,
        "paused": standing.paused,
        "round": board.round,
        "last_round": board.last_round,
        "waiting_for": scene.awaited,
        "deadline": moment(scene.deadline),
        "recess_until": moment(standing.recess),
        "ritual": board.ending.ritual if board.ending else None,
        "winners": [names[seat] for seat in board.ending.winners] if board.ending else [],
        "undecided": [names[seat] for seat in board.ending.undecided] if board.ending else [],
        "protected": [names[seat] for seat in board.protected if seat in board.living],
        "house_rules": asdict(view.cards.house_rules),
        "seats": len(standing.names) or scene.settings.seats,
        "players": [
            {
                "seat": seat,
                "name": name,
                "alive": seat not in board.killers,
                "role": board.face_up.get(seat),
                "marks": list(board.hands.get(seat, "")),
                "bot": seat in standing.bots,
                "vacant": seat in standing.vacant,
            }
            for seat, name in names.items()
        ],
        "claims": [
            {
                "round": claim.round,
                "by": then[claim.seat],
                "about": then[claim.target],
                "by_seat": claim.seat,
                "about_seat": claim.target,
                "marks": list(claim.marks),
                "said": claim.said,
            }
            for claim, then in claims(scene)
        ],
        "away": {names[seat]: moment(until) for seat, until in standing.away.items()},
    }
    return found | {"you": _secrets(view, names)} if view.seat else found


def _secrets(view: View, names: Mapping[int, str]) -> dict[str, object]:
    looked_at: dict[str, object] = {
        "roles": {names[seat]: role for seat, role in view.roles.items()},
        "middle": list(view.middle.values()),
        "time_cards": {str(number): count for number, count in view.time_cards.items()},
    }
    return {
        "role": view.role,
        "seen": {m: "sacrifice" if is_it else "blank" for m, is_it in sorted(view.seen.items())},
        "woke": [names[seat] for seat in view.woke or ()],
        "factions": {names[seat]: faction for seat, faction in view.factions.items()},
        **{what: seen for what, seen in looked_at.items() if seen},
    }
