"""Random variants and small positions, against the search that tries every legal move."""

import random
from collections import Counter
from functools import cache

import pytest

from game.rules import HOME, VARIANTS, Building, Move, Variant, deal
from game.rules.variants import ALASKA, RUSSIAN, YUKON, Dealing
from game.solver import Verdict, solve
from game.solver.dead_end import can_progress
from game.solver.scope import Scope
from game.solver.search import space_of
from game.solver.spaces.plain import Plain
from tests.solver.unpruned import along, can_gain, endgame, is_winnable, wander

CHOICES = {
    "building": [Building.SUIT, Building.OTHER_COLOUR, Building.SUIT, Building.OTHER_SUIT],
    "cells": [0, 1, 2, 3],
    "take_back": [True, False],
    "steps": [(1,), (-1,), (1, -1), (1, -12), (2,), (1, 2), (0, 1), (1, -1, 12, -12)],
    "kings_only": [True, False],
    "whole_suits": [True, False],
    "dealing": [Dealing(), Dealing("", "1234567 " * 7 + "123")],
}


def random_variant(source):
    """A known game with some rules changed, since mistakes hide at the edge of a scope."""
    fields = source.sample(list(CHOICES), source.choice([0, 1, 1, 1, 2, 2, 3, len(CHOICES)]))
    changes = {field: source.choice(CHOICES[field]) for field in fields}
    return source.choice(list(VARIANTS.values()))._replace(name="random", **changes)


def random_position(source):
    position = endgame(random_variant(source), source, (14, 34), shown=source.choice([1, 2, 3]))
    return wander(position, source.randrange(10), source)


@cache
def cases():
    source = random.Random(0)
    return [random_position(source) for _ in range(160)]


@pytest.fixture
def report(request, record_property):
    """Shows the tally under `pytest -rP`, and in a JUnit file."""
    tally = Counter()
    yield tally
    record_property("cases", dict(tally))
    print(f"{request.node.name}: {dict(tally)}")


def test_every_rule_of_a_variant_is_drawn():
    assert {*CHOICES, "name", "title", "odds"} == set(Variant._fields)
    assert len({type(space_of(position)) for position in cases()}) == 6


def test_verdicts_agree_with_the_unpruned_search(report):
    for position in cases():
        verdict, moves = solve(position, max_positions=300)
        if verdict is Verdict.WINNABLE:
            assert along(position, moves)[-1].won
            report["won"] += 1
        elif (truth := is_winnable(position, 200)) is None or verdict is Verdict.UNKNOWN:
            report["not settled"] += 1
        else:
            assert not truth, position
            report["lost"] += 1
    assert min(report["won"], report["lost"]) >= 20
    assert report["not settled"] <= len(cases()) // 5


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
            after = position.play(Move(card, HOME))
            if along(after, solve(after, max_positions=300).moves)[-1].won:
                report["still won"] += 1
            elif (truth := is_winnable(position, 200)) is None:
                report["not settled"] += 1
            else:
                assert not truth or is_winnable(after, 2000), (position, card)
                report["lost anyway"] += 1
    assert report["still won"] >= 30
    assert report["not settled"] <= report.total() // 4


def test_a_scope_admits_only_the_rules_that_it_names():
    scope = Scope(cells=range(2))
    assert RUSSIAN._replace(name="other", cells=1, dealing=CHOICES["dealing"][1]) in scope
    assert not any(each in scope for each in (RUSSIAN._replace(cells=2), YUKON, ALASKA))


def test_no_game_of_the_family_needs_the_plain_search():
    moosehide = YUKON._replace(building=Building.OTHER_SUIT)
    for variant in (*VARIANTS.values(), moosehide):
        assert not isinstance(space_of(deal(variant, 1)), Plain)


def test_yukon_with_cells_is_not_judged_as_yukon():
    start = deal(YUKON._replace(cells=2), 67)
    assert solve(deal(YUKON, 67)).verdict is Verdict.UNWINNABLE
    assert along(start, solve(start).moves)[-1].won
