"""Random variants and small positions, against the search that tries every legal move."""

import random
from collections import Counter
from functools import cache

import pytest

from game.rules import CELL, HOME, Card, Move, Power, Variant, deal
from game.rules.shortcuts import safe_moves_home
from game.rules.variants import ALASKA, RUSSIAN, YUKON
from game.solver import Verdict, solve
from game.solver.board import SPACE, pack
from game.solver.dead_end import can_progress
from game.solver.proofs.chain import why_lost
from game.solver.scope import Scope
from game.solver.search.keys import TO_CELL, TO_HOME, key_of
from game.solver.search.plans import spaces_of
from tests.solver.unpruned import along, can_gain, is_winnable, layout
from tests.support.variants import CHOICES, random_position


@cache
def cases():
    source = random.Random(0)
    return [random_position(source) for _ in range(240)]


@cache
def truth_of(position):
    """Only the rules are trusted: a line that they accept, or else a search of every legal move."""
    moves = solve(position, max_positions=1000).moves
    return along(position, moves)[-1].won or is_winnable(position, 200)


def played(position, hops):
    for card, onto in hops:
        position = along(position, safe_moves_home(position))[-1]
        places = {column[-1] if column else SPACE: at for at, column in enumerate(position.columns)}
        position = position.play(Move(Card(card), (places | {TO_HOME: HOME, TO_CELL: CELL})[onto]))
    return along(position, safe_moves_home(position))[-1]


@pytest.fixture
def report(request, record_property):
    """Shows the tally under `pytest -rP`, and in a JUnit file."""
    tally = Counter()
    yield tally
    record_property("cases", dict(tally))
    print(f"{request.node.name}: {dict(tally)}")


def test_every_rule_of_a_variant_is_drawn():
    assert {*CHOICES, "name", "title", "odds"} == set(Variant._fields)
    spaces = Counter(type(spaces_of(position)[0]) for position in cases())
    assert len(spaces) == 4
    assert min(spaces.values()) >= 10


def test_each_successor_is_one_position_that_the_rules_can_reach():
    source = random.Random(1)
    for start in cases():
        space, reached = spaces_of(start)[0], {}
        for _ in range(3):
            path = [space.start]
            while len(path) < 6 and (children := list(space.successors(path[-1], ()))):
                path.append(source.choice(children))
            position = played(start, space.hops_along(path))
            key = key_of(pack(position))
            assert reached.setdefault(path[-1], key) == key, start
            assert position.won == space.is_won(path[-1]), start


@pytest.mark.slow
def test_verdicts_agree_with_the_unpruned_search(report):
    for position in cases():
        verdict, truth = solve(position, max_positions=1000).verdict, truth_of(position)
        if truth is None or verdict is Verdict.UNKNOWN:
            report["not settled"] += 1
        else:
            assert truth is (verdict is Verdict.WINNABLE), position
            report[verdict.value + " with powers" * bool(position.powers)] += 1
    assert min(report["winnable"], report["unwinnable"]) >= 20
    assert min(report["winnable with powers"], report["unwinnable with powers"]) >= 3
    assert report["not settled"] <= len(cases()) // 10


@pytest.mark.slow
def test_no_loss_is_explained_where_there_is_a_win(report):
    for position in cases():
        if why_lost(position, None):
            assert not truth_of(position), position
            report["explained"] += 1
    assert report["explained"] >= 15


def test_dead_ends_agree_with_the_unpruned_search(report):
    for position in cases():
        truth, answer = can_gain(position, 100), can_progress(position.masked(), 100)
        if truth is None or answer is None:
            report["not settled"] += 1
        else:
            assert answer is truth, position
            report["can progress" if truth else "dead end"] += 1
    assert min(report["can progress"], report["dead end"]) >= 15
    assert report["not settled"] <= len(cases()) // 5


def test_a_safe_move_home_never_loses(report):
    for position in cases():
        assert position.masked().can_go_home_safely() == position.can_go_home_safely()
        for card in position.can_go_home_safely():
            if (truth := truth_of(position.play(Move(card, HOME)))) is False:
                assert not is_winnable(position, 200), (position, card)
            report[{True: "still won", False: "lost anyway", None: "not settled"}[truth]] += 1
    assert report["still won"] >= 30
    assert report["not settled"] <= report.total() // 4


def test_a_scope_admits_only_the_rules_that_it_names():
    scope = Scope(cells=range(2))
    assert scope.admits(RUSSIAN._replace(name="other", cells=1, dealing=CHOICES["dealing"][1]))
    assert not any(map(scope.admits, (RUSSIAN._replace(cells=2), YUKON, ALASKA)))


def test_powers_and_parked_cards_are_outside_a_scope():
    start = layout("russian", "<KH> <JH> QH")
    armed = start._replace(powers=(Power.PARK,))
    parked = armed.play(Move(start.columns[0][-1], CELL))
    assert [each in Scope() for each in (start, armed, parked)] == [True, False, False]
    assert [each in Scope(parked=True) for each in (armed, parked)] == [False, True]


@pytest.mark.parametrize("power", [Power.PARK, Power.SPACE])
def test_a_power_wins_a_game_that_is_lost_without_it(power):
    start = layout("russian", "<KH> <JH> QH")
    assert solve(start).verdict is Verdict.UNWINNABLE
    start = start._replace(powers=(power,))
    assert can_progress(start)
    assert along(start, solve(start, max_positions=20_000).moves)[-1].won


def test_no_power_is_spent_on_a_game_that_is_easily_won_without():
    start = deal(RUSSIAN, 47)._replace(powers=tuple(Power))
    end = along(start, solve(start).moves)[-1]
    assert end.won
    assert end.powers == start.powers


def test_yukon_with_cells_is_not_judged_as_yukon():
    start = deal(YUKON._replace(cells=2), 67)
    assert solve(deal(YUKON, 67)).verdict is Verdict.UNWINNABLE
    assert along(start, solve(start, max_positions=20_000).moves)[-1].won
