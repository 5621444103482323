"""One event as sentences, with each seat called what it was called at the time."""

from collections.abc import Iterator, Mapping

from msgspec.structs import asdict

from pbem.document import Heading, Line, Speech, Tone
from pbem.game import events as ge
from pbem.render.prose.cards import CardText
from pbem.render.prose.pace import lobby_line, pace_line
from pbem.render.prose.seats import names_a_bot
from pbem.render.words import Words
from pbem.rules import events as ev
from pbem.rules.cards import SETUPS, Cards

Said = Heading | Line | Speech
_TONES: dict[str, Tone] = {
    **dict.fromkeys(("died", "ended", "aborted"), "alarm"),
    **dict.fromkeys(("used", "paused", "resumed", "replaced", "host_did", "rematch"), "notice"),
    **dict.fromkeys(("went_away", "pace_set", "survived", "ruled", "hid", "sanctioned"), "notice"),
    **dict.fromkeys(("joined", "left", "renamed", "extended", "skipped", "vacated"), "quiet"),
}


class Narrator:
    def __init__(
        self, words: Words, cards: Cards, names: Mapping[int, str], zone: str = ""
    ) -> None:
        self.words, self.cards, self.names, self.zone = words, cards, names, zone
        self.text = CardText(words, cards)

    def role(self, role: str) -> str:
        return self.text.name(role)

    def faces(self, marks: str, sacrifice: str | None) -> str:
        kinds = (("sacrifice" if mark == sacrifice else "blank", mark) for mark in marks)
        return self.words.listed(self.words(f"face.{kind}", mark=mark) for kind, mark in kinds)

    def blocks(self, event: ev.Event) -> list[Said]:
        w = self.words
        match event:
            case ge.Said(name, text):
                return [
                    Speech(w("speaker.player" if name else "speaker.onlooker", name=name), text)
                ]
            case ge.Pushed(user, name, text):
                who = "speaker.pushed" if name else "speaker.spectator"
                return [Speech(w(who, name=name, user=user), text)]
            case ge.Removed(name):
                return [
                    Speech(
                        w("speaker.player" if name else "speaker.onlooker", name=name),
                        w("event.removed"),
                    )
                ]
            case ge.LobbySet():
                return [Line(lobby_line(w, event, self.zone), "notice")]
            case ge.Announced(text):
                return [Line(w("event.announced"), "notice"), Speech(w("speaker.host"), text)]
            case ev.WhisperText(seat, target, text):
                who = w("speaker.whisper", seat=self.names[seat], target=self.names[target])
                return [Speech(who, text)]
            case ge.BotTalkSet(on):
                return [Line(w("event.bots_talk" if on else "event.bots_keep_quiet"), "notice")]
            case ev.HandCalled(seat, role, is_dying):
                key = "event.hand_called.dying" if is_dying else "event.hand_called.used"
                text = w.own(self.cards.roles[role].text)
                return [Line(w(key, seat=self.names[seat], text=text), "notice")]
            case ev.TimeChanged(last=True):
                return [Line(self._sentence(event)), Line(w("event.last_round"), "alarm")]
            case ge.Seated():
                return self._seated(event)
        sentence = self._sentence(event)
        lines: list[Said] = [Line(sentence, _TONES.get(event.kind, "plain"))] if sentence else []
        return [*lines, *self._to_rule_on(event)] if isinstance(event, ev.Ended) else lines

    def _seated(self, seated: ge.Seated) -> list[Said]:
        w = self.words
        noted = [seat for seat in seated.bots if not names_a_bot(w, seated.names[seat - 1])]
        seats = (
            w("seat.bot" if seat in noted else "seat.numbered", number=seat, name=name)
            for seat, name in enumerate(seated.names, 1)
        )
        notice = [Line(w("event.fixed"), "notice")] if seated.fixed else []
        return [Line(w("event.seated", names=w.listed(seats))), *notice]

    def _to_rule_on(self, ended: ev.Ended) -> Iterator[Line]:
        for seat in ended.undecided:
            role = ended.deal.role(seat)
            card = self.cards.roles[role]
            key = "card.awaits_another" if card.wins_if else "card.awaits_ruling"
            text = self.words.own(card.text)
            yield Line(self.words(key, seat=self.names[seat], role=self.role(role), text=text))

    def _sentence(self, event: ev.Event) -> str:
        if isinstance(event, ev.Asked | ev.Dealt | ev.GotRole):
            return ""
        if isinstance(event, ev.Answered) and event.said is None:
            return ""
        details = asdict(event)
        for field in details.keys() & {"seat", "target", "killer"}:
            details[field] = self.names.get(details[field], "")
        is_return = isinstance(event, ge.Replaced) and event.by == details["seat"]
        key = ".".join(
            filter(None, ("event", event.kind, "back" if is_return else _variant(event)))
        )
        return self.words(key, **details | self._in_words(event) | self._outcome(event))

    def _in_words(self, event: ev.Event) -> dict[str, object]:
        """Put into words those details of an event that are not just a seat or a number."""
        w = self.words
        match event:
            case ev.Began(hands=hands):
                return {"each": len(hands[0]), "night": self.text.night(), **self.text.fixed_names}
            case ev.Woke(others=others, roles=roles):
                asides = [w("aside", text=self.role(role)) for role in roles] or [""] * len(others)
                pairs = zip(others, asides, strict=True)
                return {"others": w.listed(self.names[seat] + aside for seat, aside in pairs)}
            case ev.Saw(marks=marks, sacrifice=sacrifice) | ev.MarksShown(marks, sacrifice):
                return {"faces": self.faces(marks, sacrifice)}
            case (
                ev.Used(role=role)
                | ev.SawRole(role=role)
                | ev.TurnedUp(role=role)
                | ev.SawMiddle(role=role)
                | ev.Survived(role=str(role))
            ):
                return {"role": self.role(role)}
            case ev.Learnt(faction=faction) | ev.FactionShown(faction=faction):
                return {"faction": w(f"faction.{faction}")}
            case ev.Swapped(gave=gave, got=got):
                return {"gave": " ".join(gave), "got": " ".join(got)}
            case ev.Died(role=role, marks=marks, sacrifice=sacrifice):
                return {"role": self.role(role), "faces": self.faces(marks, sacrifice)}
            case ev.RoundEnded(civilian=str(civilian)):
                return {"civilian": self.role(civilian)}
        return self._times_in_words(event)

    def _times_in_words(self, event: ev.Event) -> dict[str, object]:
        w = self.words
        match event:
            case ge.Extended(seconds=seconds):
                return {"length": w.length(seconds)}
            case ge.RecessBegan(until=until) | ge.Adjourned(until=until) | ge.WentAway(until=until):
                return {"until": w.when(until, self.zone)}
            case ge.WantsAnother(until=until) | ge.StartWaits(until) if until:
                return {"until": w.when(until, self.zone)}
            case ge.PaceSet(changed):
                return {"pace": pace_line(w, event, changed)}
        return {}

    def _outcome(self, event: ev.Event) -> dict[str, str]:
        if not isinstance(event, ev.Ended | ev.Ruled):
            return {}
        w = self.words
        names = w.listed(self.names[seat] for seat in event.winners)
        nobody = "no_winners_yet" if event.undecided else "no_winners"
        return {"winners": w("winners" if names else nobody, names=names), **self.text.fixed_names}


def _variant(event: ev.Event) -> str:
    """Choose among the catalogue's sentences for an event. Empty if it has only one."""
    match event:
        case ev.Began(setup):
            return "large" if SETUPS[setup].large else "small"
        case ev.Woke(others=others):
            return "others" if others else "alone"
        case ev.Answered(said=said) | ev.Declared(said=said):
            return {True: "yes", False: "no", None: "silent"}[said]
        case ev.Used(ability=ability, prediction=prediction):
            return f"{ability}_{prediction}" if prediction else ability
        case ev.HandUsed(deed=deed, to_all=to_all):
            return f"{deed}_to_all" if to_all else deed
        case ev.HandDone(timed_out=timed_out):
            return "timed_out" if timed_out else "done"
        case ev.Died(seat, killer):
            return "suicide" if seat == killer else "killed"
        case ev.Survived(role=role):
            return "by_card" if role else "protected"
        case ev.RoundEnded(civilian=civilian):
            return "turned" if civilian else "empty"
        case ev.StarterPicked(seat, _, timed_out):
            return "timed_out" if timed_out else "chosen" if seat else "nobody"
        case ev.Ended(cause=cause):
            return cause
    return _table_variant(event)


def _table_variant(event: ev.Event) -> str:
    match event:
        case ev.Ruled(won=won):
            return "won" if won else "lost"
        case ge.Extended(seat):
            return "player" if seat else "host"
        case ge.Vacated(why=why):
            return why
        case ge.Replaced(by=by):
            return "person" if by else "bot"
        case ge.HostDid(what, seat):
            return "resend_all" if what == "resend" and not seat else what
        case ge.Hid(_, among_dead, is_blind):
            return "blind" if is_blind else "dead" if among_dead else "table"
        case ge.Sanctioned(what):
            return what
        case ge.Paused(rewound):
            return "rewound" if rewound else "host"
        case ge.CameBack(early=early):
            return "early" if early else "due"
        case ge.WantsAnother(until=until):
            return "first" if until else "too"
        case ge.Aborted(idle):
            return "idle" if idle else "host"
    return ""
