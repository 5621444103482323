"""What a host can do about each fault of a mail server, or of PTT."""

import re

from pbem.channels.mail.servers.transport import Outage
from pbem.config.home import Config
from pbem.config.providers import PROVIDERS, provider_of

_BY_CAUSE = {
    "offline": "check that this machine is online, and the spelling of host in pbem.yaml",
    "connect": "check host and port in pbem.yaml, and that this machine may connect to them",
    "timeout": "check host and port, and tls: implicit on 993 and 465, starttls on 143 and 587",
    "dropped": "check that the folder exists, and that tls fits the port; then try again",
    "tls": "check that tls fits the port and that host is the name on the server's certificate; "
    "for a private CA, set ca_file",
    "login": "check user and the password",
    "quota": "wait a day, and set mails_per_day below the provider's cap",
    "refused": "check that this account may send as the address in pbem.yaml",
}
# What servers say, where it names the cause better than the step that failed.
_BY_WORDS = {
    "missing (subject|authority) key identifier|not marked critical|does not include key usage": (
        "the strict mode of Python 3.13 and later refuses this certificate chain, which older ones "
        "accept; ask the provider for a chain that meets RFC 5280, or run pbem on Python 3.12"
    ),
    "authenticated but not connected": (
        "turn on IMAP in the account's settings, and check that user is this mailbox and that the "
        "app has the scope IMAP.AccessAsUser.All"
    ),
    "unsafe login": "the server refused even after pbem named itself; turn on IMAP for it",
    r"5\.1\.8|outbound ?(spam|sender)|refusequota|it was blocked": (
        "the provider has blocked this account from sending; sign in on the web and verify it"
    ),
    r"\[unavailable\]|server is busy": "the provider has a passing fault; try again in a while",
}
_ON_PTT = {
    "使用限制": "wait until then, and do not log in by hand either: that makes it last longer",
    "水球": "run this again",
    "refused the password|cannot be typed": "correct user or the password, and run this again",
    "two-factor": "use an account without two-factor login",
    "not installed": "reinstall pbem with the extra, as in: pip install '.[ptt]'",
    "cannot connect|closed the connection": (
        "check url under ptt; PTT turns away many cloud addresses, and too frequent logins"
    ),
    "has no board|no post on": "check the board's name and its rules, or take it out of boards",
    "password": "give ptt its password as you give the mailbox its own",
}


def mend_for_ptt(error: Exception) -> str:
    unknown = "log in by hand to see what PTT shows; if its screens have changed, post by hand"
    if "does not know" in str(error):
        return unknown
    return next((mend for words, mend in _ON_PTT.items() if re.search(words, str(error))), unknown)


def mend_for(config: Config, error: Outage) -> str:
    for words, mend in _BY_WORDS.items():
        if re.search(words, str(error), re.I):
            return mend
    provider = PROVIDERS.get(provider_of(config.address))
    advice = f". {provider.advice}" if provider and error.cause == "login" else ""
    if error.cause == "login" and config.oauth:
        return "run `pbem login`" + advice
    return _BY_CAUSE[error.cause] + advice
