"""Other dealings and buildings, and the moves that a power allows."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules import CELL, DECK, HOME, Building, Move, Position, Power, deal
from game.rules import parse_card as card
from game.rules import parse_move as move
from game.rules.shortcuts import finishing_moves, natural_move, safe_moves_home, why_no_move
from game.rules.variants import RUSSIAN, Dealing
from tests.support.positions import table
from tests.support.relatives import RELATIVES, SHORT, short
from tests.support.variants import wander

ODESSA, QUEENSLAND, BRISBANE, MOOSEHIDE, ROSLIN = RELATIVES


def any_rules(chance, dealing):
    return RUSSIAN._replace(
        building=chance.choice([Building.SUIT, *Building]),
        steps=chance.choice([(1,), (1,), (1, -1), (1, -12)]),
        cells=chance.choice([0, 0, 0, 1, 4]),
        take_back=chance.random() < 0.15,
        kings_only=chance.random() < 0.8,
        whole_suits=chance.random() < 0.15,
        dealing=dealing,
    )


def any_position(seed):
    chance = random.Random(seed)
    start = deal(any_rules(chance, chance.choice([*SHORT.values(), Dealing()])), seed)
    powers = tuple(chance.choices(list(Power), k=chance.randrange(7)))
    return wander(start._replace(powers=powers), chance.randrange(12), chance)


def holding(*powers, columns, rules=RUSSIAN):
    position = table("russian", *columns, home=False).position
    return position._replace(variant=rules, cells=(None,) * rules.cells, powers=powers)


positions = st.builds(any_position, st.integers(1, 10**6))


@pytest.mark.parametrize(
    ("variant", "lengths", "hidden"),
    [
        (ODESSA, [6, 8, 8, 8, 8, 8, 6], (3,) * 7),
        (QUEENSLAND, [5, 6, 7, 7, 8, 9, 10], tuple(range(7))),
        (short(4), [3, 4, 6, 7], (0, 1, 2, 3)),
        (short(5), [4, 5, 6, 6, 7], (0, 1, 2, 2, 3)),
    ],
)
def test_a_dealing_gives_its_shape_and_leaves_the_low_cards_home(variant, lengths, hidden):
    position = deal(variant, 47)
    dealt = [each for column in position.columns for each in column]
    assert (list(map(len, position.columns)), position.hidden) == (lengths, hidden)
    assert sorted(dealt + list(filter(position.is_home, DECK))) == sorted(DECK)
    assert len(set(position.home)) == 1


@pytest.mark.parametrize(
    ("columns", "cause"),
    [
        ([(1, 4)] * 5, "25 cards"),
        ([(4, 4)] * 7, "56 cards"),
        ([(1, 3)] * 8, "not 8"),
        ([(2, 3)] * 3 + [(1, 0)], "face-up"),
    ],
)
def test_a_dealing_that_could_not_be_played_is_refused(columns, cause):
    with pytest.raises(ValueError, match=cause):
        Dealing.of(*columns)


@pytest.mark.parametrize(
    ("variant", "landings", "takes_a_space", "refusal"),
    [
        (ODESSA, "TH", False, "goes only on the 10 of hearts"),
        (QUEENSLAND, "TH", True, "goes only on the 10 of hearts"),
        (BRISBANE, "TC TD TH TS", True, "goes only on a 10"),
        (MOOSEHIDE, "TC TD TS", False, "goes only on a 10 of another suit"),
        (ROSLIN, "8C 8S TC TS", False, "does not go on that card"),
    ],
)
def test_each_relative_builds_in_its_own_way(variant, landings, takes_a_space, refusal):
    nine = card("9H")
    others = (each for each in DECK if each != nine)
    pairs = {
        each: Position(variant, ((nine,), (each,), ()), (0,) * 3, (0,) * 4, ()) for each in others
    }
    found = {each for each, pair in pairs.items() if move("9H-2") in pair.legal_moves()}
    assert found == set(map(card, landings.split()))
    position = pairs[card("2C")]
    assert (move("9H-3") in position.legal_moves()) is takes_a_space
    assert position.refusal(move("9H-2")) == f"The 9 of hearts {refusal}"
    assert "that card" not in why_no_move(position, nine)


@given(positions)
def test_the_listed_moves_are_exactly_those_not_refused(position):
    every = [Move(each, to) for each in DECK for to in range(CELL + 1)]
    assert sorted(position.legal_moves()) == [m for m in every if not position.refusal(m)]


@given(positions)
def test_a_move_spends_a_power_only_if_it_must_and_only_one_would_do(position):
    own = position._replace(powers=()).legal_moves()
    for chosen in position.legal_moves():
        after, spent = position.play(chosen), position.power_for(chosen)
        able = {p for p in position.powers if not position._replace(powers=(p,)).refusal(chosen)}
        assert spent is None if chosen in own else able == {spent}
        left = list(position.powers)
        if spent:
            left.remove(spent)
        assert (after.variant, list(after.powers)) == (position.variant, left)
        cards = [*(each for column in after.columns for each in column), *filter(None, after.cells)]
        assert sorted(cards + list(filter(after.is_home, DECK))) == sorted(DECK)
        assert len(after.cells) == max(after.variant.cells, sum(map(bool, after.cells)))


@given(positions)
def test_no_shortcut_spends_a_power(position):
    for each in DECK:
        click = natural_move(position, each)
        assert (
            position.play(click).powers == position.powers if click else why_no_move(position, each)
        )
    after = position
    for each in finishing_moves(position) or safe_moves_home(position):
        after = after.play(each)
    assert after.powers == position.powers


@pytest.mark.parametrize(
    ("power", "attempt"),
    [(Power.PARK, "9H-C"), (Power.SPACE, "9H-4"), (Power.UPWARD, "9H-2"), (Power.ANY_SUIT, "9H-3")],
)
def test_a_power_allows_its_move_once(power, attempt):
    columns = "5C 9H", "8H", "TS", "", "", "", "KS"
    others = holding(*(each for each in Power if each is not power), columns=columns)
    assert others.refusal(move(attempt))
    position = holding(power, columns=columns)
    assert position.play(move(attempt)).powers == ()
    assert natural_move(position, card("9H")) is None
    assert why_no_move(position, card("9H")).startswith("Only a doll can move the 9 of hearts")


def test_an_extra_cell_is_gone_once_a_card_leaves_any_cell():
    columns = "5C 9H", "TH 4D", "6C", "", "", "", "KS"
    parked = holding(Power.PARK, columns=columns).play(move("4D-C"))
    assert parked.cells == (card("4D"),)
    assert parked.refusal(move("9H-C")) == "No cell is free"
    position = holding(Power.PARK, columns=columns, rules=RUSSIAN._replace(cells=1))
    position = position.play(move("9H-C")).play(move("4D-C"))
    assert position.cells == (card("9H"), card("4D"))
    assert position.play(move("9H-2")).cells == (card("4D"),)


@pytest.mark.parametrize(
    ("power", "attempt", "reason"),
    [
        (Power.PARK, "5C-C", "A cell holds only one card"),
        (Power.UPWARD, "9H-2", "The 9 of hearts does not go on that card"),
        (Power.ANY_SUIT, "9H-2", "The 9 of hearts does not go on that card"),
        (Power.SPACE, "9H-2", "The 9 of hearts goes only on the 10 of hearts"),
    ],
)
def test_a_refusal_does_not_deny_what_a_power_allows(power, attempt, reason):
    position = holding(power, columns=("5C 9H", "2D", "", "", "", "", "KS"))
    assert position.refusal(move(attempt)) == reason
    assert not position.builds_by_power or "goes only" not in why_no_move(position, card("9H"))


def test_a_short_suit_goes_home_whole():
    position = table("ukrainian", "KH QH JH", "KS QS", "JS").position
    assert position.can_go_home() == [card("KH")]
    assert position.refusal(move("KS-F")).endswith("from its King down to the Jack of spades")
    assert finishing_moves(position.play(move("JS-2"))) == [move("KH-F"), move("KS-F")]


def can_be_won(start, limit=150):
    """By trying every move; None if there are too many."""
    seen, waiting = set(), [start]
    while waiting and len(seen) < limit:
        if (position := waiting.pop()).won:
            return True
        shape = frozenset(position.columns), position.hidden, position.cells, position.powers
        if shape not in seen:
            seen.add(shape)
            waiting += sorted(map(position.play, position.legal_moves()), key=lambda p: sum(p.home))
    return None if waiting else False


@pytest.mark.slow
def test_a_safe_move_home_never_loses_whatever_powers_are_left():
    chance, harmless, harmful = random.Random(1), 0, 0
    dealing = Dealing.of((2, 2), (2, 2), (1, 3))
    for number in range(1, 1500):
        powers = tuple(chance.choices(list(Power), k=chance.randint(1, 2)))
        rules = any_rules(chance, dealing) if number % 4 == 0 else RUSSIAN._replace(dealing=dealing)
        position = wander(deal(rules, number)._replace(powers=powers), number % 3, chance)
        for each in position.can_go_home():
            safe = each in position.can_go_home_safely()
            if (wins := can_be_won(position.play(Move(each, HOME)))) is False:
                loses_by_it = bool(can_be_won(position))
                assert not (safe and loses_by_it), (position, each)
                harmful += loses_by_it and each in position._replace(powers=()).can_go_home_safely()
            harmless += bool(safe and wins)
    assert harmless > 50 and harmful > 2, "too few cards were needed for a power alone"
