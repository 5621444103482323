"""A bot's remarks and whispers in words. The catalogue numbers the wordings of each line from 1."""

from collections.abc import Mapping
from itertools import count

from pbem.game.events import BotSaid
from pbem.render.words import Words, words_in
from pbem.rules.cards import Cards
from pbem.rules.events import WhisperText
from pbem.text.language import Language


def remark_text(language: Language, said: BotSaid, names: Mapping[int, str], cards: Cards) -> str:
    w = words_in(language)
    return w(
        _key(w, said.line, said.wording),
        name=names.get(said.about),
        other=names.get(said.other),
        marks=" ".join(said.marks),
        round=said.round,
        other_round=said.other_round,
        role=said.role and w.own(cards.roles[said.role].name),
        faction=said.faction and w(f"faction.{said.faction}"),
    )


def whisper_text(language: Language, whisper: WhisperText) -> str:
    """Give what a person wrote, or a bot's tip in words that do not show whether it is true."""
    if not whisper.tip:
        return whisper.text
    w = words_in(language)
    return w(_key(w, "tip", whisper.seat + whisper.target + ord(whisper.tip)), marks=whisper.tip)


def _key(words: Words, line: str, wording: int) -> str:
    ways = next(number for number in count() if f"bot.{line}.{number + 1}" not in words.catalogue)
    return f"bot.{line}.{wording % ways + 1}"
