"""Telling and asking at the terminal, in one language."""

import sys
from collections.abc import Callable
from typing import TypeVar

import click
from wcwidth import wcswidth

from pbem.admin.findings import Finding
from pbem.errors import BadInput
from pbem.phrases import Phrase, Text, told
from pbem.text.fold import squeeze
from pbem.text.language import Language

T = TypeVar("T")
_COLOURS = {"ok": "green", "note": "yellow", "FAIL": "red"}
_YES, _NO = ("y", "yes", "是", "好", "要"), ("n", "no", "否", "不", "不要")
_SUBJECT = 11  # columns


def is_at_a_terminal() -> bool:
    return bool(sys.stdin and sys.stdin.isatty())


class Dialogue:
    def __init__(self, language: Language) -> None:
        self.language = language

    def say(self, what: Text | Exception) -> None:
        click.echo(told(what, self.language))

    def ask(
        self,
        question: Phrase,
        read: Callable[[str], T],
        default: str | None,
        *,
        hides: bool = False,
    ) -> T:
        """Ask until `read` takes the answer. Enter alone gives the default, if there is one."""
        while True:
            text, shows = told(question, self.language), bool(default) and not hides
            typed = click.prompt(text, default, hide_input=hides, show_default=shows)
            try:
                return read(typed if hides else typed.strip())
            except (ValueError, BadInput) as error:
                self.say(Phrase("trouble.error", error=error))

    def confirm(self, question: Phrase) -> bool:
        return self.ask(Phrase("init.yes_or_no", question=question), _yes_or_no, "y")

    def show(self, finding: Finding) -> None:
        verdict = told(Phrase(f"verdict.{finding.verdict}"), self.language)
        subject = told(Phrase(f"subject.{finding.subject}"), self.language)
        head = click.style(_padded(verdict, 4), _COLOURS[finding.verdict])
        click.echo(f"{head}  {_padded(subject, _SUBJECT)}  {told(finding.text, self.language)}")
        if finding.mend:
            click.echo(f"{'':{_SUBJECT + 6}}  → {told(finding.mend, self.language)}")


def _padded(text: str, columns: int) -> str:
    return text + " " * (columns - wcswidth(text))


def _yes_or_no(text: str) -> bool:
    if squeeze(text) not in (*_YES, *_NO):
        raise ValueError(Phrase("init.not_yes_or_no"))
    return squeeze(text) in _YES
