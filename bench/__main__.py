"""Each work against its floor: whole processes on real servers, interleaved, by the median."""

import compileall
import marshal
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median

import pbem
from bench import reading, season
from bench.homes import ENVIRONMENT, Run, Site, timed
from tests.support.rig import Rig, until, why_not

FLOOR = Path(__file__).with_name("floor.py")


def report(work: str, pairs: Sequence[tuple[Run, Run]], target: str) -> None:
    ours, floor = (median(run.seconds for run in runs) for runs in zip(*pairs, strict=True))
    memory = median(run.megabytes for run, _ in pairs)
    print(f"{work}: {ours / floor:.2f}x ({ours:.3f} s / {floor:.3f} s), {memory:.0f} MB; {target}")


def one_order(site: Site) -> Run:
    site.order(site.names[:1])
    run = site.tick()
    site.take_mail(9)
    return run


def many_games(rig: Rig, folder: Path) -> None:
    many, one = Site(rig, folder / "many", 10_000), Site(rig, folder / "one", 1)
    print(f"Building the cache of 10,000 games: {many.first_tick.seconds:.0f} s")
    floor = (FLOOR, rig.imaps, rig.ca_file, many.mailbox)
    pairs = [(many.tick(), timed(*floor)) for _ in range(41)]
    report("Idle tick, 10,000 games", pairs, "target 1.15x, 40 MB")
    pairs = [(one_order(many), one_order(one)) for _ in range(15)]
    report("One order among 10,000 games", pairs, "target 1.2x")


def against_prebuilt(site: Site, runs: int) -> list[tuple[Run, Run]]:
    """Time an order in every game, and then fetching those orders and sending the same bytes."""
    rig, prebuilt, games, pairs = site.rig, site.home.path / "prebuilt", len(site.names), []
    for number in range(runs):
        site.order(site.names)
        ours = site.tick()
        prebuilt.write_bytes(marshal.dumps(site.take_mail(9 * games)))
        floor = timed(
            FLOOR, rig.imaps, rig.ca_file, site.mailbox, number * games, rig.smtp, prebuilt
        )
        rig.settle()
        site.take_mail(9 * games)
        pairs.append((ours, floor))
    return pairs


def start_up(rig: Rig, folder: Path) -> None:
    pairs = against_prebuilt(Site(rig, folder / "start", 1), 15)
    in_cpu = [
        (ours._replace(seconds=ours.cpu), floor._replace(seconds=floor.cpu))
        for ours, floor in pairs
    ]
    report("One order, 9 mails, in CPU time", in_cpu, "target 1.4x")


def burst(rig: Rig, folder: Path) -> None:
    pairs = against_prebuilt(Site(rig, folder / "burst", 300), 5)
    report("Burst of 300 orders, 2,700 mails", pairs, "target 1.5x, 100 MB")


def remarks(rig: Rig, folder: Path) -> None:
    long, short = (Site(rig, folder / f"talk{count}", 1, count) for count in (2000, 200))
    pairs = [(one_order(long), one_order(short)) for _ in range(15)]
    report("One order, 2,000 remarks", pairs, "target 2x")
    report("  the order that ends a round, once", pairs[8:9], "it attaches the whole transcript")


def serve(rig: Rig, folder: Path) -> None:
    site, waits = Site(rig, folder / "serve", 1), []
    with subprocess.Popen([sys.executable, *site.arguments("serve")], env=ENVIRONMENT) as daemon:
        try:
            for _ in range(15):
                site.order(site.names)
                until(lambda: len(site.delivered()) == 9, "the answers")
                asked = max(path.stat().st_ctime for path in rig.maildir(site.mailbox).glob("*/*"))
                waits.append(max(path.stat().st_ctime for _, path in site.delivered()) - asked)
                site.take_mail(9)
        finally:
            daemon.terminate()
    print(f"serve, order delivered to last answer delivered: {median(waits):.2f} s; target 2 s")


def read(rig: Rig, folder: Path) -> None:
    for name, small, large in reading.shapes():
        print(f"Reading 10 MB / 1 MB, {name}: {large / small:.1f}x ({large:.3f} s / {small:.3f} s)")


def stats(rig: Rig, folder: Path) -> None:
    large, small = season.timed_stats(folder, (10_000, 1_000))
    report("stats, 10,000 finished games / 1,000", [(large, small)], "target 10x, 100 MB")


def main(wanted: Sequence[str]) -> None:
    works: list[Callable[[Rig, Path], None]] = [
        many_games,
        start_up,
        burst,
        remarks,
        serve,
        read,
        stats,
    ]
    if unknown := set(wanted) - {work.__name__ for work in works}:
        sys.exit(f"no benchmark {min(unknown)}; there are {', '.join(w.__name__ for w in works)}")
    if reason := why_not():
        sys.exit(reason)
    compileall.compile_dir(Path(pbem.__file__).parent, quiet=1)  # as pip would have
    with Rig() as rig, tempfile.TemporaryDirectory() as folder:
        for work in works:
            if not wanted or work.__name__ in wanted:
                work(rig, Path(folder))


main(sys.argv[1:])
