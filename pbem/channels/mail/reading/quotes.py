"""What a person newly wrote: a body without its quotes and signatures.

Every pattern is anchored or bounded, so time is linear in the size of the body. Secrecy does not
rest on these patterns: see `returned`, and the guard on talk.
"""

import re
from itertools import takewhile

from pbem.channels.mail.reading.returned import FROM_LABEL, typed_in_front, without_our_mail
from pbem.text.address import ADDRESS_IN_TEXT
from pbem.text.footers import is_footer
from pbem.text.markers import OUR_SIGNS

_LONGEST = 400  # no header or signature line is longer
# Unquoted lines. The parser refuses a mail well before this, so reading on would only cost time.
_MOST_LINES = 2500
_MOST_PARAGRAPHS = 12  # under a quote, that are searched for a server's notice
_MOST_QUOTED = 20  # lines in a row that someone may have quoted by hand
_WROTE = re.compile(
    r"(?:(?:wrote|writes|寫道|寫到|写道|a écrit|schrieb[^:]{0,99}|escribió|書きました) ?[:：]"
    r"|wrote ?-{2,}|> wrote)\W{0,3}$",
    re.I,
)
_WROTE_START = re.compile(r"\W{0,9}(?:(?:On|At|Le|Am|El) |在 ?\d|於 ?\d)|.{0,99} [於于] ?\d{4}")
_DATE = re.compile(r"\d:\d\d|\d{4} ?[-/.年]|[-/.]\d{4}|\d, \d{4}")
_RULE_WORDS = (
    "original message|forwarded message|reply message|replied message|"
    "郵件原件|邮件原件|"
    "原始郵件|原始邮件|原始訊息|原始信件|回复的原邮件|回覆的原郵件|轉寄的郵件|转发的邮件|轉寄郵件"
)
_RULE = re.compile(
    rf"(?<!-)-{{2,}}+(?:&nbsp;|\s){{0,3}}(?:{_RULE_WORDS})(?:&nbsp;|\s){{0,3}}--", re.I
)
_FORWARD = re.compile(
    r"\W{0,4}(begin forwarded message|開始轉寄郵件|下面是被转发的邮件)[:：]", re.I
)
_FIELD = re.compile(
    r"\W{0,4}(sent|date|to|cc|subject|reply-to|寄件日期|傳送時間|已傳送|日期|收件者|收件人|至|副本|"
    r"主旨|发送时间|發送時間|主题|抄送|件名|"
    r"gesendet|betreff|objet|envoyé|à|an|отправлено|кому|тема)\W{0,2}[:：|]",
    re.I,
)
_BAR = re.compile(r"\s*+[-_=]{8,}\s*$")
_DEVICE = (
    r"(?:iphone|ipad|ipod|android|samsung|galaxy|blackberry|huawei|pixel|xperia|asus|oppo|htc|"
    r"outlook|yahoo|gmail|mail|sparrow|airmail|proton|spark|mobile|windows|smartphone|phone|"
    r"三星|华为|華為|小米|手機|手机|郵件|邮箱|信箱)"
)
_SIGNATURE = re.compile(
    rf"\W{{0,3}}(?:sent (?:from|via|with|using) (?:my )?(?:\w+ )?{_DEVICE}[^,，]{{0,120}}"
    rf"|(?:get|取得|获取|下載) ?(?:outlook for \w+|\w+ 版 ?outlook).{{0,99}}"
    rf"|(?:從|从|由)(?:我的)? ?.{{0,20}}{_DEVICE}.{{0,20}}"
    r"(?:傳送|发送|發送|寄出|送出)。?(?: ?<.{0,200})?"
    rf"|(?:发自|發自|傳送自|來自|来自)(?:我的)? ?.{{0,9}}{_DEVICE}.{{0,30}})$",
    re.I,
)
_RUN_ON_SIGNATURE = re.compile(
    r"(?:Sent from my (?:Samsung|Galaxy|\w+ Samsung)|從我的 ?(?:Samsung|Galaxy|三星))[^,，]{0,60}$"
)


def new_text(body: str, *, with_own_quotes: bool = False) -> str:
    """`with_own_quotes` keeps what the writer quoted by hand, as people do on a forum."""
    lines = re.sub(r"\n(?:[ \t]*+\n){2,}+", "\n\n", without_our_mail(body)).split("\n")
    return _Unquoter(lines, with_own_quotes).run()


class _Unquoter:
    def __init__(self, lines: list[str], keeps_quotes: bool) -> None:
        self.lines = lines
        self.keeps_quotes = keeps_quotes  # until the mail program's own quote starts
        self.quoted: list[str] = []  # by hand, if typed text follows
        self.kept: list[str] = []
        self.in_signature = False
        self.above_quote = 0  # how many of the kept lines stand above the last quoted one

    def run(self) -> str:
        examined = 0
        for at, line in enumerate(self.lines):
            bare = line.strip()
            if bare.startswith((">", "＞")) and self._may_be_by_hand(bare):
                self.quoted.append(bare)
            elif bare.startswith((">", "＞")):
                self.in_signature = self.keeps_quotes = False
                self.quoted = []
                self._keep("")
                self.above_quote = len(self.kept)
            elif bare and ((examined := examined + 1) > _MOST_LINES or not self._read_line(at)):
                break
            elif not bare:
                self._keep("")
        return "\n".join(self._without_footer()).strip()

    def _may_be_by_hand(self, line: str) -> bool:
        words = line.lstrip(">＞ ")
        is_ours = words.startswith(OUR_SIGNS) or ADDRESS_IN_TEXT.search(words[:_LONGEST])
        is_short = len(self.quoted) < _MOST_QUOTED
        return self.keeps_quotes and is_short and bool(words) and not (is_ours or self.in_signature)

    def _leads_own_quote(self, at: int) -> bool:
        """Tell "Bob wrote:", above a quote made by hand and an answer, from a program's line."""
        header = " ".join([*self.kept[-1:], self.lines[at]])[-2 * _LONGEST :]  # it may be wrapped
        if not self.keeps_quotes or _DATE.search(header) or ADDRESS_IN_TEXT.search(header):
            return False
        below = [later.strip() for later in self.lines[at + 1 : at + _MOST_QUOTED]]
        quote = list(takewhile(lambda later: later.startswith((">", "＞")), below))
        return bool(quote) and all(map(self._may_be_by_hand, quote)) and any(below[len(quote) :])

    def _without_footer(self) -> list[str]:
        """Drop a server's notice from under the quote, where the writer never saw it."""
        above, below = self.kept[: self.above_quote], self.kept[self.above_quote :]
        paragraphs = "\n".join(below).split("\n\n")
        for at, paragraph in enumerate(paragraphs[:_MOST_PARAGRAPHS] if above else ()):
            if is_footer(paragraph):
                return [*above, "\n\n".join(paragraphs[:at])]
        return self.kept

    def _keep(self, line: str) -> None:
        if line.strip() and not self.in_signature:
            self.kept += self.quoted
            self.quoted = []
        if not self.in_signature and (line.strip() or (self.kept and self.kept[-1])):
            is_short = 0 < len(line) < _LONGEST
            self.kept.append(_RUN_ON_SIGNATURE.sub("", line).rstrip() if is_short else line)

    def _read_line(self, at: int) -> bool:
        """Keep or drop one unquoted line, and say whether more of the writer's text can follow."""
        lines, line, bare = self.lines, self.lines[at], self.lines[at].strip()
        if "--" in bare and (rule := _RULE.search(line)):
            self._keep(line[: rule.start()])
            self.keeps_quotes = False
            return _quoted_next(lines, at)
        if len(bare) > _LONGEST:
            self._keep(line)
            return True
        if _FORWARD.match(bare) or _is_header_block(lines, at):
            return False
        length = None if self._leads_own_quote(at) else _attribution(lines, at, self.kept)
        if length is not None:
            if not self.in_signature:
                typed = typed_in_front(self.kept[-length] if length else line)
                del self.kept[len(self.kept) - length :]
                if typed and not _SIGNATURE.match(typed):
                    self._keep(typed)
            self._keep("")
            self.keeps_quotes, self.quoted = False, []
            return _quoted_next(lines, at)
        # A mail program's mark ends in a space. Without it, a post's writer is asked.
        self.in_signature |= bare == "--" and not (self.keeps_quotes and line.endswith("-"))
        self._keep("" if _SIGNATURE.match(bare) or _BAR.match(bare) else line)
        return True


def _quoted_next(lines: list[str], at: int) -> bool:
    """Whether the quote is marked, so that unmarked text after it is the writer's."""
    following = next((line.strip() for line in lines[at + 1 : at + 6] if line.strip()), "")
    return following.startswith((">", "＞"))


def _is_header_block(lines: list[str], at: int) -> bool:
    """From, with two more fields close by. Hotmail puts Date and Subject first."""
    first = lines[at].strip()
    if not (FROM_LABEL.match(first) or _FIELD.match(first)):
        return False
    block = [line.strip() for line in lines[at : at + 9]]
    has_from = any(map(FROM_LABEL.match, block[:3]))
    return has_from and sum(bool(_FIELD.match(line)) for line in block) >= 2


def _attribution(lines: list[str], at: int, kept: list[str]) -> int | None:
    """Find an "On …, N wrote:" that ends or starts here, and count the kept lines in it."""
    line = lines[at].strip()
    if _WROTE_START.match(line) and _DATE.search(line) and not _WROTE.search(line):
        ahead = [later.strip() for later in lines[at + 1 : at + 6]]
        if any(later.startswith("> wrote:") for later in ahead):  # cut inside `<address>`
            lines[at + 1 : at + 6] = ["-"] * len(ahead)
            return 0
    if not line.endswith((":", "：", "-", "*", "wrote")):
        return None
    for length in range(min(len(kept), 8) + 1):
        above = kept[len(kept) - length :]
        if above and not above[0]:
            break
        if _is_attribution(" ".join([*above, line])[-2 * _LONGEST :], _quoted_next(lines, at)):
            return length
    marked = _WROTE.search(line) and (ADDRESS_IN_TEXT.search(line) or _quoted_next(lines, at))
    return 0 if marked else None


def _is_attribution(whole: str, quote_follows: bool) -> bool:
    wrote = _WROTE.search(end := whole[-120:]) or _WROTE.search(end.replace(" ", ""))
    addressed, dated = ADDRESS_IN_TEXT.search(whole), _DATE.search(whole)
    if wrote and _WROTE_START.match(whole) and (dated or addressed):
        return True
    return bool(dated and addressed and (wrote or whole.endswith(">:") or quote_follows))
