"""`pbem stats` over many finished games."""

from pathlib import Path
from random import Random

from bench.homes import NAMES, NOW, Run, timed
from pbem.config.cards import load_cards
from pbem.game.commands import Reply
from pbem.game.founding import Guest, Plan
from pbem.game.model import Preferences, Settings
from pbem.moderator.founding import new_game
from pbem.moderator.home import Home
from pbem.moderator.records.record import FORMAT
from pbem.orders.menu import Reading
from pbem.rules.legal import legal_moves
from pbem.rules.moves import Check, Declare, Starter

_TABLES = 40  # of nine people each, who play the games in turn


def finished_game(table: int) -> bytes:
    chosen, rng = Preferences("zh-TW", "Asia/Taipei"), Random(table)
    guests = [Guest(name, f"p{n}-{table}@example.test", chosen) for n, name in enumerate(NAMES)]
    record = new_game(Plan("game0", Settings(9), load_cards(), guests), NOW)
    while not (game := record.game).standing.over:
        member = game.holder(game.awaited[0])
        assert member
        legal = legal_moves(game.state.view(member.seat))
        move = rng.choice([one for one in legal if isinstance(one, Check | Declare | Starter)])
        record, _ = record.handle(Reply(NOW, member.id, member.counter, Reading((move,))))
    return FORMAT.dump(record)


def timed_stats(folder: Path, counts: tuple[int, ...]) -> list[Run]:
    tables, runs = [finished_game(table) for table in range(_TABLES)], []
    for count in counts:
        files = Home(folder / f"season{count}").game_files
        files.folder.mkdir(parents=True)
        for number in range(count):
            data = tables[number % _TABLES].replace(b"game0", f"game{number}".encode())
            files.path(f"game{number}").write_bytes(data)
        home = files.folder.parent
        runs.append(timed("-m", "pbem", "--home", home, "stats", "--format=ptt", "--language=en"))
    return runs
