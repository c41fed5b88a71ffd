"""The Journey, the Rush and the daily puzzles."""

from datetime import date, timedelta
from hashlib import sha256
from itertools import islice
from random import Random

import pytest

from assets.makers.puzzles.lines import puzzle_line
from game.play.puzzles.collection import collection, parse_puzzle
from game.play.puzzles.daily import daily_puzzle
from game.play.puzzles.journey import LEVEL_IDS, chapters, is_endgame, level
from game.play.puzzles.rush import LAST_SEED, daily_seed, rush_puzzles
from game.rules import VARIANTS, Record
from game.rules.puzzles import Aim
from game.rules.shortcuts import finishing_moves
from game.solver import Verdict, solve
from tests.puzzles.proving import check_limit, check_plays

MONDAY = date(2027, 1, 4)


def levels():
    return [puzzle for chapter in chapters() for puzzle in chapter.levels]


def run(seed, count=30):
    return list(islice(rush_puzzles(seed), count))


def days(count):
    return [daily_puzzle(MONDAY + timedelta(days)) for days in range(count)]


def digest(lines):
    return sha256("\n".join(lines).encode()).hexdigest()[:16]


def core(puzzle):
    """The same for a puzzle in any disguise."""
    return tuple(sorted(tuple(card.rank for card in column) for column in puzzle.start.columns))


def test_the_journey_has_ten_chapters_of_fourteen_with_every_goal_and_game():
    assert [len(ids) for ids in LEVEL_IDS] == [14] * 10
    assert tuple(tuple(each.id for each in chapter.levels) for chapter in chapters()) == LEVEL_IDS
    assert level("3-07") == chapters()[2].levels[6]
    assert {puzzle.goal.aim for puzzle in levels()} == set(Aim)
    assert {puzzle.start.variant for puzzle in levels()} == set(VARIANTS.values())


@pytest.mark.parametrize("id", ["", "3-7", "3-15", "11-01", "day-2027-01-04"])
def test_an_unknown_id_is_no_level(id):
    assert level(id) is None


def test_every_level_plays_through_the_rules():
    for puzzle in levels():
        check_plays(puzzle)
        assert not finishing_moves(puzzle.start)


@pytest.mark.parametrize("name", ["journey", "endgames", "rush", "daily"])
def test_every_stored_puzzle_plays_and_none_comes_twice(name):
    lines = [line for lines in collection(name).values() for line in lines]
    puzzles = list(map(parse_puzzle, lines))
    for puzzle in puzzles:
        check_plays(puzzle)
    assert list(map(puzzle_line, puzzles)) == lines
    assert len(set(map(core, puzzles))) == len(puzzles)


@pytest.mark.parametrize("id", [id for ids in LEVEL_IDS for id in ids[-2:]])
def test_an_endgame_must_be_won_and_some_move_on_the_way_loses_for_good(id):
    puzzle = level(id)
    on_the_way = Record(puzzle.start, None, puzzle.moves).positions()
    after = (now.play(move) for now in on_the_way for move in now.legal_moves())
    assert puzzle.goal.aim is Aim.WIN
    assert any(solve(each).verdict is Verdict.UNWINNABLE for each in after)


def test_limits_are_the_least_possible():
    source = Random(11)
    limited = [puzzle for puzzle in levels() if puzzle.limit]
    for puzzle in source.sample(limited, 15) + source.sample(days(371), 5) + run(11, 40):
        check_limit(puzzle)


def test_the_proof_of_a_limit_can_fail():
    puzzle = level("2-04")
    with pytest.raises(AssertionError):
        check_limit(puzzle._replace(limit=puzzle.limit + 1))


@pytest.mark.parametrize("seed", [0, 47, LAST_SEED])
def test_a_rush_starts_small_and_grows_in_russian_solitaire(seed):
    puzzles = run(seed)
    limits = [puzzle.limit for puzzle in puzzles]
    assert limits == sorted(limits)
    assert [limits[number - 1] for number in (1, 5, 12, 21, 30)] == [2, 3, 4, 5, 6]
    assert 15 <= 52 - sum(puzzles[0].start.home) <= 17
    assert {puzzle.goal.aim for puzzle in puzzles[:4]} == {Aim.HOME, Aim.TURN, Aim.SPACE}
    for puzzle in puzzles:
        assert puzzle.start.variant is VARIANTS["russian"]
        check_plays(puzzle)


def test_a_rush_outlasts_its_collection_and_repeats_nothing_before_that():
    puzzles = run(3, 1000)
    assert len({puzzle.id for puzzle in puzzles}) == 1000
    assert len(set(map(core, puzzles[:600]))) == 600


def test_a_month_of_daily_runs_repeats_little_even_under_the_disguise():
    seeds = [daily_seed(MONDAY + timedelta(days)) for days in range(31)]
    puzzles = [puzzle for seed in seeds for puzzle in run(seed, 25)]
    assert len({puzzle.start for puzzle in puzzles}) == len(puzzles)
    assert len(set(map(core, puzzles))) > 0.85 * len(puzzles)


def test_a_year_of_days_are_all_different_and_each_week_grows():
    puzzles = days(371)
    assert puzzles[0].id == "day-2027-01-04"
    assert len(set(map(core, puzzles))) == 371
    for puzzle in puzzles:
        check_plays(puzzle)
    assert max(each.limit for each in puzzles[::7]) < min(each.limit for each in puzzles[6::7])


@pytest.mark.parametrize("day", [date.min, date.max])
def test_any_day_has_a_puzzle_and_a_rush(day):
    check_plays(daily_puzzle(day))
    assert 0 <= daily_seed(day) <= LAST_SEED


def test_released_puzzles_never_change():
    """Stars, best runs and shared challenges refer to them by id, seed and date alone."""
    assert daily_seed(MONDAY) == 20270104
    assert {
        "journey": digest(puzzle_line(each) for each in levels() if not is_endgame(each.id)),
        "endgames": digest(puzzle_line(each) for each in levels() if is_endgame(each.id)),
        "days": digest(map(puzzle_line, days(400))),
        "runs": digest(puzzle_line(each) for seed in (0, 47, LAST_SEED) for each in run(seed)),
        "rush": digest(line for lines in collection("rush").values() for line in lines),
    } == {
        "journey": "fdc2afcd27e1606d",
        "endgames": "ec0160802f4a5db3",
        "days": "18a9e3c42e754dca",
        "runs": "cb08d6fd4ddb3077",
        "rush": "c812ed2e5d040bba",
    }
