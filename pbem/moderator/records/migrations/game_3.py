"""A game of format 3 to format 4."""

from datetime import datetime, timedelta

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
        if member["place"]["kind"] == "applicant" and bookmarks[member["id"]].get("sent_at"):
            member["place"]["until"] = old["game"].get("waits_until") or _a_turn_on(old, member)
        if member["place"]["kind"] == "gone":
            member["place"]["is_erased"] = not old["contacts"]["members"][member["id"]]["address"]
    hosts = {m["person"] for m in old["game"].get("members", ()) if m["place"]["kind"] == "host"}
    has_answered = any(
        m.get("wrote") for m in old["game"].get("members", ()) if m["person"] in hosts
    )
    old["game"]["awaits_host"] = (
        old["bookmarks"].get("board_needs_host", False) and not has_answered
    )
    for contact in old["contacts"].get("members", {}).values():
        contact["learned"] = contact.pop("boilerplate", {}).get("learned", [])
    told = {member: {"told": mark.get("told", 0)} for member, mark in bookmarks.items()}
    old["bookmarks"]["threads"] = told  # so talk that was waiting for a digest starts the thread
    return old


def _a_turn_on(old: Fields, member: Fields) -> datetime:
    asked = datetime.fromisoformat(str(old["bookmarks"]["members"][member["id"]]["sent_at"]))
    return asked + timedelta(seconds=old["game"]["settings"]["turn"])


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
    return {
        "orders": list(map(_order, orders)),
        "lasts": all(order["move"] == "say" for order in orders),
    }


def _order(old: Fields) -> Fields:
    if old["move"] == "host_hide":
        return {
            "move": "host_hide",
            "remarks": [["G" if old.get("among_dead") else "", old["number"]]],
        }
    return {"move": "clearnotes"} if old == {"move": "note", "text": ""} else old


def _took_confirm(order: Fields) -> bool:
    move = order.get("ahead") or order
    return move["move"] in _GRAVE_OR_WORDED or move.get("word") == "leave"


def _least_yes(orders: list[Fields]) -> str:
    return "ok" if any(order["move"] == "declare" for order in orders) else "yes"


def _was_offered_to_move(bookmark: Fields) -> bool:
    mails = (bookmark, *bookmark.get("latest", ()))
    return any(a["notice"]["key"] == "move_others" for m in mails for a in m.get("answers", ()))
