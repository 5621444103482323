"""Moves back to text, in the form that we print and that always parses."""

from collections.abc import Mapping

from pbem.orders.words import ANSWERS, MOVES, OTHERS, RITUALS, VALUES
from pbem.rules import moves as mv
from pbem.text.language import Language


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
        case mv.Use(ability, target, prediction):
            aim = RITUALS.printed(prediction, language) if prediction else name(target)
            words = [verb(ability or "use"), aim]
        case mv.Suicide():
            words = [verb("suicide"), VALUES.printed("confirm", language)]
        case mv.Whisper(target, text):
            colon = ": " if language == "en" else "："
            words = [OTHERS.printed("whisper", language), f"{name(target)}{colon}{text}"]
        case mv.Declare(answer):
            words = [verb("declare"), ANSWERS.printed(answer, language)]
        case mv.Starter(target):
            words = [verb("starter"), name(target)]
    return " ".join(filter(None, words))
