"""The cache of compiled patterns changes nothing but the time that a tick takes."""

import re
import subprocess
import sys
import zlib

import pytest

from pbem.store import patterns

TICK = """import re, sys
compiled, parse = [], re._parser.parse
from pbem.cli import main
re._parser.parse = lambda *given: compiled.append(given) or parse(*given)
main(sys.argv[1:], standalone_mode=False)
print(len(compiled), "jinja2" in sys.modules)"""


def tick(world, who, text):
    """Gives how many patterns a tick of its own compiled, and whether it loaded Jinja."""
    world.reply(who, text)
    said = subprocess.check_output(
        [sys.executable, "-c", TICK, *world.arguments("tick")], text=True
    )
    world.collect()
    assert f'Done: "{text}' in world.last(who).text
    return int(said.split()[0]), said.split()[1]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: data[: len(data) // 2],
        lambda data: data[:500] + bytes([data[500] ^ 1]) + data[501:],
        lambda data: zlib.compress(b"2" + zlib.decompress(data)),
    ],
    ids=["cut short", "a bit flipped", "another Python's"],
)
def test_a_second_tick_compiles_few_patterns_unless_the_cache_is_spoilt(game, spoil):
    cache = game.path / "state" / "patterns.cache"
    cache.unlink(missing_ok=True)
    assert tick(game, "小明", "take 阿華 D")[0] > 100
    compiled, has_jinja = tick(game, "阿華", "take 小明 A")
    assert (compiled < 10, has_jinja) == (True, "False")
    cache.write_bytes(spoil(cache.read_bytes()))
    assert tick(game, "Bob", "take 小明 B")[0] > 100


def test_a_remembered_pattern_is_the_same_pattern(tmp_path):
    wanted = [(r"(?P<名>[乙-甲]+)(?i:x)\1", 0), (rb"a.b", re.S), ("k", re.I), ("k", re.I | re.A)]
    fresh = [re.compile(*given) for given in wanted]
    for _ in range(2):
        re.purge()
        with patterns.remembered(tmp_path / "cache"):
            assert [re.compile(*given) for given in wanted] == fresh
            assert re.compile(*wanted[0]).groupindex == {"名": 1}
            with pytest.raises(re.error):
                re.compile("(")
    assert (tmp_path / "cache").stat().st_mode & 0o077 == 0
