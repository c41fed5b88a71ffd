"""What the coach says where the solver fails, or finds nothing: never a verdict or a blame."""

import random
from functools import reduce
from itertools import product

import pytest

from game.play.advice.alternatives import Alternatives
from game.play.advice.analysis import Analysis
from game.play.advice.answers import Help
from game.play.advice.coach import GameCoach
from game.play.advice.odds_words import mistake_or_luck
from game.play.advice.post_mortem import post_mortem
from game.play.advice.puzzle_coach import PuzzleCoach
from game.play.game import Game
from game.rules import VARIANTS, Position, Power, parse_card, parse_move, parse_record
from game.rules.deals import opening
from game.rules.puzzles import Aim, Goal, Puzzle
from game.rules.variants import RUSSIAN, Dealing
from game.solver import Verdict, solve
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

    def review(self, peek=False):
        return self.wait(lambda: post_mortem(self.analysis, self.game, peek))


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
    assert at.wait(lambda: at.analysis.grade(RUSSIAN, number)) is None
    at.fails = lambda _: False
    assert at.wait(lambda: at.analysis.grade(RUSSIAN, number)) is None
    at.worker.update(11)
    assert at.wait(lambda: at.analysis.grade(RUSSIAN, number)) == "hard"


@pytest.mark.parametrize("fair", [False, True])
@pytest.mark.parametrize("question", [Help.HINT, Help.VERDICT])
def test_with_no_solver_the_coach_is_not_sure(desk, question, fair):
    advice = desk(played(losing_line()), lambda _: True).answer(question, fair)
    assert advice.text.startswith("Not sure") and not advice.mistake


def test_a_move_is_blamed_only_where_the_position_after_it_is_proved_lost(desk):
    game = played(losing_line())
    assert desk(game).review().pages[0].advice.mistake == losing_line()[-1]
    for fails in (about(game.position), lambda _: True):
        found = desk(game, fails).review()
        assert found.pages[0].advice.text.startswith("Not sure")
        assert not any(page.advice.mistake for page in found.pages)
        assert found.is_whole and not found.lost_at


def test_a_review_in_doubt_still_shows_a_way_to_win(desk):
    game = played(losing_line())
    at, advice = desk(game, about(game.position)).review().pages[-1]
    assert solve(reduce(Position.play, advice.plan, game.positions[at])).moves
    assert advice.plan and "keeps the win" in advice.text


def test_the_search_goes_on_where_a_short_one_could_not_decide(desk):
    game = played(losing_line())
    at = desk(game, lambda each: about(game.position)(each) and getattr(each, "seconds", 9) < 9)
    said = []

    def look():
        found = post_mortem(at.analysis, game, False)
        said.append(found.pages[0].advice.text)
        return found

    assert at.wait(look).lost_at == len(game.moves)
    assert any(each.startswith("Not sure") and each.endswith("goes on…") for each in said)


def test_without_odds_no_loss_is_put_down_to_luck(desk):
    weighing = questions.WhatWereTheOdds | questions.HowOften
    guess = "8H-1 4H-4 6D-5 3C-4 2C-4 6C-3 7C-6 4S-3 3S-3 AS-2 QD-5 3H-4 5H-3 TD-4"
    game = played(list(map(parse_move, guess.split())), 6000087)
    found = desk(game, lambda each: isinstance(each, weighing)).review()
    assert found.pages[-1].advice.text.endswith("face-down cards to tell.")
    assert not found.avoidable and not found.is_bad_luck


def test_a_loss_that_the_face_up_cards_prove_is_a_mistake_without_a_sample(desk):
    record = parse_record(
        "alaska 6000009 2H-4 AD-F 2D-F TS-4 TD-2 KS-1 9D-4 9H-4 JD-4 3H-5 4S-7 2S-7"
    )
    at = desk(played([]), lambda each: isinstance(each, questions.HowOften))
    before, better = list(record.positions())[-2], Alternatives(((parse_move("TC-4"),),), ())
    odds = at.wait(lambda: mistake_or_luck(at.analysis, before, record.moves[-1], better))
    assert odds.text == "By the odds, it was a mistake." and odds.is_avoidable


def test_a_better_way_that_is_only_hindsight_is_not_made_a_rule(desk):
    at, won = desk(played(losing_line())), Verdict.WINNABLE
    ask = at.analysis.ask
    at.analysis.ask = lambda each: (
        ((won,) * len(each.lines),) if isinstance(each, questions.HowOften) else ask(each)
    )
    found = at.review()
    assert found.is_bad_luck and not found.avoidable
    assert found.pages[-1].advice.text.endswith("much safer.")


@pytest.mark.parametrize(
    ("losses", "verdict", "avoidable"),
    [(30, "it was a mistake", True), (10, "a small mistake", True), (3, "never worse", False)],
)
def test_the_blame_grows_with_the_risk_that_another_line_avoids(desk, losses, verdict, avoidable):
    at = desk(played(losing_line()))
    ask, won, lost = at.analysis.ask, Verdict.WINNABLE, Verdict.UNWINNABLE

    def sampled(each):
        if not isinstance(each, questions.HowOften):
            return ask(each)
        own = (lost if each.batch * 10 + number < losses else won for number in range(10))
        return tuple((first, *[won] * (len(each.lines) - 1)) for first in own)

    at.analysis.ask = sampled
    found = at.review()
    assert verdict in found.pages[-1].advice.text
    assert (found.avoidable, found.is_bad_luck) == (avoidable, not avoidable)


def test_a_move_that_was_clearly_safer_than_the_winning_line_is_told_so(desk):
    at = desk(played([], name="yukon"))
    won, lost, before = Verdict.WINNABLE, Verdict.UNWINNABLE, at.game.position
    at.analysis.ask = lambda _: ((won, lost),) * 6 + ((won, won), (lost, won)) * 2
    move, other = before.legal_moves()[:2]
    odds = mistake_or_luck(at.analysis, before, move, Alternatives(((other,),), ()))
    assert "your move was the safer" in odds.text and "cannot tell" not in odds.text
    assert not odds.is_avoidable and not odds.leans_to_it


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


@pytest.mark.parametrize("question", [Help.HINT, Help.VERDICT])
def test_a_position_that_only_a_power_saves_is_never_called_lost(desk, question):
    cards = [[parse_card(rank + suit) for rank in "QK"] for suit in "CDHS"]
    four = RUSSIAN._replace(dealing=Dealing.of(*[(0, 2)] * 4))
    stuck = opening(four, cards, (0, 0, 0, 1))
    assert not stuck.legal_moves()
    at = desk(Game(stuck._replace(powers=(Power.PARK,)), None))
    advice = at.answer(question)
    assert "can still win" in advice.text or at.game.position.power_for(advice.hint)
    assert at.answer(Help.HINT, True).text == "No way forward was found without a doll."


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
            assert not advice.hint or advice.hint in legal
        assert all(page.advice.text for page in at.review().pages)
