"""Any of a day's three keeps the streak, and a month's trophy has tiers."""

from datetime import date, datetime, time, timedelta

import pytest

from game.play.game import Game
from game.play.modes.puzzle import Level
from game.play.progress import runs
from game.play.progress.days import Days, Trophy, note_puzzle_opened
from game.play.puzzles.daily import daily_puzzle
from game.play.puzzles.rush import daily_seed
from game.rules import deal
from game.rules.variants import RUSSIAN
from tests.support.sessions import Sitting

DAY = date(2026, 3, 14)


def a_deal(player, day):
    return Sitting(player, Game(deal(RUSSIAN, 47), 47, daily=day)).moves("AC-F").win


def a_puzzle(player, day):
    mode = Level(daily_puzzle(day))
    note_puzzle_opened(player, mode.puzzle.id)
    session = Sitting(player, mode.game(), mode)
    session.move(mode.puzzle.moves[0])
    return lambda: session.play(mode.puzzle.moves[1:])


def a_rush(player, day):
    run = runs.run_of(player.database, daily_seed(day), day)
    run = run._replace(begun=datetime.combine(player.today(), time(23, 59)))
    runs.save(player.database, run)
    return lambda: runs.save(player.database, run._replace(ended_on=player.today()))


def do(player, task, day, begun=0, finished=0):
    """So many days after its own."""
    player.today = lambda: day + timedelta(begun)
    finish = task(player, day)
    if finished is not None:
        player.today = lambda: day + timedelta(finished)
        finish()


@pytest.mark.parametrize("task", [a_deal, a_puzzle, a_rush])
@pytest.mark.parametrize(
    ("begun", "finished", "counts"),
    [(0, 0, True), (-1, -1, True), (0, 1, True), (1, 1, False), (0, 2, False), (0, None, False)],
)
def test_all_three_have_the_same_grace(open_player, task, begun, finished, counts):
    do(player := open_player(), task, DAY, begun, finished)
    days = Days(player.database)
    assert (days.on_time(DAY), days.best_streak) == (counts, counts)
    assert days.played_in(DAY.replace(day=1)) == (finished is not None)


@pytest.mark.parametrize("left", [a_deal, a_puzzle, a_rush])
def test_a_streak_runs_through_all_three_and_waits_a_day_for_what_was_begun(open_player, left):
    player = open_player()
    for before, task in ((4, a_puzzle), (3, a_rush), (2, a_deal)):
        do(player, task, DAY - timedelta(before))
    assert Days(player.database).streak(DAY) == 0
    do(player, left, DAY - timedelta(1), finished=None)
    assert Days(player.database).streak(DAY) == 3
    do(player, a_rush, DAY)
    assert [Days(player.database).streak(DAY + timedelta(n)) for n in (0, 1)] == [3, 1]


def test_the_trophy_climbs_with_the_days_played_even_late(open_player):
    player, month, earned = open_player(), date(2026, 2, 1), []
    for day in range(28):
        do(player, a_rush if day % 5 else a_puzzle, month + timedelta(day), 40, 40)
        earned.append(Days(player.database).trophies.get(month))
    assert earned == [None] * 9 + [Trophy.BRONZE] * 10 + [Trophy.SILVER] * 8 + [Trophy.GOLD]


@pytest.mark.parametrize("name", ["day-", "day-2026-02-30", "day-0000-01-01", "day-x2026-01-01"])
def test_a_puzzle_that_names_no_day_is_passed_over(open_player, name):
    database = open_player().database
    database.execute("INSERT INTO puzzles VALUES (?, 1, 0, 3, '2026-01-01')", name)
    assert Days(database).best_streak == 0
