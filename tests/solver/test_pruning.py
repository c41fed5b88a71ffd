"""Each rule that spares the search some work, against the search that has no such rule."""

import random
from heapq import heappop, heappush

import pytest

from game.rules import CELL, HOME, VARIANTS, Card, Move, deal
from game.rules.shortcuts import safe_moves_home
from game.solver import Verdict, solve
from game.solver.proofs.relaxation import Relaxation
from game.solver.search import space_of
from game.solver.spaces.packed import SPACE, TO_CELL, TO_HOME, fits_of, pack, piles_of
from tests.solver.unpruned import along, endgame, judged, layout

every_game = pytest.mark.parametrize("name", ["russian", "russian-cell", "yukon"])
without_cells = pytest.mark.parametrize("name", ["russian", "yukon"])


def space_for(position):
    return space_of(position)


def played(position, steps):
    for card, onto in steps:
        position = with_safe_cards_home(position)
        places = {column[-1] if column else SPACE: at for at, column in enumerate(position.columns)}
        position = position.play(Move(Card(card), (places | {TO_HOME: HOME, TO_CELL: CELL})[onto]))
    return with_safe_cards_home(position)


def with_safe_cards_home(position):
    return along(position, safe_moves_home(position))[-1]


def steps_can_win(position):
    """Every successor, with no relaxation."""
    space = space_for(position)
    seen, waiting = {space.start}, [(0, space.start)]
    while waiting and space.won not in seen:
        for child in space.successors(heappop(waiting)[1], ()).keys() - seen:
            seen.add(child)
            heappush(waiting, (space.cost(child), child))
    return space.won in seen


def relaxation_of(position):
    return Relaxation(piles_of(position), fits_of(position.variant))


@every_game
def test_each_successor_is_one_position_that_the_rules_can_reach(name):
    source, checked = random.Random(name), 0
    for _ in range(40):
        start = endgame(VARIANTS[name], source)
        space, reached = space_for(start), {}
        for _ in range(3):
            path = [space.start]
            while len(path) < 15 and (children := list(space.successors(path[-1], ()))):
                path.append(source.choice(children))
            for length, now in enumerate(path, 1):
                position = played(start, space.steps_along(path[:length]))
                packed = pack(piles_of(position))
                assert reached.setdefault(now, packed) == packed
                assert position.won == (now == space.won)
                checked += 1
    assert checked > 500


@every_game
def test_the_moves_left_out_are_never_needed(name):
    for position, winnable in judged(name):
        assert steps_can_win(position) == winnable, position


@every_game
def test_safe_moves_home_and_leaving_cells_lose_nothing(name):
    checked = 0
    for position, winnable in judged(name):
        space = space_for(position)
        settled = played(position, space.steps_along([space.start]))
        if settled != position:
            assert steps_can_win(settled) == winnable, position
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


@pytest.mark.parametrize(
    ("name", "number"),
    [
        pytest.param("russian-cell", 367, id="moving the card that a lift turned over"),
        pytest.param("russian-cell", 187, id="lifting two cards at once"),
        pytest.param("russian-cell", 324, id="lifting to empty a column for a King"),
        pytest.param("yukon", 657, id="keeping a rider off a landing that must go home"),
    ],
)
def test_deals_that_look_lost_without_a_rare_kind_of_move(name, number):
    start = deal(VARIANTS[name], number)
    assert along(start, solve(start).moves)[-1].won


@without_cells
def test_the_relaxation_is_lost_only_where_the_game_is(name):
    proofs = 0
    for position, winnable in judged(name):
        won = any(relaxation_of(position).attempts())
        assert won or not winnable, position
        proofs += not won
    assert proofs >= 5


@without_cells
def test_the_relaxation_never_gives_up_on_a_winning_line(name):
    wins = 0
    for number in range(1, 200 if name == "russian" else 13):
        start = deal(VARIANTS[name], number)
        moves = solve(start, max_positions=1500).moves
        wins += bool(moves)
        first = relaxation_of(start)
        for position in along(start, moves)[:-1:3]:
            now = relaxation_of(position)
            assert first.effort(now.unmoved, now.in_play) is not None
            assert any(now.attempts())
    assert wins >= 8


@without_cells
def test_trying_every_order_proves_more_than_ignoring_order(name):
    sketches = (relaxation_of(deal(VARIANTS[name], number)) for number in range(1, 200))
    assert any(
        relaxation.effort(relaxation.unmoved, relaxation.in_play) and not any(relaxation.attempts())
        for relaxation in sketches
    )
