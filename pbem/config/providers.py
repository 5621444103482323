"""Mail providers' settings, from their own documents and from reports."""

from typing import NamedTuple


class Provider(NamedTuple):
    title: str
    domains: tuple[str, ...]
    imap: str
    smtp: str
    smtp_port: int
    mails_per_day: int | None  # a little under the provider's cap
    oauth: bool = False
    imap_user_is_local: bool = False  # the part of the address before the @


PROVIDERS = {
    "gmail": Provider(
        "Gmail",
        ("gmail.com", "googlemail.com"),
        "imap.gmail.com",
        "smtp.gmail.com",
        465,
        450,
    ),
    "fastmail": Provider(
        "Fastmail",
        ("fastmail.com", "fastmail.fm"),
        "imap.fastmail.com",
        "smtp.fastmail.com",
        465,
        None,
    ),
    "yahoo": Provider(
        "Yahoo",
        ("yahoo.com", "yahoo.com.tw", "ymail.com", "kimo.com"),
        "imap.mail.yahoo.com",
        "smtp.mail.yahoo.com",
        465,
        None,
    ),
    "icloud": Provider(
        "iCloud",
        ("icloud.com", "me.com", "mac.com"),
        "imap.mail.me.com",
        "smtp.mail.me.com",
        587,
        900,
        imap_user_is_local=True,
    ),
    "outlook": Provider(
        "Outlook.com",
        ("outlook.com", "hotmail.com", "live.com", "hotmail.com.tw", "livemail.tw", "msn.com"),
        "outlook.office365.com",
        "smtp-mail.outlook.com",
        587,
        None,
        oauth=True,
    ),
}


def provider_of(address: str) -> str:
    domain = address.rpartition("@")[2].lower()
    return next((name for name, known in PROVIDERS.items() if domain in known.domains), "custom")
