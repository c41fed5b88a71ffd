import random

import pytest

from game.rules import VARIANTS, deal, parse_card
from game.solver import Verdict, solve
from game.solver.proofs import deadlock
from game.solver.proofs.deadlock import find_deadlock
from tests.solver.unpruned import along, judged, layout, wander

every_game = pytest.mark.parametrize("name", ["russian", "russian-cell", "yukon"])


def test_one_card_over_its_landing_and_a_lower_card():
    found = find_deadlock(layout("russian", "<JH> <KH> QH", "KS QS"))
    assert found.cards == tuple(map(parse_card, ["QH", "JH", "KH"]))
    assert found.sentence == (
        "The Queen of hearts lies over the Jack of hearts and the King of hearts: "
        "it can neither move nor go home."
    )


def test_two_cards_that_block_each_other():
    found = find_deadlock(layout("russian", "<KS> <JH> QH", "<KH> <JS> QS"))
    assert len(found.cards) == 6
    assert "Queen of hearts" in found.sentence and "Queen of spades" in found.sentence


def test_a_face_up_landing_can_carry_the_blocker_away():
    assert find_deadlock(layout("russian", "<JH> KH QH")) is None


def test_a_free_cell_undoes_a_deadlock():
    assert find_deadlock(layout("russian-cell", "<JH> <KH> QH")) is None


def test_cards_stuck_in_the_cells_are_part_of_the_deadlock():
    found = find_deadlock(
        layout("russian-cell", "<8H> <KH> <JH> 9H", "<KS> <JS> QS", cells="QH TH")
    )
    assert set(map(parse_card, ["9H", "TH", "QH"])) <= set(found.cards)


@every_game
def test_a_won_game_has_none(name):
    assert find_deadlock(layout(name)) is None


@every_game
def test_a_deadlock_is_a_loss_and_its_cards_never_go_home(name):
    source, count = random.Random(name), 0
    for position, winnable in judged(name):
        if found := find_deadlock(position):
            assert not winnable, position
            assert len(found.sentence) <= 150
            assert len(set(found.cards)) == len(found.cards)
            count += 1
            assert not any(map(wander(position, 60, source).is_home, found.cards))
    assert count >= 3


@every_game
def test_a_winning_line_meets_none(name):
    start = deal(VARIANTS[name], 47)
    verdict, moves = solve(start)
    assert verdict is Verdict.WINNABLE
    assert not any(map(find_deadlock, along(start, moves)[::3]))


def test_a_small_deadlock_is_the_smallest_there_is(monkeypatch):
    deals = [deal(VARIANTS["russian"], number) for number in range(1, 31)]
    sizes = {p: len(found.cards) for p in deals if (found := find_deadlock(p))}
    small = {position: size for position, size in sizes.items() if size <= 9}
    monkeypatch.setattr(deadlock, "_BREADTH", 10**9)
    assert len(small) >= 10
    assert small == {position: len(find_deadlock(position).cards) for position in small}
