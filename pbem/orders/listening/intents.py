"""Every intent that a sentence may have, by the module that handles it.

A file of sentences with any other intent fails to load, and so does asking for any other.
"""

from pbem.orders.model import WHOLE_PAGES

# `hearing`
SLOTS = ("seat", "me", "idiom")
# `moves`
ANSWERS = ("declare yes", "declare no", "declare truth", "declare lie")
ORDINARY = ("check", "take", "give", "transfer", "starter", *ANSWERS)
ABILITIES = ("kill", "peek_marks", "swap_marks", "check_faction", "protect", "use")
MOVES = (*ORDINARY, *ABILITIES, "predict succeeded", "predict failed", "suicide")
PLACES = ("cue place 1", "cue place 2", "cue place 3", "cue place 18")
_AROUND_A_MOVE = (
    *("name", "mark", "not", "past", "you", "table", "wondering", "asking", "hedge", "or"),
    *("take back", "correction", "therefore", "this turn", "next round", "cue claim", "cue own"),
    *("cue supposing", "cue later", "cue undecided", "cue reported"),
)
# `certainty`
HARMLESS = ("courtesy", "excuse", "filler")
_BESIDE_A_PLAIN_MOVE = ("reason", "suspicion", "saving", "lead-in", "favour")
# `requests`
LENGTHS = ("cue length hours", "cue length days", "cue length weekend", "cue length week")
WISHES = ("away", "extend", "leave", "stop mail", "come back", "again", "not again")
# `responses`
RESPONSES = ("confirm", "publish", "yes", "ok", "agreed", "no", "cancel", "choice")
_BESIDE_A_RESPONSE = ("cue farewell",)
# `messages`
_MESSAGES = ("whisper", "to host", "cue aside", "cue own role", "cue own cult")
# `posts`
_POSTS = ("cue responder",)
# `questions`
PAGES = tuple(f"page {page}" for page in WHOLE_PAGES[:4])
TOPICS = (
    *("goal", "ability", "role", "card", "roles", "allies", "now", "turn", "deadline", "seen"),
    *("check", "transfer", "declare", "suicide", "whisper", "starter", "talk", "leave", "marks"),
    *("ritual", "rounds", "factions", "night", "death", "middle", "notebook", "queue", "privacy"),
    *("undo", "menu", "bots", "substitutes", "host", "record", "stand_ins", "pace", "mail"),
    *("kill", "predict", "peek_marks", "swap_marks", "check_faction", "protect"),
)
_QUESTIONS = ("cue asking", "cue defining", "cue for table", "cue self")
# `signatures`
_SIGNATURES = ("cue signature",)
# `sign_ups`
_SIGN_UPS = (
    *("sign-up wish", "sign-up game", "sign-up name follows", "sign-up name before"),
    *("sign-up after name", "sign-up no name", "sign-up for another", "cue rename"),
)

KNOWN = {
    "sentences": {
        *(*SLOTS, *MOVES, *PLACES, *_AROUND_A_MOVE, *HARMLESS, *_BESIDE_A_PLAIN_MOVE, *LENGTHS),
        *(
            *WISHES,
            *RESPONSES,
            *_BESIDE_A_RESPONSE,
            *_MESSAGES,
            *PAGES,
            *_QUESTIONS,
            *_SIGNATURES,
            *_SIGN_UPS,
            *_POSTS,
            "pass",
        ),
        *(f"cue about {topic}" for topic in TOPICS),
    },
    "table_talk": {  # `remarks`
        *(*SLOTS, "name", "self", "you", "mark", "not", "but", "doubt", "asking"),
        *("check", "lying", "role", "cult", "good", "civilian", "blank", "sacrifice", "honest"),
        *("cue being", "cue possessive"),
        # `addressing`
        *("cue calling", "cue hearer", "cue to hearer", "cue speaker", "cue who", "cue request"),
        *("cue holding", "cue why", "cue honesty", "cue seen", "cue opinion", "cue role"),
    },
}
