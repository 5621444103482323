"""The first screen of a mail: where things stand, and then what matters most to its reader.

Only what comes before the fold can show on a locked phone, so that is the same for every role.
"""

from collections.abc import Iterator, Sequence

from pbem.document import Block, Button, Buttons, Fold, Line, Section, Speech
from pbem.game import events as ge
from pbem.notice import Notice
from pbem.notify.brief import Brief
from pbem.orders.host_orders import Rule
from pbem.orders.model import Plain, Word
from pbem.orders.spell import for_button, spell_order
from pbem.orders.words import PLAIN, VERDICTS
from pbem.render.mail import hand, thread
from pbem.render.mail.answer import reasons
from pbem.render.mail.menu import menu_blocks
from pbem.render.mail.news import leads
from pbem.render.mail.prompt import Prompt, talk_button
from pbem.render.mail.subject import headline, short_heading
from pbem.render.prose import personal
from pbem.render.prose.narrator import Narrator, Said
from pbem.render.prose.story import Told
from pbem.render.prose.summary import absences, answers, situation
from pbem.render.words import Words
from pbem.rules import events as ev


def opening(w: Words, brief: Brief, news: Sequence[Told], prompt: Prompt | None) -> Section:
    title = headline(w, brief)
    if brief.is_short:
        title = w(f"headline.{short_heading(brief)}")
    menu, waits = menu_blocks(w, brief), brief.leads_with_menu
    items: list[Block] = [*_standing(w, brief, news), Fold(), *reasons(w, brief)]
    items += (*(menu if waits else ()), *_if_not(w, brief))
    items += (*_receipts(w, brief), *_messages(w, brief), *_for_the_host(w, brief))
    if brief.is_short:
        items += (told.block for told in news)
        if prompt and _is_told_what_to_write(brief):
            items += [*_to_declare(w, brief)[1:], *prompt.in_brief()]
    else:
        items += [*_result(w, brief), *_seen(w, brief, news), *_next(w, brief, prompt)]
    items += () if waits or brief.topics else menu  # under an answer, it follows that
    return Section(title, items, "urgent" if brief.deadline or brief.refused else "plain")


def _is_told_what_to_write(brief: Brief) -> bool:
    return brief.refused and not brief.is_offered_a_move


def still_to_decide(w: Words, brief: Brief, prompt: Prompt) -> Section:
    """Keep the buttons of an open decision under an answer, as that is now the newest mail."""
    blocks = () if _is_told_what_to_write(brief) else prompt.buttons()
    return Section(w(f"headline.{brief.scene.phase}"), list(blocks), "buttons")


def _standing(w: Words, brief: Brief, news: Sequence[Told]) -> Iterator[Block]:
    """Say what is public, or needed of anyone in the reader's place."""
    scene, zone = brief.scene, brief.preferences.timezone
    if brief.refused and not brief.is_short:
        yield Line(w("todo.refused"))
    if brief.kind == "applicant":
        invited = "invited" if scene.standing.in_lobby else "invited_late"
        key = invited if brief.invited else f"confirm_{brief.wish}" if brief.menu else "name"
        yield Line(w(f"todo.{key}", game=scene.game, name=brief.name))
        if brief.invited and brief.held_until:
            yield Line(w("todo.held", until=w.when(brief.held_until, zone)), "notice")
    elif brief.offer:
        yield Line(w("todo.offer", name=scene.standing.names[brief.offer[0]]))
        yield Line(w("todo.offer_name", name=brief.name), "small")
        yield Line(w("todo.deadline", until=w.when(brief.offer[1], zone)), "notice")
    elif brief.deadline:
        key = f"todo.still_{scene.phase}" if brief.is_short else "todo.deadline"
        yield Line(
            w(key, until=w.when(brief.deadline, zone)), "small" if brief.is_short else "notice"
        )
        if brief.reminder and brief.seat_at_stake:
            yield Line(w("todo.seat_at_stake"), "notice")
    elif brief.kind == "gone" and not brief.news:
        yield from _gone(w, brief)
    elif ended := [told for told in news if isinstance(told.event, ev.Ended | ev.Ruled)]:
        yield from (_as_result(told.block) for told in ended)
    else:
        yield Line(situation(w, scene, zone), "small" if brief.is_short else "notice")


def _if_not(w: Words, brief: Brief) -> Iterator[Line]:
    """Say how to turn an invitation down."""
    if brief.kind == "applicant":
        yield Line(w("todo.not_keen" if brief.invited else "todo.not_you"), "small")
    elif brief.offer:
        yield Line(w("todo.no_thanks"), "small")


def _as_result(block: Said) -> Line:
    is_voice = isinstance(block, Line) and block.tone == "quiet"
    return Line(block.text, "quiet" if is_voice else "result")


def _gone(w: Words, brief: Brief) -> Iterator[Block]:
    if not (brief.scene.standing.over or brief.has_moved):
        key = "take_over" if brief.may_return else "watch" if brief.was_replaced else "gone"
        yield Line(w(f"todo.{key}", game=brief.scene.game))
        if brief.may_return:
            yield _one_word(w, "take_over")
        if brief.may_return and brief.scene.standing.adjourned:
            yield Line(situation(w, brief.scene, brief.preferences.timezone), "notice")


def _one_word(w: Words, word: Word) -> Buttons:
    return Buttons([Button(PLAIN.printed(word, w.language), for_button(Plain(word)))])


def _receipts(w: Words, brief: Brief) -> Iterator[Line]:
    for secret in (False, True):
        done = (n for n in brief.notices if not n.is_refusal and n.kind != "message")
        notices = (notice for notice in done if notice.is_secret == secret)
        if sentences := dict.fromkeys(map(w.notice, notices)):
            yield Line(w("join.sentences").join(sentences), "receipt", secret)


def message(w: Words, notice: Notice) -> list[Speech]:
    """Set the words that a notice carries as speech, so that no quoted line of them can run."""
    if notice.kind != "message":
        return []
    name = notice.details.get("speaker")
    speaker = w("speaker.player", name=name) if name else w("speaker.host")
    return [Speech(speaker, str(notice.details["text"]), secret=True)]


def _messages(w: Words, brief: Brief) -> Iterator[Block]:
    for notice in brief.notices:
        if said := message(w, notice):
            yield Line(w.notice(notice), "notice", secret=True)
            yield from said
    if any(notice.key == "note_for_host" for notice in brief.notices):
        yield from thread.recent(w, brief.scene, brief.preferences.timezone)


def _for_the_host(w: Words, brief: Brief) -> Iterator[Block]:
    standing = brief.scene.standing
    if brief.has_the_hand:
        yield from hand.prompt(w, brief.scene)
    if brief.awaits_host and brief.scene.settings.board:
        yield Line(w("notice.board_needs_host", board=brief.scene.settings.board))
    if brief.awaits_host and brief.scene.settings.channel:
        yield Line(w("chat.needs_host", channel=brief.scene.settings.channel))
    if brief.unconfirmed and standing.in_lobby:
        key = "todo.uninvited" if brief.awaits_host else "todo.unconfirmed"
        yield Line(
            w(key, names=w.listed(brief.unconfirmed)), "notice" if brief.awaits_host else "plain"
        )
    if brief.awaits_host:
        yield Line(w("todo.awaits_host"), "small")
    if brief.is_stalled:
        yield Line(w("todo.lobby_stalled" if standing.in_lobby else "todo.stalled"), "notice")
    if brief.kind == "host" and brief.has(ge.Vacated) and not standing.over:
        yield Line(w("todo.vacated"))


def _to_rule_on(w: Words, brief: Brief, seat: int) -> Iterator[Block]:
    """Ask the host for a ruling, unless the seat only waits for one on another's card."""
    view, name = brief.scene.view, brief.scene.standing.names[seat]
    if view.cards.roles[view.board.face_up[seat]].wins_if:
        return
    said = [VERDICTS.printed(verdict, w.language) for verdict in ("won", "lost")]
    won, lost = (
        spell_order(Rule(seat, wins), {seat: str(seat)}, w.language) for wins in (True, False)
    )
    yield Line(w("todo.rule", name=name, won=w.order(won), lost=w.order(lost)))
    bodies = (for_button(Rule(seat, wins), [seat]) for wins in (True, False))
    yield Buttons(list(map(Button, said, bodies)))


def _result(w: Words, brief: Brief) -> Iterator[Block]:
    """Tell the reader whether they won, and a host what is left to rule on."""
    scene = brief.scene
    view, ending = scene.view, scene.view.board.ending
    if not (ending and (brief.has(ev.Ended) or brief.has(ev.Ruled))):
        return
    if view.seat:
        result = "you_won" if view.seat in ending.winners else "you_lost"
        yield Line(w("you_wait" if view.seat in ending.undecided else result), "notice")
    if brief.has(ev.Ended):
        yield Line(answers(w, scene)[0])
    for seat in ending.undecided if brief.hosts else ():
        yield from _to_rule_on(w, brief, seat)


def _seen(w: Words, brief: Brief, news: Sequence[Told]) -> Iterator[Block]:
    """Give the role in a first mail, and what the reader has just seen."""
    scene = brief.scene
    view, ending = scene.view, scene.view.board.ending
    card = personal.card(w, scene) if brief.first and view.seat else []
    yield from card
    narrator, to_declare = Narrator(w, view.cards, {}), _marks_to_declare(brief)
    for told in news:
        event = told.event
        if isinstance(event, ev.Saw):
            if event.marks != to_declare and not ending:
                faces = narrator.faces(event.marks, event.sacrifice)
                yield Line(w("mine.saw", faces=faces), "notice", True)
        elif isinstance(event, ev.Answered):
            if view.answered:
                yield Line(told.block.text, "receipt", True)
        elif told.secret and leads(told) and told.block not in card:
            yield told.block


def _marks_to_declare(brief: Brief) -> str:
    view = brief.scene.view
    if not (brief.deadline and view.decision == "declare"):
        return ""
    return view.board.hands[view.board.partner(view.seat or 0)]


def _to_declare(w: Words, brief: Brief) -> list[Line]:
    """Ask for a declaration, and show the faces that it is about."""
    view, marks = brief.scene.view, _marks_to_declare(brief)
    if not marks:
        return []
    name = brief.scene.standing.names[view.board.holder(marks[0]) or 0]
    sacrifice = next((mark for mark in marks if view.seen.get(mark)), None)
    faces = Narrator(w, view.cards, {}).faces(marks, sacrifice)
    seen = Line(w("mine.saw_of", name=name, faces=faces), "notice", True)
    return [Line(w(f"todo.declare_{view.cards.house_rules.declare}", name=name)), seen]


def _next(w: Words, brief: Brief, prompt: Prompt | None) -> Iterator[Block]:
    """Say what the reader can do now."""
    scene = brief.scene
    if brief.offer or brief.kind in ("applicant", "gone"):
        return
    if brief.owes_an_answer and not prompt:
        yield Line(w("bbs.answer_once"), "notice")
    if not brief.has(ge.WentAway):
        yield from map(Line, absences(w, scene, brief.preferences.timezone))
    if brief.first and scene.view.seat and not (brief.returns or scene.standing.over):
        yield Line(w("tip.primer"), "small")
    if prompt and scene.phase == "declare":
        yield from (*reversed(_to_declare(w, brief)), *prompt.options())
    elif prompt:
        may_start = scene.view.cards.house_rules.starter
        task = w("todo.turn" if scene.phase == "turn" else f"todo.starter_{may_start}")
        yield Line(w("join.sentences").join((task, w("todo.tap"))), part="html")
        # On a BBS, the table and its orders follow on the same screen.
        how = w("todo.type") if brief.preferences.on_bbs else prompt.examples()
        yield Line(w("join.sentences").join((task, how)), part="text")
    else:
        tips = _tips(brief)
        if scene.view.answered and scene.phase == "declare":
            yield Line(w("tip.declared"), secret=True)
        yield Line(w("join.sentences").join(w(f"tip.{tip}") for tip in tips), "small")
        if {"talk", "dead", "over"} & set(tips):
            yield Buttons([talk_button(w)])


def _tips(brief: Brief) -> list[str]:
    standing, view = brief.scene.standing, brief.scene.view
    if standing.over:
        if not standing.names:
            return ["thanks"]
        return ["over", "rematch"] if brief.hosts and not standing.rematch else ["over"]
    if brief.kind != "player":
        return (
            ["host", "host_plays"] if brief.kind == "host" and standing.in_lobby else [brief.kind]
        )
    if standing.in_lobby:
        return ["lobby", "talk"]
    if view.seat in view.board.killers:
        return ["dead"]
    return ["wait", "talk", "queue"] if brief.first else ["talk"]
