"""The judge's arithmetic against the plain kind, and its files of weights."""

import doctest
import struct

import pytest

from game.rules import Building
from game.rules.variants import RUSSIAN, YUKON, Dealing
from game.solver.hints import features, traits
from game.solver.hints.judge import Judge, judge_for
from game.solver.hints.view import board_in_sight
from game.solver.hints.weights import SCALE, UNITS, ZERO, nearest_game, rows_of, weights_file
from tests.hints.games import each_game, wanderings


def content(variant):
    return weights_file(variant).read_bytes()


@each_game
def test_packed_lanes_add_up_like_plain_numbers(variant):
    judge = judge_for(variant)
    weights = list(struct.iter_unpack(f"<{UNITS}H", rows_of(variant, content(variant))))
    for board in map(board_in_sight, wanderings(variant, 2)):
        rows = [weights[row] for row in judge.observer.features(board).rows()]
        units = [(sum(unit) - ZERO * len(unit)) / SCALE for unit in zip(*rows, strict=True)]
        plain = units[0] + sum(max(u, 0) ** 2 / 2 * (-1) ** n for n, u in enumerate(units[1:]))
        assert judge.worth(board) == pytest.approx(plain)


@each_game
def test_a_game_has_its_own_weights(variant):
    assert nearest_game(variant) is variant


@pytest.mark.parametrize(
    ("changes", "nearest"),
    [
        ({"dealing": Dealing.of(*[(2, 5)] * 4), "name": "yukon"}, "russian"),
        ({"cells": 3}, "russian-cell"),
        ({"building": Building.OTHER_SUIT}, "yukon"),
        ({"steps": (1, -1), "building": Building.OTHER_COLOUR}, "alaska"),
        ({"whole_suits": True}, "ukrainian"),
    ],
)
def test_other_rules_borrow_the_weights_of_the_nearest_game(changes, nearest):
    assert nearest_game(RUSSIAN._replace(**changes)).name == nearest


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda whole: whole.replace(b" buried:16", b" buried:20"), "other features.*buried:16"),
        (lambda whole: content(YUKON), "other features.*game:russian"),
        (lambda whole: whole[:-2], "bytes instead of"),
        (lambda whole: b"", "other features"),
    ],
)
def test_the_wrong_weights_are_refused(spoil, cause):
    with pytest.raises(ValueError, match=f"{cause}.*assets.makers.weights.fit russian"):
        Judge(RUSSIAN, spoil(content(RUSSIAN)))


def test_a_feature_that_keeps_its_name_and_changes_its_meaning_is_noticed(monkeypatch):
    monkeypatch.setattr(traits, "_out_of_order", lambda cards: ([0] * 52, [False] * 52))
    with pytest.raises(ValueError, match="differ in sample"):
        Judge(RUSSIAN, content(RUSSIAN))


def test_the_worked_example():
    assert doctest.testmod(features) == (0, 4)
