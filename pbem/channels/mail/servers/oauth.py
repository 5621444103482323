"""OAuth 2 for a mailbox: the device flow (RFC 8628) once, then refreshing."""

import json
import re
import time
from collections.abc import Callable
from http.client import HTTPException
from typing import Any, NamedTuple
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import HTTPSHandler, ProxyHandler, build_opener

from pbem.channels.mail.servers.transport import Outage
from pbem.channels.trust import system_trust
from pbem.phrases import Phrase
from pbem.text.address import without_addresses
from pbem.text.fold import clean, shorten

_TIMEOUT = 30
_ATTEMPTS, _LONGEST_WAIT = 3, 15  # seconds; a longer wait is left to a later tick
_PASSING = ("temporarily_unavailable", "server_error")
_DEVICE_GRANT = "urn:ietf:params:oauth:grant-type:device_code"


class Grant(NamedTuple):
    access: str
    refresh: str  # empty if the one we have stays good
    lifetime: int


def sign_in(
    device_url: str, token_url: str, client_id: str, scope: str, show: Callable[[str, str], None]
) -> Grant:
    """Run the device flow. `show` is given the page to open and the code to type there."""
    device = _post(device_url, client_id=client_id, scope=scope)
    if not {"device_code", "user_code", "verification_uri"} <= device.keys():
        raise _refused(device)
    show(device["verification_uri"], device["user_code"])
    interval = float(device.get("interval", 5))
    end = time.monotonic() + float(device.get("expires_in", 900))
    while time.monotonic() < end:
        time.sleep(interval)
        code = device["device_code"]
        answer = _post(token_url, client_id=client_id, grant_type=_DEVICE_GRANT, device_code=code)
        if answer.get("error") == "slow_down":
            interval += 5
        elif answer.get("error") not in ("authorization_pending", *_PASSING):
            return _grant(answer)
    raise _refused({"error": "expired_token"})


def refresh(token_url: str, client_id: str, scope: str, token: str) -> Grant:
    fields = {"client_id": client_id, "scope": scope, "refresh_token": token}
    return _grant(_post(token_url, grant_type="refresh_token", **fields))


def _grant(answer: dict[str, Any]) -> Grant:
    if not isinstance(answer.get("access_token"), str):
        raise _refused(answer)
    lifetime = int(answer.get("expires_in", 3600))
    return Grant(answer["access_token"], answer.get("refresh_token", ""), lifetime)


def _refused(answer: dict[str, Any]) -> Outage:
    code = re.sub(r"\W", "", str(answer.get("error", "no_token")))[:40]
    cause = shorten(clean(str(answer.get("error_description", ""))).partition("Trace ID")[0], 240)
    said = f"{code}: {without_addresses(cause)}" if cause else code
    if code in _PASSING:
        return Outage("connect", Phrase("server.oauth_busy", said=said))
    return Outage("login", Phrase("server.oauth_refused", said=said))


def _post(url: str, **fields: str) -> dict[str, Any]:
    """Ask the server, and ask again after a fault that it calls passing."""
    for attempt in range(1, _ATTEMPTS + 1):
        answer, retry_after = _post_once(url, fields)
        wait = int(retry_after) if retry_after.isdecimal() else attempt
        if answer.get("error") not in _PASSING or attempt == _ATTEMPTS or wait > _LONGEST_WAIT:
            break
        time.sleep(wait)
    return answer


def _post_once(url: str, fields: dict[str, str]) -> tuple[dict[str, Any], str]:
    # Plain http is allowed on loopback alone, and must not leave it through a proxy.
    opener = build_opener(
        ProxyHandler({}) if url.startswith("http:") else HTTPSHandler(context=system_trust())
    )
    try:
        try:
            response = opener.open(url, urlencode(fields).encode(), _TIMEOUT)
        except HTTPError as refusal:
            response = refusal
        with response:
            retry_after = response.headers.get("Retry-After", "")
            if response.status >= 500 or response.status == 429:
                return {"error": "server_error", "error_description": response.status}, retry_after
            return dict(json.loads(response.read(2**20))), retry_after
    except (OSError, HTTPException, ValueError, TypeError) as error:
        raise Outage("connect", Phrase("server.oauth_silent", url=url, error=error)) from None
