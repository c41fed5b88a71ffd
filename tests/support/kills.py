"""Kills a process that plays and saves at full speed: python -m tests.support.kills KILLS"""

import random
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from itertools import count, islice
from pathlib import Path

from game.play.modes.ordinary import Ordinary
from game.play.modes.puzzle import Level
from game.play.modes.rush import Rush
from game.play.player import Player
from game.play.progress import history, puzzle_book, runs
from game.play.puzzles.journey import level
from game.play.puzzles.rush import rush_puzzles
from game.play.storage.database import Database
from game.rules import Record, deal
from game.rules.shortcuts import finishing_moves
from game.rules.variants import RUSSIAN
from game.setup.bootstrap import ROOT

from .positions import winning_moves
from .sessions import Sitting, resumed

_LEVEL = level("3-01")


def progress(player):
    """How many moves have ever been saved in three modes, if each result stands exactly once."""
    database, game = player.database, Ordinary(RUSSIAN).stored(player)
    results = history.latest(database, RUSSIAN, 10**6)
    won, in_play = sum(bool(result.win) for result in results), game and not game.win
    assert len(results) == won + bool(in_play and game.cursor)
    moves = won * _length() + (game.cursor if in_play else 0)
    if game := Level(_LEVEL).stored(player):
        moves += (puzzle_book.page(database, _LEVEL.id).tries - bool(game.begun)) * len(
            _LEVEL.moves
        )
        moves += game.cursor
    for run in runs.unfinished(database):
        assert set(run.outcomes) <= {runs.SOLVED}
        solved = islice(rush_puzzles(run.seed), len(run.outcomes))
        moves += sum(len(each.moves) for each in solved) + Rush(run).resumed(player).cursor
    return moves


def _length():
    """The moves of Russian #47 that are the player's own."""
    positions = Record(deal(RUSSIAN, 47), 47, winning_moves("russian", 47)).positions()
    return next(n for n, position in enumerate(positions) if finishing_moves(position))


def _moves(player):
    """Without end, a session and its next move: mostly of a deal, but of a level and a Rush too."""
    run = runs.run_of(player.database, 1)
    rush = Sitting(player, (mode := Rush(run)).resumed(player), mode)
    rush.tick(3)
    for turn in count():
        session = resumed(player)
        session = session if session and not session.game.win else Sitting(player, "russian 47")
        yield session, winning_moves("russian", 47)[session.game.cursor]
        if turn % 9 == 1:
            game = (mode := Level(_LEVEL)).stored(player)
            game = game if game and not game.win else mode.game()
            yield Sitting(player, game, mode), _LEVEL.moves[game.cursor]
        if turn % 40 == 2:
            rush.tick(0.3 if rush.outcome else 0)
            yield rush, rush.mode.puzzle.moves[rush.game.cursor]


def play_for_ever(folder):
    """Reports how far it has got, and will have, before each move."""
    print("starting", flush=True)
    player = Player(Database(folder))
    for done, (session, move) in enumerate(_moves(player), progress(player)):
        print(done, done + 1, flush=True)
        session.move(move)


def kill_while_playing(folder, kills, chance):
    """Returns how many moves were saved in all."""
    saved = 0
    for _ in range(kills):
        command = [sys.executable, "-m", "tests.support.kills", "--play", folder]
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        with subprocess.Popen(command, cwd=ROOT, text=True, **pipes) as child:
            assert child.stdout.readline() == "starting\n"
            first = child.stdout.readline() if chance.random() < 0.8 else ""  # else while opening
            time.sleep(chance.uniform(0, 0.08 if first else 0.01))
            child.kill()
            lines = (first + child.stdout.read()).split("\n")[:-1]
            assert not child.stderr.read()
        allowed = set(map(int, lines[-1].split())) if lines else {saved}
        with closing(Database(folder, only_reading=True)) as database:
            saved = progress(Player(database))
        assert saved in allowed, (saved, allowed)
        assert not database.notices
    return saved


if __name__ == "__main__":
    if sys.argv[1] == "--play":
        play_for_ever(Path(sys.argv[2]))
    with tempfile.TemporaryDirectory() as name:
        total = kill_while_playing(Path(name), int(sys.argv[1]), random.Random(0))
    print(f"{sys.argv[1]} kills over {total} moves: nothing lost, nothing recorded twice")
