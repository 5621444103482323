"""Having the system's own scheduler run a home's tick every two minutes."""

import hashlib
import os
import plistlib
import shlex
import shutil
import subprocess
from abc import ABC, abstractmethod
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.sax.saxutils import escape

from pbem import system
from pbem.errors import BadInput, Trouble
from pbem.phrases import Phrase

_TIMER = """\
[Unit]
Description=pbem tick every two minutes

[Timer]
OnCalendar=*:0/2
AccuracySec=10s
Persistent=true

[Install]
WantedBy=timers.target
"""
_SERVICE = """\
[Unit]
Description=pbem tick

[Service]
Type=oneshot
ExecStart={command}
# A visit to PTT outlives the tick that starts it, and has a deadline of its own.
KillMode=process
"""
_TASK = """\
<?xml version="1.0" encoding="UTF-16"?>
<Task version="1.2" xmlns="http://schemas.microsoft.com/windows/2004/02/mit/task">
  <RegistrationInfo><Description>pbem tick every two minutes</Description></RegistrationInfo>
  <Triggers>
    <TimeTrigger>
      <Repetition><Interval>PT2M</Interval></Repetition>
      <StartBoundary>2020-01-01T00:00:00</StartBoundary>
    </TimeTrigger>
  </Triggers>
  <Settings>
    <MultipleInstancesPolicy>IgnoreNew</MultipleInstancesPolicy>
    <DisallowStartIfOnBatteries>false</DisallowStartIfOnBatteries>
    <StopIfGoingOnBatteries>false</StopIfGoingOnBatteries>
    <StartWhenAvailable>true</StartWhenAvailable>
    <ExecutionTimeLimit>PT1H</ExecutionTimeLimit>
  </Settings>
  <Actions>
    <Exec>
      <Command>{program}</Command>
      <Arguments>{arguments}</Arguments>
    </Exec>
  </Actions>
</Task>
"""


class Scheduler(ABC):
    """One entry for one home. Other homes and other people's entries are never touched."""

    tool: str  # the program that it is driven by

    def __init__(self, home: Path) -> None:
        self.home = home.resolve()
        if not str(self.home).isprintable():
            raise BadInput(Phrase("scheduling.bad_folder"))
        self.name = f"pbem-{hashlib.sha256(os.fsencode(self.home)).hexdigest()[:8]}"
        self.command = [*system.program(), "--scheduled", "--home", str(self.home), "tick"]
        self.title = Phrase(f"scheduler.{self.tool}")

    def is_available(self) -> bool:
        return shutil.which(self.tool) is not None

    @abstractmethod
    def entry(self) -> str:
        """Give the text of what is installed."""

    @abstractmethod
    def is_installed(self) -> bool: ...

    @abstractmethod
    def install(self) -> None:
        """Install the entry, in the place of any earlier one."""

    @abstractmethod
    def remove(self) -> None: ...

    def start(self) -> None:  # noqa: B027 (cron cannot be asked, and launchd starts what it loads)
        """Have the scheduler run the entry now, if it can."""

    def last_error(self) -> str:
        """Give the last line that a tick wrote as it failed, if the scheduler keeps that."""
        return ""

    def _try(self, *words: str | Path, given: bytes = b"") -> subprocess.CompletedProcess[bytes]:
        english = os.environ | {"LC_ALL": "C"}
        return subprocess.run([self.tool, *words], input=given, capture_output=True, env=english)

    def _run(self, *words: str | Path, given: bytes = b"") -> None:
        if (done := self._try(*words, given=given)).returncode:
            raise self._failure(done)

    def _failure(self, done: subprocess.CompletedProcess[bytes]) -> Trouble:
        said = (done.stderr or done.stdout).decode(system.CONSOLE, "replace").strip()
        return Trouble(
            Phrase("scheduling.failed", tool=self.tool, status=done.returncode, said=said)
        )


class Cron(Scheduler):
    tool = "crontab"

    def entry(self) -> str:
        return f"*/2 * * * * {_for_cron(self.command)}\n"

    def is_installed(self) -> bool:
        return any(map(self._is_ours, self._lines()))

    def install(self) -> None:
        self._write(os.fsencode(self.entry()))

    def remove(self) -> None:
        self._write(b"")

    def _is_ours(self, line: bytes) -> bool:
        """Know the entry by its home, so that one added by hand or by another copy counts too."""
        ending = os.fsencode(f" {_for_cron(self.command[-3:])}")
        return line.rstrip().endswith(ending) and b"pbem" in line and not line.startswith(b"#")

    def _lines(self) -> list[bytes]:
        done = self._try("-l")
        is_empty = b"no crontab" in done.stderr or b"No such file" in done.stderr
        if done.returncode and not is_empty:  # writing now would wipe what could not be read
            raise self._failure(done)
        return done.stdout.splitlines()

    def _write(self, ours: bytes) -> None:
        others = (line + b"\n" for line in self._lines() if not self._is_ours(line))
        self._run("-", given=b"".join(others) + ours)


def _for_cron(words: list[str]) -> str:
    return shlex.join(words).replace("%", r"\%")  # cron reads % as a line end


class Systemd(Scheduler):
    tool = "systemctl"

    def _units(self) -> dict[Path, str]:
        folder = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config") / "systemd/user"
        escapes = str.maketrans({"\\": "\\\\", '"': '\\"', "%": "%%", "$": "$$"})
        command = " ".join(f'"{word.translate(escapes)}"' for word in self.command)
        return {
            folder / f"{self.name}.service": _SERVICE.format(command=command),
            folder / f"{self.name}.timer": _TIMER,
        }

    def entry(self) -> str:
        return "\n".join(f"# {path}\n{text}" for path, text in self._units().items())

    def is_installed(self) -> bool:
        has_files = all(path.exists() for path in self._units())
        return has_files and not self._try("--user", "is-enabled", f"{self.name}.timer").returncode

    def install(self) -> None:
        for path, text in self._units().items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, "utf-8")
        self._run("--user", "daemon-reload")
        self._run("--user", "enable", "--now", f"{self.name}.timer")

    def start(self) -> None:
        self._try("--user", "start", "--no-block", f"{self.name}.service")

    def remove(self) -> None:
        self._run("--user", "disable", "--now", f"{self.name}.timer")
        for path in self._units():
            path.unlink()
        self._run("--user", "daemon-reload")


class Launchd(Scheduler):
    tool = "launchctl"

    @property
    def _file(self) -> Path:
        return Path.home() / "Library" / "LaunchAgents" / f"{self.name}.plist"

    @property
    def _log(self) -> Path:
        return Path.home() / "Library" / "Logs" / f"{self.name}.log"

    @property
    def _domain(self) -> str:
        return f"gui/{system.user_id()}"

    def entry(self) -> str:
        job = {
            "Label": self.name,
            "ProgramArguments": self.command,
            # Unlike `StartInterval`, this runs once on waking for all that sleep has skipped.
            "StartCalendarInterval": [{"Minute": minute} for minute in range(0, 60, 2)],
            "RunAtLoad": True,
            "StandardErrorPath": str(self._log),
            "AbandonProcessGroup": True,  # or a visit to PTT would die with its tick
        }
        return plistlib.dumps(job).decode()

    def is_installed(self) -> bool:
        return self._file.exists() and not self._try("list", self.name).returncode

    def install(self) -> None:
        """Use `bootstrap` and `bootout`, as `load` and `unload` exit with 0 even when they fail."""
        self._try("bootout", f"{self._domain}/{self.name}")
        self._try("enable", f"{self._domain}/{self.name}")
        for path, text in ((self._file, self.entry()), (self._log, "")):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, "utf-8")
        self._run("bootstrap", self._domain, self._file)

    def last_error(self) -> str:
        lines = self._log.read_text("utf-8", "replace").splitlines() if self._log.exists() else []
        return "".join(lines[-1:])

    def remove(self) -> None:
        self._run("bootout", f"{self._domain}/{self.name}")
        self._file.unlink()
        self._log.unlink(missing_ok=True)


class TaskScheduler(Scheduler):
    tool = "schtasks"

    def entry(self) -> str:
        program, *arguments = self.command
        line = subprocess.list2cmdline(arguments)
        return _TASK.format(program=escape(program), arguments=escape(line))

    def is_installed(self) -> bool:
        done = self._try("/Query", "/TN", self.name)
        return not done.returncode and self.name.encode() in done.stdout

    def install(self) -> None:
        with TemporaryDirectory() as folder:
            (file := Path(folder) / "task.xml").write_text(self.entry(), "utf-16")
            self._run("/Create", "/TN", self.name, "/XML", file, "/F")

    def start(self) -> None:
        self._try("/Run", "/TN", self.name)

    def remove(self) -> None:
        self._run("/Delete", "/TN", self.name, "/F")


KINDS: dict[str, type[Cron | Systemd | Launchd | TaskScheduler]] = {
    "cron": Cron,
    "systemd": Systemd,
    "launchd": Launchd,
    "windows": TaskScheduler,
}


def available(home: Path) -> list[Scheduler]:
    """List this system's schedulers that can be used, the preferred one first."""
    known: list[Scheduler] = [KINDS[kind](home) for kind in system.SCHEDULERS]
    return [scheduler for scheduler in known if scheduler.is_available()]


def installed(home: Path) -> list[Scheduler]:
    return [scheduler for scheduler in available(home) if scheduler.is_installed()]


def choose(home: Path, kind: str | None) -> Scheduler:
    """Take the one that is asked for, or else the one in use, or else the preferred one."""
    if kind:
        return KINDS[kind](home)
    return [*installed(home), *available(home), KINDS[system.SCHEDULERS[0]](home)][0]


def install(scheduler: Scheduler) -> None:
    """Install a home's entry, and take out any that another scheduler has for it."""
    if not scheduler.is_available():
        raise Trouble(Phrase("scheduling.no_tool", tool=scheduler.tool))
    scheduler.install()
    for other in installed(scheduler.home):
        if type(other) is not type(scheduler):
            other.remove()
    scheduler.start()
