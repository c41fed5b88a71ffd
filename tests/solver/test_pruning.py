"""Each rule that spares the search some work, against the search that has no such rule."""

import random
from heapq import heappop, heappush

import pytest

from game.rules import HOME, VARIANTS, Move, deal, parse_move
from game.solver import Verdict, solve
from game.solver.board import mover_for, pack
from game.solver.proofs.relaxation import Relaxation
from game.solver.search.in_suit import InSuit
from game.solver.search.keys import key_of
from game.solver.search.plans import spaces_of
from tests.solver.unpruned import along, is_winnable, judged, layout
from tests.support.variants import wander

every_game = pytest.mark.parametrize("name", VARIANTS)


def steps_can_win(position, space=None):
    """Every successor, with no proof of loss."""
    space = space or spaces_of(position)[0]
    seen, waiting = {space.start}, [(0, space.start)]
    while waiting and not space.is_won(waiting[0][1]):
        for child in space.successors(heappop(waiting)[1], ()):
            if child not in seen:
                seen.add(child)
                heappush(waiting, (space.cost(child), child))
    return bool(waiting)


def relaxation_of(position):
    return Relaxation(pack(position), position.variant)


@every_game
@pytest.mark.slow
def test_the_moves_left_out_are_never_needed(name):
    for position, winnable in judged(name):
        assert steps_can_win(position) == winnable, position


@pytest.mark.slow
def test_taking_cards_back_never_helps():
    source, checked = random.Random(1), 0
    for position, winnable in judged("russian-cell"):
        for _ in range(3):
            if back := [move for move in position.legal_moves() if position.is_home(move.card)]:
                position = position.play(source.choice(back))
                assert steps_can_win(position) == winnable, position
                checked += 1
    assert checked > 30


def test_in_alaska_a_move_home_can_lose():
    position = layout(
        "alaska",
        "<9D> <JD> <JH> <KC> 9C",
        "<QS> <8S> <8C> <TD> TS",
        "<9S> <JS> 7S KS",
        "<QH> <TH> <QD> 9H",
        "<7C> JC KH",
        "<KD> <TC> 8D QC",
        "5C 6C 7D",
    )
    assert along(position, solve(position).moves)[-1].won
    assert solve(position.play(parse_move("7D-F"))).verdict is Verdict.UNWINNABLE
    assert not position.can_go_home_safely()


@pytest.mark.slow
def test_in_alaska_the_cards_that_are_safe_lose_nothing():
    source, checked = random.Random(2), 0
    for start, winnable in judged("alaska"):
        line = along(start, solve(start).moves) if winnable else []
        for position in (wander(each, 2, source) for each in line[::5]):
            # The solver itself would send them home, so a win must be found without it.
            if (cards := position.can_go_home_safely()) and is_winnable(position, 40):
                after = position.play(Move(source.choice(cards), HOME))
                assert along(after, solve(after).moves)[-1].won, position
                checked += 1
    assert checked > 50


@pytest.mark.slow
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


def test_a_win_may_need_a_lift_from_each_of_two_columns():
    position = layout(
        "russian-cell",
        "<4D> <5D> 9C",
        "<6S> <8D> <9S> <KH> <JD> <QD> <7H> JS 9H",
        "<2D> <6C> <TD> TC KC QS",
        "<TH> <AD> <4C> <3D> <KS> <6D> <8H> <JC> <9D> JH",
        "<5C> <8C> <5S> <KD> TS",
        "<6H> <7S> <8S> QC QH",
        "7D 7C",
    )
    assert not steps_can_win(position, InSuit(pack(position), mover_for(position.variant)))
    assert along(position, solve(position).moves)[-1].won


@pytest.mark.parametrize(
    "columns",
    [
        pytest.param(["5H 4H 3H 2H AH KH QH JH TH 9H 8H 7H 6H"], id="a suit that is a ring"),
        pytest.param(["<2H> AH KH QH JH TH 9H 8H 7H 6H 5H 4H 3H"], id="on its face-down landing"),
    ],
)
def test_in_ukrainian_a_split_frees_a_card_that_already_fits(columns):
    position = layout("ukrainian", *columns)
    assert along(position, solve(position).moves)[-1].won


def out_of_reach(position):
    return spaces_of(position)[0].outlook(key_of(pack(position))) is None


@pytest.mark.slow
def test_in_alaska_cards_are_out_of_reach_only_where_the_game_is_lost():
    proved = [winnable for position, winnable in judged("alaska") if out_of_reach(position)]
    assert len(proved) >= 10
    assert not any(proved)


def test_in_alaska_nothing_is_out_of_reach_along_a_winning_line():
    for number in (2, 3, 4):
        start = deal(VARIANTS["alaska"], number)
        space, line = spaces_of(start)[0], along(start, solve(start).moves)
        assert line[-1].won
        assert all(space.outlook(key_of(pack(position))) is not None for position in line)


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


@pytest.mark.slow
def test_the_relaxation_is_lost_only_where_the_game_is():
    proofs = 0
    for position, winnable in judged("yukon"):
        won = any(relaxation_of(position).attempts())
        assert won or not winnable, position
        proofs += not won
    assert proofs >= 3


@pytest.mark.slow
def test_the_relaxation_never_gives_up_on_a_winning_line():
    wins = 0
    for number in range(1, 13):
        start = deal(VARIANTS["yukon"], number)
        moves = solve(start, max_positions=1500).moves
        wins += bool(moves)
        first = relaxation_of(start)
        for position in along(start, moves)[:-1:3]:
            now = relaxation_of(position)
            assert first.effort(now.unmoved, now.in_play) is not None
            assert any(now.attempts())
    assert wins >= 8


def test_trying_every_order_proves_more_than_ignoring_order():
    relaxations = (relaxation_of(deal(VARIANTS["yukon"], number)) for number in range(1, 200))
    assert any(
        relaxation.effort(relaxation.unmoved, relaxation.in_play) and not any(relaxation.attempts())
        for relaxation in relaxations
    )
