"""A whole mail: what to do, what happened, the personal view, and last the public transcript."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from urllib.parse import quote

from pbem.forum import ptt
from pbem.game import events as te
from pbem.game.records import Record
from pbem.notify.brief import Brief
from pbem.orders.words import PLAIN
from pbem.render import pages, prompt, story
from pbem.render.layout import Article, File, Letter, Row, Section
from pbem.render.personal import personal
from pbem.render.summary import answers
from pbem.render.transcript import Transcript
from pbem.render.words import Words, template, words_in
from pbem.rules import events as ev
from pbem.text import markers
from pbem.text.language import Language
from pbem.text.note import Note

MOST_REMARKS = 60  # in the round's transcript at the foot of a mail; the attachment has them all
PREVIEW = 200  # characters that a mail program may show on a locked screen


class Writer:
    """Writes the mails that one game owes at one moment. What is public is made only once."""

    def __init__(self, mailbox: str, replay: Callable[[Words], str]) -> None:
        self._mailbox, self._replay = mailbox, replay
        self._made: dict[tuple[str, Language, datetime | None], str] = {}

    def write(self, brief: Brief, record: Record | None = None) -> Letter:
        w, scene = words_in(brief.language), brief.scene
        sections = [prompt.todo(w, brief), self._news(w, brief)]
        files: list[File] = []
        if brief.kind not in ("applicant", "gone"):
            sections += [*personal(w, scene, brief.queue), *self._pages(w, brief)]
            sections += [pages.stats(w, record)] if record else []
            files = self._files(w, brief, sections)
            post = self._public("round", w, brief)
            sections.append(Section(w("section.transcript"), [Article(post)]))
        elif brief.first and brief.wants != "move":
            sections += pages.page(w, "about", scene)
        where = w("subject.round", round=scene.view.board.round) if scene.view.board.round else ""
        subject = w("subject.game", headline=sections[0].title, round=where, serial=brief.serial)
        return _lay_out(
            w,
            f"[{scene.game}] {subject} #{brief.key}",
            f"[{scene.game}] #{brief.key}",
            self._mailbox,
            sections,
            files,
        )

    def _news(self, w: Words, brief: Brief) -> Section:
        section, scene = Section(w("section.news")), brief.scene
        for note in brief.notes:
            section.add(
                w.note(note), "alarm" if note.is_refusal else "receipt", secret=note.is_secret
            )
        places = range(len(scene.entries) - len(brief.news), len(scene.entries))
        for event, block, secret in story.tell(w, scene, places, brief.timezone):
            if not isinstance(event, ev.Woke):  # that is in the personal view
                section.items.append(Row.of(block, secret))
        if _has(brief, ev.Ended):
            ending, seat = scene.view.board.ending, scene.view.seat
            if ending and seat:
                section.add(w("you_won" if seat in ending.winners else "you_lost"), "notice")
            section.add(answers(w, scene)[0])
        return section

    def _pages(self, w: Words, brief: Brief) -> list[Section]:
        names: list[str] = [name for name in brief.pages if name in ("rules", "help")]
        if brief.kind == "host" and (brief.first or "help" in names):
            names = [*(name for name in names if name != "help"), "host"]
        elif brief.first and "rules" not in names:
            names.insert(0, "primer" if brief.scene.view.seat else "about")
        return [section for name in names for section in pages.page(w, name, brief.scene)]

    def _files(self, w: Words, brief: Brief, sections: list[Section]) -> list[File]:
        game, files = brief.scene.game, []
        missed_the_start = brief.first and brief.scene.standing.names and not _has(brief, te.Seated)
        ended = _has(brief, ev.Ended)
        if ended or missed_the_start or "transcript" in brief.pages or _has(brief, ev.RoundEnded):
            files.append(File(f"{game}.txt", "text/plain", self._public("game", w, brief)))
        if ended or ("transcript" in brief.pages and brief.scene.standing.ended):
            files.append(File(f"{game}-replay.html", "text/html", self._public("replay", w, brief)))
        if files:
            sections[1].add(w("attached", names=w.listed(file.name for file in files)), "quiet")
        if brief.gets_post:
            files += self._posts(w, brief, sections)
        return files

    def _posts(self, w: Words, brief: Brief, sections: list[Section]) -> list[File]:
        transcript = Transcript(w, brief.scene)
        posts = {
            f"round-{entry.event.number}": transcript.round(entry.event.number)
            for entry in brief.news
            if isinstance(entry.event, ev.RoundEnded)
        }
        if _has(brief, ev.Ended):
            last = transcript.current_round
            posts |= {f"round-{last}": transcript.round(last), "reveal": transcript.reveal()}
        section, files = Section(w("section.paste")), []
        for label, post in posts.items():
            for number, part in enumerate(transcript.articles(post), 1):
                name = f"{brief.scene.game}-{label}{f'-{number}' * (number > 1)}-paste.txt"
                files.append(File(name, "text/plain", ptt.body(part.blocks, "ptt-paste")))
                section.add(w("paste.file", name=name, title=part.title))
        if files:
            section.items += [Row(w("paste.first")), Row(w("paste.second"))]
            sections.append(section)
        return files

    def _public(self, what: str, w: Words, brief: Brief) -> str:
        key = (what, w.language, brief.scene.deadline)
        if key not in self._made:
            self._made[key] = self._replay(w) if what == "replay" else self._post(what, w, brief)
        return self._made[key]

    def _post(self, what: str, w: Words, brief: Brief) -> str:
        transcript = Transcript(w, brief.scene, self._mailbox)
        if what == "round" and brief.scene.standing.in_lobby:
            post = transcript.recruit()
        elif what == "game" or not transcript.current_round:
            post = transcript.game()
        else:
            post = transcript.round(transcript.current_round, MOST_REMARKS)
        return f"{w('post.title', title=ptt.title(post.title))}\n\n{ptt.body(post.blocks)}"


def _has(brief: Brief, kind: type[ev.Event]) -> bool:
    return any(isinstance(entry.event, kind) for entry in brief.news)


def slip(language: Language, note: Note, mailbox: str) -> Letter:
    """A mail that belongs to no game."""
    w = words_in(language)
    title = w("headline.refused" if note.is_refusal else f"headline.{note.kind}")
    section = Section(title, [Row(line) for line in w.note(note).split("\n")])
    return _lay_out(w, w("subject.slip", headline=title), "", mailbox, [section], [])


def as_text(w: Words, sections: list[Section]) -> str:
    """For a terminal."""
    return _text(w, sections).strip() + "\n"


def _text(w: Words, sections: list[Section]) -> str:
    tag = markers.SECRET_TAGS[w.language] + w("join.sentences")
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
