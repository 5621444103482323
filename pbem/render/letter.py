"""A whole mail: what to do, what happened, the personal view, and last the public transcript."""

from functools import partial
from urllib.parse import quote

from pbem.game import events as ge
from pbem.game.stats import Stats
from pbem.notify.brief import Brief
from pbem.orders.words import PLAIN
from pbem.render import pages, prompt, story
from pbem.render.layout import Article, File, Letter, Row, Section
from pbem.render.personal import personal
from pbem.render.public_texts import PublicTexts
from pbem.render.summary import answers
from pbem.render.words import Words, template, words_in
from pbem.rules import events as ev
from pbem.text import markers
from pbem.text.language import Language
from pbem.text.notice import Notice

PREVIEW = 200  # characters that a mail program may show on a locked screen


def write(brief: Brief, public: PublicTexts, key: str, stats: Stats | None = None) -> Letter:
    """Write one member's mail. Whatever in it they may pass on comes from `public`."""
    w, scene = words_in(brief.preferences.language), brief.scene
    news = _news(w, brief)
    sections = [*prompt.opening(w, brief), news]
    files: list[File] = []
    if brief.kind not in ("applicant", "gone"):
        sections += [*personal(w, scene, brief.queue), *_pages(w, brief)]
        sections += [pages.stats(w, stats)] if stats else []
        if files := _records(brief, public):
            news.add(w("attached", names=w.listed(file.name for file in files)), "quiet")
        if brief.preferences.gets_post:
            files += _pastes(w, brief, public, sections)
        sections.append(Section(w("section.transcript"), [Article(public.latest(w.language))]))
    elif brief.first and brief.wish != "move":
        sections += pages.page(w, "about", scene)
    where = w("subject.round", round=scene.view.board.round) if scene.view.board.round else ""
    subject = w("subject.game", headline=sections[0].title, round=where, serial=brief.serial)
    subject, reply = f"[{scene.game}] {subject} #{key}", f"[{scene.game}] #{key}"
    return _lay_out(w, subject, reply, public.mailbox, sections, files)


def _news(w: Words, brief: Brief) -> Section:
    section, scene = Section(w("section.news")), brief.scene
    for notice in brief.notices:
        if not notice.is_refusal:
            section.add(w.notice(notice), "receipt", secret=notice.is_secret)
    places = range(len(scene.entries) - len(brief.news), len(scene.entries))
    for event, block, secret in story.tell(w, scene, places, brief.preferences.timezone):
        if not isinstance(event, ev.Woke):  # that is in the personal view
            section.items.append(Row.of(block, secret))
    if _has(brief, ev.Ended):
        ending, seat = scene.view.board.ending, scene.view.seat
        if ending and seat:
            section.add(w("you_won" if seat in ending.winners else "you_lost"), "notice")
        section.add(answers(w, scene)[0])
    return section


def _pages(w: Words, brief: Brief) -> list[Section]:
    names: list[str] = [name for name in brief.pages if name in ("rules", "help")]
    if brief.kind == "host" and (brief.first or "help" in names):
        names = [*(name for name in names if name != "help"), "host"]
    elif brief.first and "rules" not in names:
        names.insert(0, "primer" if brief.scene.view.seat else "about")
    return [section for name in names for section in pages.page(w, name, brief.scene)]


def _records(brief: Brief, public: PublicTexts) -> list[File]:
    """Attach the whole transcript and the replay, where they are due."""
    game, standing, language = brief.scene.game, brief.scene.standing, brief.preferences.language
    missed_the_start = brief.first and standing.names and not _has(brief, ge.Seated)
    wanted, files = _has(brief, ev.Ended) or "transcript" in brief.pages, []
    if wanted or missed_the_start or _has(brief, ev.RoundEnded):
        files.append(File(f"{game}.txt", "text/plain", public.whole_game(language)))
    if wanted and standing.ended:
        files.append(File(f"{game}-replay.html", "text/html", public.replay(language)))
    return files


def _pastes(w: Words, brief: Brief, public: PublicTexts, sections: list[Section]) -> list[File]:
    """Attach a PTT post for each round that has ended, and add a section on how to post them."""
    rounds = [entry.event.number for entry in brief.news if isinstance(entry.event, ev.RoundEnded)]
    pastes = public.pastes(w.language, rounds, reveal=_has(brief, ev.Ended))
    if pastes:
        lines = [w("paste.file", name=paste.file_name, title=paste.title) for paste in pastes]
        lines += [w("paste.first"), w("paste.second")]
        sections.append(Section(w("section.paste"), list(map(Row, lines))))
    return [File(paste.file_name, "text/plain", paste.body) for paste in pastes]


def _has(brief: Brief, kind: type[ev.Event]) -> bool:
    return any(isinstance(entry.event, kind) for entry in brief.news)


def short(language: Language, notice: Notice, mailbox: str, key: str = "") -> Letter:
    """Write a mail that belongs to no game."""
    w = words_in(language)
    title = w("headline.refused" if notice.is_refusal else f"headline.{notice.key}")
    section = Section(title, [Row(line) for line in w.notice(notice).split("\n")])
    subject = w("subject.short", headline=title) + f" #{key}" * bool(key)
    return _lay_out(w, subject, "", mailbox, [section], [])


def as_text(w: Words, sections: list[Section]) -> str:
    """Lay sections out for a terminal."""
    return _text(w, sections).strip() + "\n"


def _text(w: Words, sections: list[Section]) -> str:
    tag = markers.SECRET_TAGS[w.language] + w("join.sentences")
    sections = [s for s in sections if any(_kind(item) != "Buttons" for item in s.items)]
    return template("sections.txt.j2").render(w=w, sections=sections, tag=tag, kind=_kind)


def _kind(item: object) -> str:
    return type(item).__name__


def _lay_out(
    w: Words, subject: str, reply: str, mailbox: str, sections: list[Section], files: list[File]
) -> Letter:
    sections = [section for section in sections if section.items]
    tag = markers.SECRET_TAGS[w.language]
    body = _text(w, sections)
    # Anything the reader has seen could be in the first line that bears the tag.
    in_view = len(" ".join(body.partition(tag)[0].split())) if tag in body else PREVIEW
    link = f"mailto:{quote(mailbox, '@')}?subject={quote(reply, '')}&body="
    stop = PLAIN.printed("unsubscribe", w.language)
    # Only those who are sent the transcript can ask for the other pages.
    in_game = isinstance(sections[-1].items[-1], Article)
    shared = {"w": w, "open": markers.OPEN, "close": markers.CLOSE, "in_game": in_game}
    text = template("mail.txt.j2").render(shared, body=body, padding=max(PREVIEW - in_view, 0))
    html = template("mail.html.j2").render(
        shared,
        sections=sections,
        tag=tag,
        kind=_kind,
        link=link,
        quote=partial(quote, safe=""),
        preview=[item.text for item in sections[0].items[:2] if isinstance(item, Row)],
    )
    leave = f"mailto:{quote(mailbox, '@')}?subject={quote(f'{stop} {reply}'.strip(), '')}"
    return Letter(subject, w("sender"), text, html, f"{leave}&body={quote(stop)}", files)
