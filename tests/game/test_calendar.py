from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pbem.game.calendar import after
from pbem.game.model import Settings

NIGHT = ("23:00", "08:00")


@pytest.mark.parametrize(
    ("zone", "quiet", "days_off", "start", "hours", "end"),
    [
        ("Asia/Taipei", None, (), "2027-01-04T12:00+08:00", 24, "2027-01-05T12:00+08:00"),
        ("Asia/Taipei", NIGHT, (), "2027-01-04T22:00+08:00", 2, "2027-01-05T09:00+08:00"),
        ("Asia/Taipei", NIGHT, (), "2027-01-04T03:00+08:00", 15, "2027-01-04T23:00+08:00"),
        (
            "Asia/Taipei",
            ("09:00", "18:00"),
            (),
            "2027-01-04T08:00+08:00",
            2,
            "2027-01-04T19:00+08:00",
        ),
        (
            "Asia/Taipei",
            None,
            ("saturday", "sunday"),
            "2027-01-08T20:00+08:00",
            24,
            "2027-01-11T20:00+08:00",
        ),
        ("America/New_York", None, (), "2027-03-13T12:00-05:00", 24, "2027-03-14T13:00-04:00"),
        ("America/New_York", NIGHT, (), "2027-03-13T22:00-05:00", 2, "2027-03-14T09:00-04:00"),
        ("America/New_York", NIGHT, (), "2027-11-06T22:00-04:00", 2, "2027-11-07T09:00-05:00"),
        (
            "America/New_York",
            ("09:00", "18:00"),
            (),
            "2027-11-07T00:00-04:00",
            10,
            "2027-11-07T09:00-05:00",
        ),
        (
            "America/New_York",
            None,
            ("sunday",),
            "2027-03-13T23:00-05:00",
            2,
            "2027-03-15T01:00-04:00",
        ),
    ],
)
def test_the_clock_stops_by_the_wall_clock(zone, quiet, days_off, start, hours, end):
    settings = Settings(4, timezone=zone, quiet=quiet, days_off=days_off)
    assert after(settings, datetime.fromisoformat(start), hours * 3600) == datetime.fromisoformat(
        end
    )


@given(st.integers(0, 365 * 24), st.integers(1, 200_000), st.integers(1, 200_000))
def test_spans_add_up_and_never_end_in_the_night(hours, first, second):
    settings = Settings(4, timezone="Europe/London", quiet=NIGHT, days_off=("sunday",))
    start = datetime.fromisoformat("2027-01-01T00:00Z") + timedelta(hours=hours)
    end = after(settings, start, first + second)
    assert end == after(settings, after(settings, start, first), second)
    assert "08:00" <= f"{end.astimezone(ZoneInfo('Europe/London')):%H:%M}" <= "23:00"
