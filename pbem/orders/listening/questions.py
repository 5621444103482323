"""What a text asks about, and whether it asks the moderator or the table."""

from collections.abc import Mapping

from pbem.orders.listening.hearing import Heard, Match
from pbem.orders.listening.intents import HARMLESS, PAGES, TOPICS
from pbem.orders.model import Page

_ABOUT = tuple(f"cue about {topic}" for topic in TOPICS)
_MOST_TOPICS = 2
_LONGEST = 60  # units. Anything longer is an argument, whatever it asks
_MOST_UNKNOWN = 16
_LONGEST_UNMARKED = 24  # of a question with no question mark or particle


def topics_in(heard: Heard) -> list[Page]:
    """List the pages and the short answers that a text may ask for, the likeliest first."""
    cues, pages = _cues(heard), heard.of(*PAGES)
    if len(heard.units) > _LONGEST or not (asks(heard) or _is_only_a_term(heard, cues) or pages):
        return []
    best = [match for match in cues if match.weight >= min(cues[0].weight, 1)]
    if pages and not heard.is_a_post and (not best or pages[0].size >= best[0].size):
        return [pages[0].intent.removeprefix("page ")]
    topics = [f"{m.intent.split()[-1]} {m.slots.get('role', '')}".strip() for m in best]
    if not topics and asks(heard):
        return ["topics"]
    return list(dict.fromkeys(topics))[:_MOST_TOPICS]


def on_the_rules(text: str, names: Mapping[int, str], roles: Mapping[str, str]) -> list[Page]:
    """List what a remark at the table asks that the moderator can answer."""
    heard = Heard(text, names, roles)
    topics = topics_in(heard)
    is_of_someone = heard.anywhere("name") or heard.of("past")
    is_a_question = asks(heard) and is_for_moderator(heard, topics)
    return topics if is_a_question and not is_of_someone else []


def asks(heard: Heard) -> bool:
    if heard.of("asking") or heard.anywhere("cue asking"):
        return True
    is_short = len(heard.units) <= _LONGEST_UNMARKED
    return is_short and bool(heard.anywhere("wondering", "cue defining"))


def is_for_moderator(heard: Heard, topics: list[Page]) -> bool:
    """Tell "what does the Officer do?" from "who is the Officer?"."""
    cues = _cues(heard)
    if topics in ([], ["topics"]) or heard.anywhere("cue for table"):
        return False
    if not cues or _is_only_a_term(heard, cues):
        return not heard.anywhere("name", "table")
    is_about_self = bool(heard.anywhere("cue self"))
    if names := [name for name in heard.anywhere("name") if not name.slips]:
        is_spoken_to = heard.of("you", "past") or any(map(heard.opens_with, names))
        return is_about_self and cues[0].weight >= 1 and not is_spoken_to
    is_plain = cues[0].weight >= 1 and len(heard.unknown) <= _MOST_UNKNOWN
    return bool(heard.anywhere("cue defining")) or is_plain or is_about_self


def _cues(heard: Heard) -> list[Match]:
    """List the topics that are named, leaving out any that is only part of a longer name."""
    cues = heard.anywhere(*_ABOUT)

    def is_part(cue: Match) -> bool:
        around = (other for other in cues if other.start <= cue.start and cue.end <= other.end)
        return any(
            other.size > cue.size and other.size == other.end - other.start for other in around
        )

    return sorted((cue for cue in cues if not is_part(cue)), key=lambda m: (-m.weight, -m.size))


def _is_only_a_term(heard: Heard, cues: list[Match]) -> bool:
    """Say whether a text is the name of a topic and nothing more, as one looks a word up."""
    around = {at for m in heard.of(*HARMLESS, "asking") for at in range(m.start, m.end)}
    rest = set(range(len(heard.units))) - around
    return any(rest <= set(range(cue.start, cue.end)) for cue in cues)
