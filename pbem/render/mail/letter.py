"""A whole mail: its first screen, the news, the personal view, and last the public transcript.

A mail that only answers its reader has the first screen alone, and any page that they asked for.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from pbem.document import Buttons, Fold, Line, Section, Speech, Verbatim
from pbem.game import events as ge
from pbem.notice import Notice
from pbem.notify.brief import Brief
from pbem.render.mail import bbs, opening, thread, topics
from pbem.render.mail.layout import File, Form, Letter, Replies, lay_out
from pbem.render.mail.news import is_much, news_section
from pbem.render.mail.prompt import Prompt, talk_button
from pbem.render.mail.subject import subject
from pbem.render.prose import ending, notebook, pages, personal, story
from pbem.render.prose.pace import invitation
from pbem.render.public.texts import PublicTexts
from pbem.render.words import Words, words_in
from pbem.rules import events as ev
from pbem.text.language import Language


class Keys(NamedTuple):
    private: str
    thread: str


class Elsewhere(NamedTuple):
    """What a member has asked for that speaks of other games."""

    pages: Sequence[Section] = ()
    standings: Section | None = None


def write(
    brief: Brief,
    public: PublicTexts,
    keys: Keys,
    elsewhere: Elsewhere,
    form: Form = "whole",
) -> Letter:
    """Write one member's mail. Whatever in it they may pass on comes from `public`."""
    w, scene = words_in(brief.preferences.language), brief.scene
    news = list(story.tell(w, scene, brief.news, brief.preferences.timezone))
    prompt = Prompt(w, scene) if brief.deadline else None
    sections = [first := opening.opening(w, brief, news, prompt)]
    files: list[File] = []
    is_in = brief.kind not in ("applicant", "gone")
    if is_in:
        if (files := _records(brief, public, form)) and form == "whole":
            first.add(w("attached", names=w.listed(file.name for file in files)), "small")
        if not brief.is_short:
            view = _view(w, brief, news, prompt, first, public)
            if form == "bbs" and prompt:  # the table belongs on the screen that asks for a move
                view[:2] = reversed(view[:2])
            sections += view
        sections += [topics.section(w, brief), *_pages(w, brief), *elsewhere.pages]
        files += _pastes(w, brief, public, sections, elsewhere.standings)
        sections += _foot(w, brief, news, prompt, public, form)
    elif brief.has(ev.Ended):
        files = _records(brief, public, form)
        first.blocks += (Line(w("tip.over"), "small"), Buttons([talk_button(w)]))
        sections += ending.sections(w, public.scene)
    elif brief.pages and brief.wish != "move":
        sections += [topics.section(w, brief), *_pages(w, brief)]
    elif brief.first and brief.wish != "move":
        first.blocks += invitation(w, scene, brief.preferences.timezone)
        sections += [*pages.page(w, "about", scene), _links(w, brief)]
    if files and form == "without files":
        first.add(w("too_large"), "small")
    if brief.has(ev.Ended):
        sections = [_with_nothing_secret(section) for section in sections]
    line = subject(w, brief, news, keys.private)
    if form == "bbs":
        return bbs.lay_out(w, line, sections, files)
    attached = files if form == "whole" else None
    to_table = thread.subject(w, scene.game, keys.thread)
    replies = Replies(public.mailbox, f"[{scene.game}] #{keys.private}", to_table)
    return lay_out(w, "private" if is_in else "no game", line, replies, sections, attached)


def _foot(
    w: Words,
    brief: Brief,
    news: list[story.Told],
    prompt: Prompt | None,
    public: PublicTexts,
    form: Form,
) -> Iterator[Section]:
    """End a member's mail: with links or their open decision, and then the transcript."""
    if not brief.is_short:
        yield _links(w, brief)
    elif prompt and form != "bbs":
        yield opening.still_to_decide(w, brief, prompt)
    is_asked_for = "transcript" in brief.pages
    if form != "bbs" and (is_asked_for or not brief.is_short):
        is_a_repeat = (is_much(news) or brief.has(ev.Ended)) and not is_asked_for
        post = Verbatim(public.latest(w.language), "text" if is_a_repeat else "both")
        yield Section(w("section.transcript"), [post])


def _with_nothing_secret(section: Section) -> Section:
    blocks = (block for block in section.blocks if not isinstance(block, Fold))
    opened = [
        replace(b, secret=False) if isinstance(b, Line | Speech | Buttons) else b for b in blocks
    ]
    return replace(section, blocks=opened)


def _view(
    w: Words,
    brief: Brief,
    news: list[story.Told],
    prompt: Prompt | None,
    first: Section,
    public: PublicTexts,
) -> list[Section]:
    scene = brief.scene
    happened = news_section(w, news)
    if brief.has(ev.Ended):
        own = [ending.own_part(w, public.scene, scene.view.seat)] if scene.view.seat else []
        told = [happened, Section(w("ending.yours"), list(own))]
        return [*told, *ending.sections(w, public.scene)]
    notes = notebook.section(w, scene, with_deductions=not brief.first or bool(scene.view.seen))
    notes.blocks += (Speech(w("speaker.note"), note, True) for note in brief.notes)
    aims = prompt if scene.phase != "declare" else None  # a declaration is on the first screen
    table = personal.table(w, scene, aims.seats() if aims else None)
    table.blocks += aims.options() if aims else ()
    return [
        happened,
        table,
        notes,
        personal.secrets(w, scene, brief.queue, first.blocks),
    ]


def _pages(w: Words, brief: Brief) -> list[Section]:
    names: list[str] = [name for name in brief.pages if name in ("rules", "help")]
    is_new = brief.first and not brief.returns
    if is_new and "rules" not in names:
        names.insert(0, "primer" if brief.scene.view.seat else "about")
    if brief.hosts and (is_new or "help" in names):
        names = [*(name for name in names if name != "help" or brief.kind != "host"), "host"]
    return [section for name in names for section in pages.page(w, name, brief.scene)]


def _links(w: Words, brief: Brief) -> Section:
    board, rows = brief.scene.settings.board, []
    for article in brief.articles:  # one on a hidden board has no address on the web
        text = article.title if article.url else f"{article.title} #{article.aid} ({board})"
        rows.append(Line(text, "small", link=article.url))
    return Section(w("section.board", board=board), list(rows))


def _records(brief: Brief, public: PublicTexts, form: Form) -> list[File]:
    """Attach the whole transcript and the replay, where they are due."""
    game, standing, language = brief.scene.game, brief.scene.standing, brief.preferences.language
    missed_the_start = brief.first and standing.names and not brief.has(ge.Seated)
    is_asked_for, files = "transcript" in brief.pages, []
    wanted = is_asked_for or brief.has(ev.Ended)
    is_due = wanted or missed_the_start or brief.has(ev.RoundEnded)
    if is_asked_for or (is_due and form != "bbs"):
        files.append(File(f"{game}.txt", "text/plain", public.whole_game(language)))
    if wanted and standing.ended and form != "bbs":
        files.append(File(f"{game}-replay.html", "text/html", public.replay(language)))
    return files


def _pastes(
    w: Words, brief: Brief, public: PublicTexts, sections: list[Section], standings: Section | None
) -> list[File]:
    """Attach the PTT posts that are due or asked for, and add a section on how to post them."""
    count = sum(brief.scene.entries[at].event.seen_by(None) for at in brief.news)
    is_due = brief.preferences.gets_post and not brief.is_short
    pastes = public.pastes(w.language, count) if is_due else []
    wanted = (page.split() for page in brief.pages if page.startswith("post "))
    for _, kind, number, *form in wanted:
        asked = public.asked_for(kind, int(number), next(iter(form), "ptt-paste"), standings)
        pastes += (paste for paste in asked if paste not in pastes)
    if pastes:
        lines = [w("paste.file", name=paste.file_name, title=paste.title) for paste in pastes]
        is_for_ptt = any(paste.file_name.endswith("-paste.txt") for paste in pastes)
        lines += [w("paste.first"), w("paste.second")] if is_for_ptt else []
        sections.append(
            Section(w("section.paste" if is_for_ptt else "section.posts"), list(map(Line, lines)))
        )
    return [File(paste.file_name, "text/plain", paste.body) for paste in pastes]


def short(
    language: Language,
    notice: Notice,
    mailbox: str,
    key: str = "",
    attached: Mapping[str, str] | None = None,
    form: Form = "whole",
) -> Letter:
    """Write a mail that belongs to no game. `attached` are texts by their file names."""
    w = words_in(language)
    title = w("headline.refused" if notice.is_refusal else f"headline.{notice.key}")
    section = Section(title, [Line(line) for line in w.notice(notice).split("\n")])
    section.blocks += opening.message(w, notice)
    files = [File(name, "text/plain", text) for name, text in (attached or {}).items()]
    if files and form == "without files":
        section.add(w("too_large"), "small")
        files = []
    line = w("subject.short", headline=title) + (f" #{key}" if key else "")
    if form == "bbs":
        return bbs.lay_out(w, line, [section], files)
    return lay_out(w, "no game", line, Replies(mailbox), [section], files)
