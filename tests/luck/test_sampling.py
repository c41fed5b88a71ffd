import random

import pytest

from game.rules import parse_move, parse_record
from game.solver import Verdict
from game.solver.luck.sampling import Duel, sample, shows_bad_luck
from tests.luck.players import reshuffled

WON, LOST, UNKNOWN = Verdict.WINNABLE, Verdict.UNWINNABLE, Verdict.UNKNOWN


@pytest.mark.slow
def test_a_sample_sees_only_the_cards_in_sight_and_finds_the_safer_move(monkeypatch):
    monkeypatch.setattr("game.solver.luck.sampling.SECONDS_A_BATCH", 60)
    moves = "9D-4 5S-7 7D-3 3S-2 6H-5 KC-1 TS-2 4H-3 QD-1 4D-5 3C-5 9S-4"
    position = parse_record(f"yukon 4108 {moves}").end()
    lines = [(parse_move("6S-3"),), (parse_move("6C-3"),)]
    trials = sample(position, lines, 0, lambda: False)
    assert trials == sample(reshuffled(position, random.Random(1)), lines, 0, lambda: False)
    duel = Duel.of(trials, 1)
    assert duel.played < duel.rival <= duel.size <= len(trials) == 10


@pytest.mark.parametrize(
    ("trials", "mistake", "bad_luck"),
    [
        ([(LOST, WON)] * 12 + [(WON, WON)] * 4, True, False),
        ([(LOST, WON)] * 3, False, False),
        ([(LOST, WON)] * 9 + [(WON, LOST)] * 6, False, False),
        ([(WON, WON)] * 19 + [(LOST, WON)], False, True),
        ([(WON, WON)] * 4, False, False),
        ([(WON, WON)] * 10 + [(UNKNOWN, WON)] * 10, False, False),
        ([], False, False),
    ],
)
def test_a_small_or_undecided_sample_tells_nothing(trials, mistake, bad_luck):
    assert (Duel.of(trials, 1).shows_a_mistake, shows_bad_luck(trials)) == (mistake, bad_luck)
