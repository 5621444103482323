"""Orders back to text, in the form that we print and that always parses."""

from collections.abc import Iterable, Mapping

from pbem.orders import host_orders as ho
from pbem.orders import model as om
from pbem.orders.words import (
    ABILITIES,
    ANSWERS,
    HOST,
    MOVES,
    OTHERS,
    PAGES,
    PEEKS,
    PLAIN,
    POSTS,
    PREFERENCES,
    RITUALS,
    SETTINGS,
    SHOWN,
    VALUES,
    VERDICTS,
)
from pbem.rules import moves as mv
from pbem.text import times, zones
from pbem.text.language import Language, usage_of


def spell(move: mv.Move, names: Mapping[int, str], language: Language) -> str:
    def verb(meaning: str) -> str:
        return MOVES.printed(meaning, language)

    def name(seat: int | None) -> str:
        return names[seat] if seat else ""

    match move:
        case mv.Take(target, mark):
            words = [verb("take"), name(target), mark or ""]
        case mv.Give(target, mark):
            words = [verb("give"), name(target), mark]
        case mv.Check(target):
            words = [verb("check"), name(target)]
        case mv.Use(ability):
            words = [spell_ability(ability, language), spell_aim(move, names, language), move.text]
        case mv.Suicide():
            words = [verb("suicide"), VALUES.printed("confirm", language)]
        case mv.Whisper(target, text):
            colon = usage_of(language).colon
            words = [OTHERS.printed("whisper", language), f"{name(target)}{colon}{text}"]
        case mv.Declare(answer):
            words = [verb("declare"), ANSWERS.printed(answer, language)]
        case mv.Starter(target):
            words = [verb("starter"), name(target)]
    return " ".join(filter(None, words))


def spell_ability(ability: str | None, language: Language) -> str:
    """Spell what comes before an ability's aim."""
    if ability in ABILITIES:
        return MOVES.printed(ability, language)
    if ability in PEEKS.meanings:
        return f"{MOVES.printed('peek_marks', language)} {PEEKS.printed(ability, language)}"
    return MOVES.printed("peek_marks" if ability == "peek_mark" else "use", language)


def spell_aim(move: mv.Use, names: Mapping[int, str], language: Language) -> str:
    if move.prediction:
        return RITUALS.printed(move.prediction, language)
    return " ".join(filter(None, (names.get(move.target or 0), move.mark)))


def spell_order(order: om.Order, names: Mapping[int, str], language: Language) -> str:
    match order:
        case om.Ask(page):  # a topic has no order of its own
            return PAGES.printed(page if page in om.WHOLE_PAGES else "help", language)
        case om.Plain(word):
            return PLAIN.printed(word, language)
        case om.Readdress():
            return PLAIN.printed("confirm", language)
        case om.Pick(number):
            return f"{PLAIN.printed('confirm', language)} {number}"
    if isinstance(order, mv.Move):
        return spell(order, names, language)
    verb, *rest = _verb_and_rest(order, names, language)
    return " ".join(filter(None, (OTHERS.printed(verb, language), *rest)))


def _verb_and_rest(order: om.Order, names: Mapping[int, str], language: Language) -> list[str]:
    """Give the meaning of an order's first word, and spell the others."""
    cancel = VALUES.printed("cancel", language)
    match order:
        case om.Say(text):
            return ["say", text]
        case om.ToHost(text):
            return ["to_host", text]
        case om.Note(text):
            return ["note", text]
        case om.ClearNotes():
            return ["note", VALUES.printed("clear", language)]
        case om.Queue(move):
            return ["queue", spell(move, names, language) if move else cancel]
        case om.Set(setting):
            return ["set", PREFERENCES.printed(setting, language), spell_value(order, language)]
        case om.Away(seconds):
            return ["away", times.spelt(seconds) if seconds else cancel]
        case om.Enter(how, game, rest):
            return [how, game, rest]
    assert isinstance(order, ho.Host)
    return ["host", HOST.printed(order.verb, language), *_rest(order, names, language)]


def spell_value(order: om.Set, language: Language) -> str:
    """Spell the value of a member's own setting."""
    match order.setting, order.value:
        case "timezone", str(zone):
            return zones.zone_label(zone)
        case "mail" | "ask", str(word):
            return VALUES.printed(word, language)
        case _, bool(is_on):
            return VALUES.printed("on" if is_on else "off", language)
        case "talk", int(seconds):
            return times.spelt(seconds) if seconds else VALUES.printed("now", language)
        case "talk", None:
            return VALUES.printed("default", language)
    return str(order.value or VALUES.printed("off", language))


def _rest(order: ho.Host, names: Mapping[int, str], language: Language) -> list[str]:
    """Spell what follows the verb of a host's order."""
    if isinstance(order, ho.OnTheGame):
        return _rest_on_the_game(order, names, language)
    if isinstance(order, ho.OnPeople):
        return _rest_on_people(order, names, language)
    if isinstance(order, ho.OnWords):
        return _rest_on_words(order, language)
    return _rest_of_the_hand(order, names, language)


def _rest_on_the_game(
    order: ho.OnTheGame, names: Mapping[int, str], language: Language
) -> list[str]:
    match order:
        case ho.Start(with_bots=True):
            return [VALUES.printed("bots", language)]
        case ho.Extend(int(seconds)):
            return [times.spelt(seconds)]
        case ho.Skip(int(seat)):
            return [names[seat]]
        case ho.Abort():
            return [VALUES.printed("confirm", language)]
        case ho.Change(setting, _, typed):
            return [SETTINGS.printed(setting, language), typed]
        case ho.Rule(seat, won):
            return [names[seat], VERDICTS.printed("won" if won else "lost", language)]
    return []


def _rest_on_people(order: ho.OnPeople, names: Mapping[int, str], language: Language) -> list[str]:
    match order:
        case ho.Resend(int(seat)):
            return [names[seat]]
        case ho.Replace(seat, name, address):
            return [names[seat], name, address]
        case ho.Link(seat, ptt):
            return [names[seat], ptt]
        case ho.Handle(name, handle):
            return [name, handle.strip("<>") or VALUES.printed("off", language)]
        case ho.Invite(name, address):
            return [name, address]
    return [order.name]


def _rest_on_words(order: ho.OnWords, language: Language) -> list[str]:
    match order:
        case ho.Announce(text):
            return [text]
        case ho.Tell(name, text):
            return [f"{name}: {text}"]
        case ho.Hide(remarks):
            return [f"{room}{number}" for room, number in remarks]
        case ho.HideName(name):
            return [PREFERENCES.printed("name", language), name]
        case ho.Post(kind, number, form):
            unusual_form = "" if form == "ptt-paste" else form
            return [POSTS.printed(kind, language), str(number or ""), unusual_form]
        case ho.Follow(aid, board):
            return [f"#{aid}", board]
        case ho.Pushes(everyone=True):
            return [VALUES.printed("all", language)]
    return []


def _rest_of_the_hand(order: ho.Hand, names: Mapping[int, str], language: Language) -> list[str]:
    match order:
        case ho.Show(viewer, what, seat, mark):
            to = names[viewer] if viewer else VALUES.printed("all", language)
            return [to, SHOWN.printed(what, language), names.get(seat, ""), mark]
        case ho.MoveMark(mark, seat):
            return [mark, names[seat]]
        case ho.OnASeat(seat):
            return [names[seat]]
        case ho.Time(by):
            return [f"{by:+}"]
    return []


def for_button(order: om.Order, seats: Iterable[int] = ()) -> str:
    """Spell a button's mail in ASCII and with seat numbers, as mail programs garble all else."""
    return spell_order(order, {seat: str(seat) for seat in seats}, "en")
