import random
from functools import reduce
from itertools import pairwise

import pytest

from game.play.advice.contrast_words import contrast
from game.play.advice.difference_words import better_way, harm_done, what_to_do
from game.rules import Position, Power, deal, parse_move, parse_record
from game.rules.variants import ALASKA, RUSSIAN, UKRAINIAN, YUKON, Dealing
from game.solver import solve
from game.solver.hints import fair_line
from game.solver.luck.difference import Harm, difference, without_detours
from game.solver.proofs.chain import why_lost
from tests.luck.players import careless_game, first_lost

SHORT = Dealing.of((0, 4), (2, 4), (3, 4), (3, 4), (4, 4))


def found(before, played):
    return difference(before, played, solve(before).moves, fair_line(before), None, lambda: False)


@pytest.mark.parametrize(
    ("record", "harm", "rule"),
    [
        (
            "alaska 4126 7C-4 2H-4 6S-5 2C-7 7S-5 5D-4 9D-6 8H-5 9C-4",
            Harm.COVERED_LANDING,
            "Leave the 8 of clubs free for the 7 of clubs.",
        ),
        (
            "russian-cell 4100 4H-2 7D-7 TS-6 3H-6 AC-F 4S-7 8C-7 9D-C",
            Harm.PUT_LANDING_IN_CELL,
            "Keep the 9 of diamonds on the table for the 8 of diamonds.",
        ),
        (
            "russian 763 AH-7 5H-7 9C-6 4C-4",
            Harm.TIED,
            "Put the 3 of clubs on the 4 of clubs before you move the 4 of clubs.",
        ),
        (
            "alaska 4000009 5C-1 9C-3 3D-4 9S-7 KD-1 QS-4 5H-1",
            Harm.REVERSED,
            "Build the other way round",
        ),
        (
            "ukrainian 8000019 QC-2 KH-5 7D-2 TH-5 6H-1 6D-2",
            Harm.OUT_OF_REACH,
            "Put the 8 of diamonds on the 9 of diamonds before",
        ),
        ("ukrainian 4128 TC-3 7H-1 8C-5 2C-2 AC-2 KC-2 7C-1", Harm.TOOK_SPACE, "Keep the empty"),
    ],
)
def test_the_harm_is_named_with_what_to_do_instead(record, harm, rule):
    record = parse_record(record)
    before, played = list(record.positions())[-2], record.moves[-1]
    each = found(before, played)
    assert each.harm is harm and rule in what_to_do(before, played, each, each.better, "")


def test_no_rule_is_made_for_a_card_that_the_circle_does_not_lead_to():
    record = parse_record("russian 6000338 2S-1 5S-3 AS-1 7H-2 5H-4 8S-7 AS-F 2S-F 3S-F KC-1")
    before, played = list(record.positions())[-2], record.moves[-1]
    each, circle = found(before, played), why_lost(record.end(), played.card)
    rule, told = "Keep the empty column for the King of diamonds.", (before, played, each)
    own = (circle[0]._replace(card=each.blocked.card),)
    assert what_to_do(*told, each.better, "A habit.") == f"{rule} A habit."
    assert what_to_do(*told, each.better, "A habit.", own) == f"{rule} A habit."
    assert what_to_do(*told, each.better, "A habit.", circle) == "A habit."
    assert what_to_do(*told, (played,), "A habit.") == "A habit."


@pytest.mark.parametrize(
    "record",
    [
        "russian-cell 7000002 AH-F 9C-1 AS-F 2C-C QH-3 5C-5 8C-C KD-2 3S-7 QD-2 TC-3 KH-1 TD-5 "
        "2C-3 7D-C",
        "russian-cell 7000004 4H-3 8C-C JH-7 2S-C TC-6 QS-4 TH-7 TD-7 6D-6 KD-1 4C-4 6H-5 3S-2 "
        "5H-5 5S-1 7D-2 9H-4 JD-1 6S-4 AS-F 2S-F 2C-C 2H-3 3H-5 8S-6 KS-3 8D-1 AD-F 9D-4 QH-3 "
        "QD-1 8C-4 JS-C 9S-7 3D-7 5D-1 4D-1 9C-7 KH-2 JS-3 TS-3 6C-C",
    ],
    ids=["7000002", "7000004"],
)
def test_the_better_line_opens_with_no_move_that_does_nothing(record):
    record = parse_record(record)
    assert len(found(list(record.positions())[-2], record.moves[-1]).better) == 1


@pytest.mark.parametrize(
    ("record", "line", "gain"),
    [
        ("russian 7000031 AD-F KS-1", "QH-4 AC-F JC-2 7H-3 TS-5 QS-7 TC-2", "an empty column"),
        (
            "russian 8000122 8C-4 TH-3 AH-F AD-F 4D-3 JH-1 6D-6 4H-1 6C-3 QH-7 KC-1",
            "KH-1 7D-7 AC-F",
            "is as near",
        ),
        ("russian 7000119 9C-5 AD-F AS-F 2D-F 4S-7 KD-3", "KC-1", None),
        ("russian 10000137 AD-F AH-F 2D-F 3D-F 9H-4 6H-3", "6S-6 5S-6 4D-3", None),
        (
            "alaska 9000008 5D-6 4S-3 6H-3 6C-7 7H-3 TC-7 2C-3 2S-6 AD-4 TS-6 5H-5 6D-3 8H-4",
            "5C-1 5D-5 6D-5 7D-5 4H-3",
            "was not needed",
        ),
        (
            "ukrainian 8000005 JS-5 JD-6 TD-6 KC-4 7H-3 4H-1 9S-7 2C-1 AH-3 6C-6 8H-7 AS-3",
            "4H-3 QS-2 AC-1 3H-3",
            "the 4 of hearts can move",
        ),
    ],
)
def test_a_line_gains_only_what_the_player_could_see_at_its_turn_over(record, line, gain):
    record = parse_record(record)
    before = list(record.positions())[-2]
    each = contrast(before, record.moves[-1], tuple(map(parse_move, line.split())))
    assert gain in each.gain and each.habit if gain else not any(each)


def test_a_card_is_not_parked_on_its_way_to_a_landing_that_is_free():
    before = parse_record("ukrainian 10000006 3S-3 KD-3").end()
    detour = tuple(map(parse_move, ["QH-1", "JD-3", "QH-7"]))
    detour += solve(reduce(Position.play, detour, before)).moves
    straight = without_detours(before, detour)
    assert straight[0] == parse_move("QH-7") and reduce(Position.play, straight, before).won


def test_a_filled_cell_is_blamed_only_where_the_line_told_takes_the_last_one():
    record = parse_record("russian-cell 6000007 6H-C")
    before = next(iter(record.positions()))
    each = found(before, record.moves[0])
    assert each.harm is not Harm.TOOK_CELL or all(
        reduce(Position.play, each.better[: each.crux], before).cells
    )


@pytest.mark.parametrize("powers", [(), (Power.SPACE,)], ids=["plain", "power"])
@pytest.mark.parametrize("game", [RUSSIAN, YUKON, ALASKA, UKRAINIAN], ids=lambda game: game.name)
def test_the_better_line_wins_and_no_claim_about_the_loss_fails_in_play(game, powers):
    chance, losses = random.Random(1), 0
    for number in range(1, 200):
        start = deal(game._replace(dealing=SHORT), number)._replace(powers=powers)
        positions, moves = careless_game(start, chance, patience=60)
        if positions[-1].won or not (lost := first_lost(positions, 300)):
            continue
        before, played = positions[lost - 1], moves[lost - 1]
        each = found(before, played)
        assert reduce(Position.play, each.better + each.rest, before).won
        assert reduce(Position.play, each.better[:-1], before).hidden == before.hidden
        better = better_way(before, played, each, each.better, "", None)
        for advice in (*harm_done(before, played, each), better):
            assert all(positions[lost].place_of(card) is not None for card in advice.lit)
        assert all(one.card != two.card for one, two in pairwise(each.better))
        if each.is_stuck:
            assert all(move.card != played.card for move in moves[lost:])
        if each.harm is Harm.TIED:
            assert any(set(each.blocked) <= set(column) for column in positions[lost].columns)
        if each.most_turned is not None:
            assert sum(positions[lost].hidden) - sum(positions[-1].hidden) <= each.most_turned
        if each.for_good and each.blocked.landing:
            pair = each.blocked.landing, each.blocked.card
            for position, move in zip(positions[lost:], moves[lost:], strict=False):
                assert move.card != pair[1] or position.play(move).group(pair[0])[:2] != pair
        if (losses := losses + 1) == 3:
            return
    raise AssertionError("too few games were lost")
