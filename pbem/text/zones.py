"""Time zones, as people type them and as we show them."""

import re
import unicodedata
from contextlib import suppress
from zoneinfo import ZoneInfo, available_timezones

from pbem.phrases import Phrase

# An abbreviation stands for its region. The database has an EST too, which knows no summer time.
_OTHER_NAMES = {
    "Asia/Taipei": "taiwan tw 台北 台灣 台湾 台中 台南 高雄 中原標準",
    "Asia/Tokyo": "jst 東京 日本",
    "Asia/Seoul": "kst korea 首爾 韓國",
    "Asia/Hong_Kong": "hkt 香港",
    "Asia/Shanghai": "china beijing 北京 上海 中國",
    "Asia/Singapore": "sgt 新加坡",
    "Asia/Kolkata": "india utc+5:30",
    "Asia/Kathmandu": "utc+5:45",
    "Australia/Darwin": "utc+9:30",
    "Australia/Sydney": "aest aedt 雪梨",
    "Europe/London": "bst uk 倫敦 英國",
    "Europe/Paris": "cest 巴黎 法國",
    "Europe/Berlin": "germany 柏林 德國",
    "America/New_York": "est edt et eastern 紐約 美東",
    "America/Chicago": "cdt ct central 芝加哥",
    "America/Denver": "mst mdt mt mountain",
    "America/Los_Angeles": "pst pdt pt pacific 洛杉磯 舊金山 美西",
    "UTC": "utc utc+0 utc-0",
}
_AMBIGUOUS = {"cst": "Asia/Taipei or America/Chicago", "ist": "Asia/Kolkata or Asia/Jerusalem"}
_OFFSET = r"(?:utc|gmt)?_?([+-])_?0?([0-9]{1,2}?)(?::?([0-9]{2}))?"


def zone(text: str) -> str:
    """Find a zone's proper name, from that name, a city, a country or an offset such as UTC+8."""
    typed = unicodedata.normalize("NFKC", text).strip().replace("臺", "台").replace("−", "-")
    wanted = re.sub("(?:_time|時間|時區)$", "", typed.lower().replace(" ", "_"))
    if offset := re.fullmatch(_OFFSET, wanted):
        sign, hours, minutes = offset.groups("00")
        wanted = f"utc{sign}{hours}:{minutes}".removesuffix(":00")
    if wanted in _AMBIGUOUS:
        raise ValueError(Phrase("value.several_zones", text=text, zones=_AMBIGUOUS[wanted]))
    for name, others in _OTHER_NAMES.items():
        if wanted in others.split():
            return name
    if offset and minutes == "00":
        typed = f"Etc/GMT{-int(sign + hours):+}"  # the database counts westwards
    with suppress(KeyError, OSError, ValueError):
        if re.fullmatch(r"[A-Z][\w+-]{1,30}(/[A-Z][\w+-]{1,30}){0,2}", typed, re.A):
            return ZoneInfo(typed).key
    for name in sorted(available_timezones()):
        if wanted in (name.lower(), name.lower().rpartition("/")[2]) and "Etc/" not in name:
            return name
    raise ValueError(Phrase("value.zone", text=text))


def zone_label(name: str) -> str:
    """Name a zone for a reader, who would take Etc/GMT-8 for eight hours behind."""
    offset = re.fullmatch(r"Etc/GMT([+-][0-9]+)", name)
    return f"UTC{-int(offset[1]):+}" if offset else name
