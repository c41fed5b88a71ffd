"""Each rule that spares the search some work, against the search that has no such rule."""

import random
from heapq import heappop, heappush

import pytest

from game.rules import CELL, HOME, VARIANTS, Card, Move, deal
from game.solver import Verdict, solve
from game.solver.guides import Guide
from game.solver.packed import FLOOR, TO_CELL, TO_HOME, WON, fits_of, pack, piles_of
from game.solver.sketch import Sketch
from game.solver.steps import settled, successors
from tests.solver.unpruned import along, endgame, judged, layout

every_game = pytest.mark.parametrize("name", VARIANTS)
without_cells = pytest.mark.parametrize("name", ["russian", "yukon"])


def played(position, steps):
    for card, onto in steps:
        places = {column[-1] if column else FLOOR: at for at, column in enumerate(position.columns)}
        position = position.play(Move(Card(card), (places | {TO_HOME: HOME, TO_CELL: CELL})[onto]))
    return position


def steps_can_win(position):
    """Every successor, with no sketch."""
    fits = fits_of(position.variant)
    start, guide = settled(piles_of(position), fits)[0], Guide(fits)
    seen, waiting = {start}, [(0, start)]
    while waiting and WON not in seen:
        for child in successors(heappop(waiting)[1], fits).keys() - seen:
            seen.add(child)
            heappush(waiting, (guide.cost(child), child))
    return WON in seen


def sketch_of(position):
    return Sketch(piles_of(position), fits_of(position.variant))


@every_game
def test_successors_are_what_the_rules_make_of_their_steps(name):
    source, fits, checked = random.Random(name), fits_of(VARIANTS[name]), 0
    for _ in range(60):
        position = endgame(VARIANTS[name], source)
        choices = [settled(piles_of(position), fits)]
        for _ in range(12):
            for child, steps in choices:
                after = played(position, steps)
                assert pack(piles_of(after)) == child
                assert not after.can_go_home_safely()
                checked += 1
            packed, steps = source.choice(choices)
            position = played(position, steps)
            if not (choices := list(successors(packed, fits).items())):
                break
    assert checked > 500


@every_game
def test_the_moves_left_out_are_never_needed(name):
    for position, winnable in judged(name):
        assert steps_can_win(position) == winnable, position


@every_game
def test_safe_moves_home_and_leaving_cells_lose_nothing(name):
    checked = 0
    for position, winnable in judged(name):
        _, steps = settled(piles_of(position), fits_of(position.variant))
        if steps:
            assert steps_can_win(played(position, steps)) == winnable, position
            checked += 1
    assert checked > 20


def test_taking_cards_back_never_helps():
    source, checked = random.Random(1), 0
    for position, winnable in judged("russian-cell"):
        for _ in range(3):
            if back := [move for move in position.legal_moves() if position.is_home(move.card)]:
                position = position.play(source.choice(back))
                assert steps_can_win(position) == winnable, position
                checked += 1
    assert checked > 50


def test_in_yukon_a_move_home_can_lose():
    losing = [
        (position, card)
        for position, winnable in judged("yukon")
        for card in position.can_go_home()
        if winnable and solve(position.play(Move(card, HOME))).verdict is Verdict.UNWINNABLE
    ]
    assert losing
    assert all(card not in position.can_go_home_safely() for position, card in losing)


def test_a_cell_is_used_when_nothing_else_wins():
    columns = "<KH> <JH> QH", "KS"
    assert solve(layout("russian", *columns)).verdict is Verdict.UNWINNABLE
    assert str(solve(layout("russian-cell", *columns)).moves[1]) == "QH-C"


@without_cells
def test_the_sketch_is_lost_only_where_the_game_is(name):
    proofs = 0
    for position, winnable in judged(name):
        won = any(sketch_of(position).attempts())
        assert won or not winnable, position
        proofs += not won
    assert proofs >= 5


@without_cells
def test_the_sketch_never_gives_up_on_a_winning_line(name):
    wins = 0
    for number in range(1, 200 if name == "russian" else 13):
        start = deal(VARIANTS[name], number)
        moves = solve(start, max_positions=1500).moves
        wins += bool(moves)
        first = sketch_of(start)
        for position in along(start, moves)[:-1:3]:
            now = sketch_of(position)
            assert first.effort(now.unmoved, now.in_play) is not None
            assert any(now.attempts())
    assert wins >= 8


@without_cells
def test_trying_every_order_proves_more_than_ignoring_order(name):
    sketches = (sketch_of(deal(VARIANTS[name], number)) for number in range(1, 200))
    assert any(
        sketch.effort(sketch.unmoved, sketch.in_play) and not any(sketch.attempts())
        for sketch in sketches
    )
