"""What a host can do about each fault of a mail server, or of PTT."""

import re

from pbem.config.home import Config
from pbem.config.providers import PROVIDERS, provider_of
from pbem.moderator.health import Cause
from pbem.phrases import Phrase

# What servers say, where it names the cause better than the step that failed.
_BY_WORDS = {
    "spaces": "password has spaces",
    "smtp_disabled": "smtpclientauthentication is disabled",
    "root": "unable to get (local )?issuer|root certificate|certificate is not trusted",
    "strict": "missing (subject|authority) key id|not marked critical|does not include key usage",
    "not_connected": "authenticated but not connected",
    "unsafe_login": "unsafe login",
    "blocked": r"5\.1\.8|outbound ?(spam|sender)|refusequota",
    "busy": r"\[unavailable\]|server is busy",
}
_ON_PTT = {
    "unknown": "does not know",
    "limited": "使用限制",
    "again": "水球",
    "login": "refused the password|cannot be typed",
    "two_factor": "two-factor",
    "extra": "not installed",
    "connect": "cannot connect|closed the connection",
    "board": "has no board|no post on",
    "password": "password",
}


def mend_for_ptt(error: Exception) -> Phrase:
    found = (mend for mend, words in _ON_PTT.items() if re.search(words, str(error)))
    return Phrase(f"ptt_mend.{next(found, 'unknown')}")


def mend_for(config: Config, cause: Cause, message: str) -> Phrase:
    for name, words in _BY_WORDS.items():
        if re.search(words, message, re.I):
            return Phrase(f"mend.{name}")
    mend = Phrase("mend.sign_in" if cause == "login" and config.oauth else f"mend.{cause}")
    if cause == "login" and (provider := provider_of(config.address)) in PROVIDERS:
        return Phrase("mend.with_advice", mend=mend, advice=Phrase(f"provider.{provider}"))
    return mend
