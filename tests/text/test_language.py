"""A language is data alone."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.world import World

ROOT = Path(__file__).parents[2]


class WorldOfACopy(World):
    """Runs the pbem in another folder."""

    def __init__(self, path, copy):
        super().__init__(path)
        self.copy = copy

    def run(self, *words, status=0, typed=None):
        command = [sys.executable, "-m", "pbem", *self.arguments(*words)]
        environment = os.environ | {"PYTHONPATH": str(self.copy)}
        done = subprocess.run(
            command, cwd=self.copy, env=environment, capture_output=True, text=True
        )
        assert done.returncode == status, done.stderr
        done.output = done.stdout + done.stderr
        return done


def add_a_stub_language(templates):
    stub = shutil.copytree(templates / "en", templates / "xx")
    changes = {
        "reading/usage.yaml": {
            r"called: .*": "called: [xx, Stubbish]",
            r"\[secret\]": "[hush]",
            r"\[h, hr": "[glock, hr",
        },
        "reading/orders.yaml": {r"take: \[take\]": "take: [grab]", "Robo": "Golem"},
        "story.yaml": {"Robo": "Golem"},
        "words.yaml": {"Role: ": "Mask: ", "{count} hours": "{count} glocks"},
    }
    for file, replacements in changes.items():
        text = (stub / file).read_text()
        for old, new in replacements.items():
            text, count = re.subn(old, new, text)
            assert count, old
        (stub / file).write_text(text)


@pytest.mark.slow
def test_a_third_language_needs_no_code(tmp_path):
    for folder in ("pbem", "templates"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    add_a_stub_language(tmp_path / "templates")
    world = WorldOfACopy(tmp_path / "home", tmp_path)
    names = ["小明", "阿華", "Bob"]
    world.deal("--language", "Stubbish", "--turn", "10 glock", "--bots", 1, names=names)
    world.tick()
    first = world.last("小明").text
    assert "[hush] Mask: Prophet" in first
    assert "10 glocks" in first
    assert "GolemAsh" in first
    assert '"grab 阿華 D"' in first
    world.reply("小明", "grab 阿華 D")
    world.reply("阿華", "set language en")
    world.tick()
    assert "小明 takes D from 阿華" in world.last("Bob").text
    assert "[secret] Role: Priest" in world.last("阿華").text
