"""What the coach says where the solver fails, or finds nothing: never a verdict or a blame."""

import random
from itertools import product

import pytest

from game.play.advice.analysis import Analysis, Survey
from game.play.advice.answers import Help
from game.play.advice.coach import GameCoach
from game.play.advice.puzzle_coach import PuzzleCoach
from game.play.advice.review import comment
from game.play.game import Game
from game.rules import VARIANTS, Power, parse_card, parse_move
from game.rules.deals import opening
from game.rules.puzzles import Aim, Goal, Puzzle
from game.rules.variants import RUSSIAN, Dealing
from game.solver.grading import Grade
from game.solver.jobs import questions
from game.solver.jobs.worker import Worker
from game.solver.luck.catalogue import no_guess_deals
from game.solver.luck.odds import weigh
from tests.support.positions import losing_line, table, winning_moves
from tests.support.solver import InlineProcess
from tests.support.variants import random_position


class Desk:
    """A coach and a solver, whose process dies on the questions that `fails` picks."""

    def __init__(self, player, game, fails=lambda question: False):
        desk, self.game, self.fails, self.asked = self, game, fails, []

        class Process(InlineProcess):
            def send(self, question):
                desk.asked.append(question)
                self.alive = not (question and desk.fails(question))
                super().send(question)

        self.worker = Worker(5, Process)
        self.analysis = Analysis(player, self.worker, self.worker)
        self.coach = GameCoach(self.analysis, game)

    def wait(self, ask):
        for _ in range(300):
            found = ask()
            self.worker.update(0.5)
            if not self.worker.busy:
                return found
        raise AssertionError("it never stopped thinking")

    def answer(self, question, fair=False, repeats=0):
        return self.wait(lambda: self.coach.answer(question, fair, repeats))

    def review(self, index):
        survey = self.wait(lambda: self.analysis.survey(self.game.positions))
        self.game.go_to(index)
        return self.wait(lambda: comment(self.analysis, self.game, survey))


@pytest.fixture
def desk(open_player):
    return lambda *given: Desk(open_player(), *given)


def played(moves, number=44, name="russian"):
    game = Game.dealt(VARIANTS[name], number)
    game.play(moves, apart=True)
    return game


def about(*positions):
    return lambda question: getattr(question, "position", None) in positions


def test_the_hint_is_the_fair_one_whenever_that_keeps_the_win(desk):
    at = desk(played(list(map(parse_move, ["AC-F", "7S-7", "AS-F", "QH-5", "5H-7"])), 194946))
    advice = at.answer(Help.HINT)
    assert advice == at.answer(Help.HINT, fair=True)
    assert weigh(at.game.position, advice.hint, lambda: False).played > 0.9


def test_a_hint_that_only_a_peek_finds_says_so(desk):
    *good, bad = losing_line()
    at = desk(played(good))
    at.analysis.fair_line = lambda *_: (bad,)
    advice = at.answer(Help.HINT)
    assert advice.text.startswith("This takes a peek") and advice.hint != bad
    at.game.open_cards = True
    assert "peek" not in at.answer(Help.HINT).text


def test_show_me_warns_only_where_a_clean_win_can_still_be_lost(desk):
    at = desk(played([]))
    assert at.answer(Help.SHOW).if_agreed is Help.SOLUTION
    at.game.assisted = True
    assert at.answer(Help.SHOW).solution


def test_a_grading_that_fails_gives_no_grade_and_is_tried_again_later(desk):
    at, number = desk(played([]), lambda _: True), no_guess_deals(RUSSIAN, Grade.HARD)[0]
    assert at.wait(lambda: at.analysis.rating(RUSSIAN, number)) is None
    at.fails = lambda _: False
    assert at.wait(lambda: at.analysis.rating(RUSSIAN, number)) is None
    at.worker.update(11)
    assert at.wait(lambda: at.analysis.rating(RUSSIAN, number)) == "hard"


@pytest.mark.parametrize("fair", [False, True])
@pytest.mark.parametrize("question", [Help.HINT, Help.VERDICT, Help.REWIND, Help.WHY])
def test_with_no_solver_the_coach_is_not_sure(desk, question, fair):
    advice = desk(played(losing_line()), lambda _: True).answer(question, fair)
    assert advice.text.startswith("Not sure") and not advice.mistake


def test_a_move_is_blamed_only_where_the_position_after_it_is_proved_lost(desk):
    game = played(losing_line())
    assert desk(game).answer(Help.REWIND).mistake == losing_line()[-1]
    advice = desk(game, about(game.position)).answer(Help.REWIND)
    assert "Not sure whether" in advice.text and not advice.mistake


def test_the_review_dates_a_loss_only_where_the_move_is_known(desk):
    game = played(losing_line())
    at, last = desk(game), len(game.moves)
    assert comment(at.analysis, game, Survey(last - 1, last, True)).text.startswith("Lost since")
    assert comment(at.analysis, game, Survey(last - 2, last, True)).text == "No win is left."


def test_a_better_line_that_is_undecided_is_not_said_to_lose(desk):
    game = played(losing_line(74), 74)
    at = desk(game, lambda each: hasattr(each, "seconds") and each.position not in game.positions)
    said = at.review(len(game.moves) - 1)
    assert "first keeps it" in said.text and "would have lost" not in said.text


def test_without_odds_no_loss_is_put_down_to_luck(desk):
    game = played(losing_line())
    at = desk(game, lambda each: isinstance(each, questions.WhatWereTheOdds))
    at.analysis.fair_line = lambda *_: losing_line()[-1:]
    assert at.review(len(game.moves) - 1).text.endswith("foreseen is not known.")


def test_only_a_proved_dead_end_is_called_one(desk):
    game = table("russian", "<KH> JH QH", "<KS> JS QS", "KC JC QC", *[""] * 4)
    assert desk(game).answer(Help.HINT, True).text == "No move gets anywhere from here."
    unproved = desk(game, lambda each: isinstance(each, questions.IsDeadEnd))
    assert "No move gets anywhere" not in unproved.answer(Help.HINT, True).text


def test_a_hint_after_the_last_move_does_not_call_the_game_lost(desk):
    at = desk(played(winning_moves("russian", 44)))
    assert at.answer(Help.HINT).text.startswith("Won")
    start, goal = table("russian", "KH").start, Goal(Aim.WIN)
    for solution in ((), (parse_move("KH-F"),)):
        game = Game(start, None)
        game.play(solution or [parse_move("KH-2"), parse_move("KH-F")])
        coach = PuzzleCoach(at.analysis, game, Puzzle("x", start, goal, 3, solution))
        assert at.wait(lambda coach=coach: coach.answer(Help.HINT, False, 0)).text == "Solved!"


def test_a_waiting_hint_reads_nothing_and_the_next_best_move_comes_from_the_solver(desk):
    at = desk(played(losing_line()[:-1]))
    read = []
    at.analysis.player.was_told_lost = read.append
    assert at.coach.answer(Help.HINT, True, 1) is None and not read
    assert at.answer(Help.HINT, True, 1).hint and read
    assert any(isinstance(each, questions.RankedMoves) for each in at.asked)


@pytest.mark.parametrize("question", [Help.HINT, Help.VERDICT, Help.REWIND, Help.WHY_WITH_HIDDEN])
def test_a_position_that_only_a_power_saves_is_never_called_lost(desk, question):
    cards = [[parse_card(rank + suit) for rank in "QK"] for suit in "CDHS"]
    four = RUSSIAN._replace(dealing=Dealing.of(*[(0, 2)] * 4))
    stuck = opening(four, cards, (0, 0, 0, 1))
    assert not stuck.legal_moves()
    at = desk(Game(stuck._replace(powers=(Power.PARK,)), None))
    advice = at.answer(question)
    assert "can still win" in advice.text or at.game.position.power_for(advice.hint)
    assert at.answer(Help.HINT, True).text == "No way forward was found without a power."


def test_the_coach_answers_under_any_rules(desk):
    source = random.Random(1)
    for _ in range(15):
        game = Game(random_position(source), None)
        while game.cursor < 6 and (moves := game.position.legal_moves()):
            game.play([source.choice(moves)])
        at, legal = desk(game), game.position.legal_moves()
        for question, fair in [*product(Help, [False]), (Help.HINT, True)]:
            advice = at.answer(question, fair, 1)
            assert advice.text or advice.solution
            assert not advice.hint or advice.back_to is not None or advice.hint in legal
        assert all(at.review(index).text for index in range(len(game.moves)))
