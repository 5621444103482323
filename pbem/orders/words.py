"""Each table of the orders' words, with the type of what its words mean.

The words themselves, and what each table is for, are in each language's `reading/orders.yaml`.
"""

from pbem.orders.host_orders import HostVerb, PostForm, PostKind, Shown
from pbem.orders.model import Page, Preference, Word
from pbem.rules.cards import Ability
from pbem.rules.moves import Answer, Ritual
from pbem.text.vocabulary import OTHERS as OTHERS
from pbem.text.vocabulary import VALUES as VALUES
from pbem.text.vocabulary import Vocabulary

MOVES: Vocabulary[str] = Vocabulary("moves")
PEEKS: Vocabulary[Ability] = Vocabulary("peeks")
ANSWERS: Vocabulary[Answer] = Vocabulary("answers")
BARE_ANSWERS: Vocabulary[Answer] = Vocabulary("bare_answers")
RITUALS: Vocabulary[Ritual] = Vocabulary("rituals")
PAGES: Vocabulary[Page] = Vocabulary("pages")
PLAIN: Vocabulary[Word] = Vocabulary("plain")
CANCELS: Vocabulary[str] = Vocabulary("cancels")
PREFERENCES: Vocabulary[Preference] = Vocabulary("preferences")
HOST: Vocabulary[HostVerb] = Vocabulary("host")
POSTS: Vocabulary[PostKind] = Vocabulary("posts")
FORMS: Vocabulary[PostForm] = Vocabulary("forms")
SHOWN: Vocabulary[Shown] = Vocabulary("shown")
VERDICTS: Vocabulary[str] = Vocabulary("verdicts")
SETTINGS: Vocabulary[str] = Vocabulary("settings")
LOOK_ALIKES: Vocabulary[str] = Vocabulary("look_alikes")
COURTESIES: Vocabulary[str] = Vocabulary("courtesies")

# The abilities that have a verb of their own among the moves.
ABILITIES: tuple[Ability, ...] = (
    *("kill", "check_faction", "peek_marks"),
    *("swap_marks", "predict", "protect"),
)
