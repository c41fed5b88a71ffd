"""Kills a process that plays and saves at full speed: python -m tests.support.kills KILLS"""

import random
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from game.play.game import Game
from game.play.player import Player
from game.play.progress.statistics import Statistics
from game.play.storage.database import Database
from game.rules.variants import RUSSIAN
from game.setup.bootstrap import ROOT

from .positions import winning_moves


def progress(player):
    """How many moves have ever been saved, if each won game is in the history exactly once."""
    figures, game = Statistics.of(player.database, RUSSIAN), player.unfinished(RUSSIAN)
    assert figures.played == figures.won + bool(game and game.cursor)
    return figures.won * len(winning_moves("russian", 47)) + (game.cursor if game else 0)


def play_for_ever(folder):
    """Reports how far it will have got before each save, and again after it."""
    moves = winning_moves("russian", 47)
    print("starting", flush=True)
    player = Player(Database(folder))
    done = progress(player)
    while True:
        if not (game := player.unfinished(RUSSIAN)):
            player.begin(game := Game.dealt(RUSSIAN, 47))
        before = game.cursor
        game.play([moves[before]])
        print(done, done + game.cursor - before, flush=True)
        player.save(game)
        done += game.cursor - before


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
        with closing(Database(folder, create=False)) as database:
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
