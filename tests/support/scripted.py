"""A player who knows only what their latest mail says."""

import html
import re
from urllib.parse import parse_qs, urlsplit

_PROMPT = re.compile("Your turn|Time to declare|Pick who starts|輪到你了|請宣告|請選下一輪")


def buttons(mail):
    """Each button's subject and body."""
    links = [html.unescape(link) for link in re.findall(r'href="(mailto:[^"]*)"', mail.html)]
    queries = [parse_qs(urlsplit(link).query) for link in links]
    return [(query["subject"][0], query.get("body", [""])[0]) for query in queries]


def is_prompt(mail):
    return bool(_PROMPT.search(mail.subject))


def next_order(mail, rng, but="$"):
    """Any move that the mail offers, short of suicide. A receipt offers none, so ask."""
    orders = [body for _, body in buttons(mail) if not re.match(f"$|suicide|confirm|{but}", body)]
    order = rng.choice(orders) if orders else "status"
    return order + "psst" if order.startswith("whisper") else order


def play_to_the_end(world, names, rng):
    """Answer every prompt, each of which must be carried out. Gives the number of replies."""
    replies = 0
    while prompts := [world.last(name) for name in names if is_prompt(world.last(name))]:
        for mail in prompts:
            world.reply(mail.to, next_order(mail, rng))
        replies += len(prompts)
        sent = world.tick(minutes=10)
        assert {mail.to for mail in prompts} <= {mail.to for mail in sent}
        assert not any(mail.is_held for mail in sent)
    assert world.show()["phase"] == "over"
    return replies
