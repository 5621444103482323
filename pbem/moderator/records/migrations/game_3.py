"""A game of format 3 to format 4."""

from pbem.store.document import Fields

_HEADINGS = ("soon", "stopped", "host_plays", "crossed")  # the doubts that are headings too
_GRAVE_OR_WORDED = ("suicide", "say", "whisper", "tohost", "host_announce", "host_tell", "use")


def game_3_to_4(old: Fields) -> Fields:
    """Make a menu of each open question. A game hands learned lines to their person later."""
    bookmarks = old["bookmarks"].get("members", {})
    for member in old["game"].get("members", ()):
        if pending := member.get("pending"):
            pending["menu"] = _menu(pending.pop("question"))
            pending["since"] = old["game"]["log"][-1][0]
        if member["place"].get("moved_to"):
            member["place"]["has_other_games"] = _was_offered_to_move(bookmarks[member["id"]])
    for contact in old["contacts"].get("members", {}).values():
        contact["learned"] = contact.pop("boilerplate", {}).get("learned", [])
    told = {member: {"told": mark.get("told", 0)} for member, mark in bookmarks.items()}
    old["bookmarks"]["threads"] = told  # so talk that was waiting for a digest starts the thread
    return old


def _menu(question: Fields) -> Fields:
    """`confirm` carried out the `orders`, so they come first. With none, it picked nothing."""
    first = question.get("orders", [])
    readings = [orders for orders in (first, *question.get("others", ())) if orders]
    doubt = question["doubt"]
    is_mild = doubt != "hedged" and not any(map(_took_confirm, first))
    return {
        "heading": doubt if doubt in _HEADINGS else "choose",
        "choices": list(map(_choice, readings)),
        "needs": "number" if not first else _least_yes(first) if is_mild else "confirm",
    }


def _choice(orders: list[Fields]) -> Fields:
    clears = {"move": "note", "text": ""}
    return {
        "orders": [{"move": "clearnotes"} if order == clears else order for order in orders],
        "lasts": all(order["move"] == "say" for order in orders),
    }


def _took_confirm(order: Fields) -> bool:
    move = order.get("ahead") or order
    return move["move"] in _GRAVE_OR_WORDED or move.get("word") == "leave"


def _least_yes(orders: list[Fields]) -> str:
    return "ok" if any(order["move"] == "declare" for order in orders) else "yes"


def _was_offered_to_move(bookmark: Fields) -> bool:
    mails = (bookmark, *bookmark.get("latest", ()))
    return any(a["notice"]["key"] == "move_others" for m in mails for a in m.get("answers", ()))
