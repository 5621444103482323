"""The notebook: every declaration of the game and, for one seat, what it has worked out."""

from collections.abc import Iterator, Mapping

from msgspec.structs import astuple

from pbem.document import Block, ClaimRow, Claims, Grid, Heading, Line, Section
from pbem.game.scene import Scene
from pbem.knowledge.claims import holders, notebook, possible_sacrifices
from pbem.knowledge.roles import possible_roles
from pbem.render.prose.summary import claims
from pbem.render.words import Words
from pbem.rules.view import View

_FEW = 3  # of roles for one seat, or of hands for the sacrifice, that are worth spelling out
_SAID = {True: "yes", False: "no", None: "silent"}


def section(words: Words, scene: Scene, *, with_deductions: bool = True) -> Section:
    view, names = scene.view, scene.standing.names
    rows = _rows(words, scene)
    found = Section(words("notebook.title"), [Claims(rows)] if rows else [])
    if with_deductions and view.seat and not view.board.ending:
        found.blocks += _marks(words, view, names)
        found.blocks += (Line(line, "small", True) for line in _roles(words, view, names))
    return found


def blocks(words: Words, scene: Scene) -> list[Block]:
    """Lay the public notebook out for a post."""
    rows = [astuple(row)[:-1] for row in _rows(words, scene)]
    header = tuple(words("notebook.columns").split("|"))
    return [Heading(words("notebook.title")), Grid((header, *rows))] if rows else []


def _rows(words: Words, scene: Scene) -> list[ClaimRow]:
    view, names, rows = scene.view, scene.standing.names, []
    for (claim, held, is_true), (_, then) in zip(notebook(view), claims(scene), strict=True):
        now = _whereabouts(words, held, names) if len(held) > 1 else names[next(iter(held))]
        judges = is_true is not None and (view.seat or view.board.ending)
        rows.append(
            ClaimRow(
                str(claim.round),
                then[claim.seat],
                then[claim.target],
                " ".join(claim.marks),
                words(f"notebook.{_SAID[claim.said]}"),
                now,
                words("notebook.true" if is_true else "notebook.false") if judges else "",
            )
        )
    return rows


def _whereabouts(words: Words, held: Mapping[int, str], names: Mapping[int, str]) -> str:
    return words.listed(f"{names[seat]} {' '.join(marks)}" for seat, marks in held.items())


def _marks(words: Words, view: View, names: Mapping[int, str]) -> Iterator[Line]:
    def held(seat: int) -> str:
        return words("mine.with_you") if seat == view.seat else words("mine.with", name=names[seat])

    def grouped(marks: str) -> str:
        groups = holders(view, marks).items()
        return words.listed(" ".join(m) + words("aside", text=held(seat)) for seat, m in groups)

    possible = possible_sacrifices(view)
    if view.seen.get(possible):
        holder = held(view.board.holder(possible) or 0)
        yield Line(words("mine.sacrifice", mark=possible, held=holder), "notice", True)
    elif view.seen:
        marks = grouped(possible) if len(holders(view, possible)) <= _FEW else " ".join(possible)
        yield Line(words("mine.possible", marks=marks), "small", True)
    else:
        yield Line(words("mine.nothing_seen"), "small", True)
    if blanks := "".join(sorted(mark for mark, is_it in view.seen.items() if not is_it)):
        yield Line(words("mine.blanks", marks=grouped(blanks)), secret=True, part="text")


def _roles(words: Words, view: View, names: Mapping[int, str]) -> Iterator[str]:
    def listed(roles: list[str]) -> str:
        return words.listed(words.own(view.cards.roles[role].name) for role in roles)

    found, shown = (
        possible_roles(view),
        {view.role, *view.board.face_up.values(), *view.roles.values()},
    )
    certain = [role for role in found.certain if role not in shown]
    kinds = (("certain", certain), ("possible", found.possible))
    if parts := [
        words(f"mine.roles_{kind}", roles=listed(roles)) for kind, roles in kinds if roles
    ]:
        yield words("join.sentences").join(parts)
    narrowed: dict[tuple[str, ...], list[str]] = {}
    for seat, roles in found.by_seat.items():
        is_hidden = seat not in (view.seat, *view.board.face_up, *view.roles)
        if is_hidden and len(roles) <= min(_FEW, len(certain) + len(found.possible) - 1):
            narrowed.setdefault(tuple(roles), []).append(names[seat])
    for these, who in narrowed.items():
        yield words("mine.can_be", names=words.listed(who), roles=listed(list(these)))
