"""Times and lengths: as people type them, and all that we print reads back."""

from datetime import datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pbem.render.words import words_in
from pbem.text import times
from pbem.text.dates import next_moment
from pbem.text.language import LANGUAGES
from tests.support.world import START

ZONES = ["Asia/Taipei", "Europe/London", "America/Los_Angeles", "Etc/GMT-8", "Asia/Kolkata", "UTC"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("21:00", "01-04T21:00"),
        ("9am", "01-05T09:00"),
        ("Sat 9pm", "01-09T21:00"),
        ("9pm saturday", "01-09T21:00"),
        ("9 p.m. tomorrow", "01-05T21:00"),
        ("monday 11:00", "01-11T11:00"),
        ("禮拜六晚上8點半", "01-09T20:30"),
        ("週六晚上九點", "01-09T21:00"),
        ("週六九點", "01-09T09:00"),
        ("下週二下午兩點十五分", "01-12T14:15"),
        ("明晚９點", "01-05T21:00"),
        ("今晚12點", "01-05T00:00"),
        ("今晚十二點半", "01-05T00:30"),
        ("明天半夜1點", "01-06T01:00"),
        ("明天凌晨1點", "01-05T01:00"),
        ("明天中午11點", "01-05T11:00"),
        ("明天中午", "01-05T12:00"),
        ("tonight 12:00", "01-05T00:00"),
        ("tonight 9:30", "01-04T21:30"),
        ("tonight at 12am", "01-05T00:00"),
        ("friday midnight", "01-09T00:00"),
        ("tomorrow 24:00", "01-06T00:00"),
        ("2027-01-09T21:00", "01-09T21:00"),
        ("2027-01-09T13:00:00Z", "01-09T21:00"),
        ("2月1日 8:05", "02-01T08:05"),
        ("一月九日晚上九點", "01-09T21:00"),
        ("Jan 9th, 9pm", "01-09T21:00"),
        ("1/9 at 12pm", "01-09T12:00"),
        ("in 2 days", "01-06T12:00"),
        ("十二個小時後", "01-05T00:00"),
    ],
)
def test_a_time_as_people_type_it(typed, meant):
    assert next_moment(typed, START, "Asia/Taipei") == datetime.fromisoformat(f"2027-{meant}+08:00")


@pytest.mark.parametrize(
    "typed",
    [
        *("sat", "1/3 21:00", "2/30 9:00", "25:00", "9/1 21:00", "soon", "Sun 9 Jan, 21:00"),
        *(
            "早上12點",
            "next sat 9pm",
            "sat sun 9pm",
            "sat 9pm or so",
            "121:00 sat",
            "13am",
            "八九點",
        ),
    ],
)
def test_a_time_that_is_unclear_past_or_far_off_is_refused(typed):
    with pytest.raises(ValueError, match="is not"):
        next_moment(typed, START, "Asia/Taipei")


@pytest.mark.parametrize(
    ("typed", "hours"),
    [
        *(("十二個小時", 12), ("一天半", 36), ("一個半小時", 1.5), ("半天", 12), ("兩天", 48)),
        *(
            ("二十四小時", 24),
            ("1天又2小時", 26),
            ("一個禮拜", 168),
            ("九十分鐘", 1.5),
            ("1d12h", 36),
        ),
        *(("a day and a half", 36), ("half an hour", 0.5), ("two days", 48), ("12:30", 12.5)),
        *(("1 day, 2 hours", 26), ("one and a half hours", 1.5), ("an hour", 1)),
    ],
)
def test_a_length_as_people_type_it(typed, hours):
    assert times.duration(typed) == hours * 3600


@pytest.mark.parametrize(
    "typed", ["1 2h", "兩三天", "1、2天", "2h 3h", "12", "2h or so", "1-2 days", "1h30"]
)
def test_a_length_with_anything_left_over_is_refused(typed):
    with pytest.raises(ValueError, match="is not"):
        times.duration(typed)


@given(st.integers(1, 59 * 24 * 60), st.sampled_from(ZONES), st.sampled_from(LANGUAGES))
def test_every_time_that_we_print_reads_back(minutes, zone, language):
    moment, w = START + timedelta(minutes=minutes), words_in(language)
    assert next_moment(w.when(moment, zone), START, "Asia/Tokyo") == moment
    assert next_moment(w.when(moment, zone, "brief"), START, zone) == moment
    for printed in (moment.isoformat(), f"{moment:%Y-%m-%d %H:%M}"):
        assert next_moment(printed, START, "Asia/Taipei") == moment


@given(st.integers(1, 1440), st.sampled_from([1, 30, 60, 3600]), st.sampled_from(LANGUAGES))
def test_every_length_that_we_print_reads_back(count, unit, language):
    for printed in (words_in(language).length(count * unit), times.spelt(count * unit)):
        assert times.duration(printed) == count * unit


@given(st.sets(st.sampled_from(times.WEEKDAYS), min_size=1, max_size=6), st.sampled_from(LANGUAGES))
def test_all_days_off_that_we_print_read_back(days, language):
    w = words_in(language)
    assert set(times.days_off(w.listed(w(f"time.{day}") for day in days))) == days
