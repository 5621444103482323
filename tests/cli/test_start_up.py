"""What a tick leaves undone changes nothing but the time that it takes."""

import subprocess
import sys

import opencc
import pytest

from pbem.text import fold

TICK = """import sys
from pbem.cli import main, start_up
start_up.lighten()
main(sys.argv[1:], standalone_mode=False)
import imapclient
print(*{"opencc", "importlib.metadata"} & sys.modules.keys())"""


def loaded_by_tick(world, who, text, understood):
    world.reply(who, text)
    said = subprocess.check_output(
        [sys.executable, "-c", TICK, *world.arguments("tick")], text=True
    )
    world.collect()
    assert f'Done: "{understood}' in world.last(who).text
    return said.split()


@pytest.mark.parametrize(
    "spoil",
    [lambda data: b"", lambda data: data[:500] + bytes([data[500] ^ 1]) + data[501:]],
    ids=["emptied", "a bit flipped"],
)
def test_simplified_characters_are_read_without_opencc_once_its_table_is_kept(game, spoil):
    cache = game.path / "state" / "characters.cache"
    cache.write_bytes(spoil(cache.read_bytes()))
    assert "opencc" in loaded_by_tick(game, "小明", "take 阿华 D", "take 阿華 D")
    assert loaded_by_tick(game, "阿華", "take 小明 A", "take 小明 A") == []
    assert loaded_by_tick(game, "Bob", "take 阿华 E", "take 阿華 E") == []


def test_the_kept_table_gives_each_character_what_opencc_gives_it():
    convert = opencc.OpenCC("t2s").convert
    assert list(fold.simplified_forms()) == [convert(chr(code)) for code in fold.IDEOGRAPHS]
