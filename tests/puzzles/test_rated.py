"""The file of rated puzzles."""

from random import Random

from assets.makers.puzzles import blocker_bot
from game.play.puzzles.collection import collection
from game.play.puzzles.rated import Pick, is_turning_point
from game.solver import Verdict, solve
from tests.puzzles.proving import check_limit, check_plays, played
from tests.puzzles.test_collections import core, digest, run

LINES = collection("rated")
PICKS = [Pick(int(label), place, 0) for label in LINES for place in range(len(LINES[label]))]


def test_every_puzzle_plays_none_comes_twice_and_the_bot_solves_only_the_lowest():
    puzzles = {pick: pick.puzzle() for pick in PICKS}
    for pick, puzzle in puzzles.items():
        if not is_turning_point(puzzle):
            check_plays(puzzle)
            assert pick.rating < 800 or not blocker_bot.solves(*puzzle[1:4]), pick
    assert len(set(map(core, puzzles.values()))) == len(PICKS)


def test_the_bot_is_no_straw_man():
    opening = [each for seed in range(5) for each in run(seed, 15) if each.goal.card]
    assert sum(blocker_bot.solves(*each[1:4]) for each in opening) > 0.6 * len(opening)


def test_limits_are_the_least_and_a_turning_point_has_one_winning_move():
    for pick in Random(3).sample(PICKS, 30):
        puzzle = pick.puzzle()
        if not is_turning_point(puzzle):
            check_limit(puzzle)
            continue
        assert played(puzzle.start, puzzle.moves).won
        wrong = set(puzzle.start.legal_moves()) - {puzzle.moves[0]}
        verdicts = [solve(puzzle.start.play(move)).verdict for move in wrong]
        assert len(wrong) >= 2 and set(verdicts) == {Verdict.UNWINNABLE}


def test_every_hundred_points_have_puzzles():
    hundreds = [pick.rating // 100 for pick in PICKS]
    assert min(map(hundreds.count, range(4, 20))) >= 15


def test_a_stored_try_keeps_its_cards():
    assert digest(line for lines in LINES.values() for line in lines) == "a363e45e74698410"
