"""How much of the suite a run takes: `--quick`, the usual sample, or `--thorough`."""

import compileall
from collections import defaultdict
from pathlib import Path

import pbem

_SERVERS = {"rig", "browser", "ntfy"}
_HOMES_A_FILE = 2
_options = {}


def every(step):
    """The step at which to go through a long test's cases, which in a thorough run is 1."""
    return 1 if _options["thorough"] else step


def pytest_addoption(parser):
    parser.addoption("--thorough", action="store_true", help="take every case of the long tests")
    parser.addoption("--quick", action="store_true", help="take a few tests of each file")


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: takes seconds, and is left out by --quick")
    config.addinivalue_line("markers", "figure: holds a measured figure, in a thorough run only")
    _options["thorough"] = config.option.thorough
    compileall.compile_dir(Path(pbem.__file__).parent, quiet=1)  # many tests start a process


def pytest_collection_modifyitems(config, items):
    if not config.option.thorough:
        items[:] = [item for item in items if not item.get_closest_marker("figure")]
    if config.option.quick:
        items[:] = _quick(items)


def _quick(items):
    """Keep the tests that need no home, and the first case of each file's first few that do."""
    taken = defaultdict(set)

    def is_quick(item):
        if item.get_closest_marker("slow") or _SERVERS & set(item.fixturenames):
            return False
        if "tmp_path" not in item.fixturenames:
            return True
        others = taken[item.path]
        if item.originalname in others or len(others) == _HOMES_A_FILE:
            return False
        others.add(item.originalname)
        return True

    return [*filter(is_quick, items)]
