"""Mail providers' settings, from their own documents and from reports."""

from typing import NamedTuple


class Provider(NamedTuple):
    title: str
    domains: tuple[str, ...]
    imap: str
    smtp: str
    smtp_port: int
    mails_per_day: int | None  # a little under the provider's cap
    advice: str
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
        "Turn on 2-step verification for the account, then make an app password.",
    ),
    "fastmail": Provider(
        "Fastmail",
        ("fastmail.com", "fastmail.fm"),
        "imap.fastmail.com",
        "smtp.fastmail.com",
        465,
        None,
        "Make an app password with access to IMAP and SMTP. The Basic plan has none of these.",
    ),
    "yahoo": Provider(
        "Yahoo",
        ("yahoo.com", "yahoo.com.tw", "ymail.com", "kimo.com"),
        "imap.mail.yahoo.com",
        "smtp.mail.yahoo.com",
        465,
        None,
        "Make an app password on the account's security page.",
    ),
    "icloud": Provider(
        "iCloud",
        ("icloud.com", "me.com", "mac.com"),
        "imap.mail.me.com",
        "smtp.mail.me.com",
        587,
        900,
        "Make an app-specific password. If IMAP refuses the user name, use the whole address.",
        imap_user_is_local=True,
    ),
    "outlook": Provider(
        "Outlook.com",
        ("outlook.com", "hotmail.com", "live.com", "hotmail.com.tw", "livemail.tw", "msn.com"),
        "outlook.office365.com",
        "smtp-mail.outlook.com",
        587,
        None,
        "Turn on Settings > Mail > Forwarding and IMAP > Let devices and apps use IMAP. "
        "Register an app for personal accounts, which takes an Azure sign-up, and allow public "
        "client flows.",
        oauth=True,
    ),
}


def provider_of(address: str) -> str:
    domain = address.rpartition("@")[2].lower()
    return next((name for name, known in PROVIDERS.items() if domain in known.domains), "custom")
