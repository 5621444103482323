"""python run.py demo|quick|test|lint|bench [ARGUMENT…]

Does that in an environment of its own, `.venv`, which it makes on first use.
"""

import os
import subprocess
import sys
import sysconfig
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 (this is the one file that an older Python may run)
    sys.exit("pbem needs Python 3.11 or later")

HERE = Path(__file__).resolve().parent
VENV = HERE / ".venv"
PYTHON = Path(sysconfig.get_path("scripts", "venv", {"base": str(VENV)})) / "python"
PYTEST = ["-m", "pytest", "-n", "auto", "--maxprocesses", "4", "--dist", "worksteal"]
JOBS = {  # the extra that each needs, and what it runs
    "demo": ("", [["-m", "pbem", "demo"]]),
    "quick": ("test", [[*PYTEST, "--quick"]]),
    "test": ("test", [PYTEST]),
    "bench": ("", [["-u", "-m", "bench"]]),
    "lint": (
        "lint",
        [
            ["-m", "ruff", "check", "."],
            ["-m", "ruff", "format", "--check", "."],
            ["-m", "mypy"],
            ["-m", "mypy", "--platform", "win32", "--cache-dir", ".mypy_cache/win32", "pbem"],
            ["-c", "from importlinter.cli import lint_imports_command as lint; lint()"],
        ],
    ),
}


def run(*command: str | Path) -> None:
    if status := subprocess.run(command, cwd=HERE, env=os.environ | {"PYTHONUTF8": "1"}).returncode:
        sys.exit(status)


def install(extra: str) -> None:
    """Install pbem with an extra, unless that has been done since pyproject.toml last changed."""
    done = VENV / f".{extra or 'run'}"
    if done.exists() and done.stat().st_mtime >= (HERE / "pyproject.toml").stat().st_mtime:
        return
    if not (VENV / "pyvenv.cfg").exists():
        run(sys.executable, "-m", "venv", VENV)
    wanted = f".[{extra}]" if extra else "."
    run(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-e", wanted)
    done.touch()


def main(job: str = "", *arguments: str) -> None:
    if job not in JOBS:
        sys.exit(__doc__)
    extra, commands = JOBS[job]
    install(extra)
    for command in commands:
        run(PYTHON, *command, *arguments)


main(*sys.argv[1:])
