import pickle
import random
from functools import cache

import pytest

from game.play.advice.chain_words import links_in_words
from game.rules import CELL, DECK, HOME, Move, deal, parse_card, parse_record
from game.rules.variants import ALASKA, RUSSIAN, RUSSIAN_CELL, UKRAINIAN, YUKON
from game.solver import solve
from game.solver.proofs.chain import MOST_STEPS, loses_in_plain_sight, why_lost
from game.solver.proofs.knots import largest_knot
from game.solver.proofs.reasons import Kind, Link
from game.solver.proofs.ways_out import IN_CELL, IN_SPACE, listed, set_of, ways_out
from tests.luck.players import careless_game, reshuffled
from tests.solver.unpruned import along, judged, layout

MIXED = YUKON._replace(name="mixed", take_back=True)
CELLED = UKRAINIAN._replace(name="celled", cells=1)
LOOSE = RUSSIAN._replace(name="loose", kings_only=False)
GAMES = RUSSIAN, RUSSIAN_CELL, YUKON, ALASKA, UKRAINIAN, MIXED, CELLED, LOOSE
every_game = pytest.mark.parametrize("variant", GAMES, ids=lambda variant: variant.name)


def told(position, moved=None):
    return [links_in_words(wait.links) for wait in why_lost(position, moved)]


def knot_of(position):
    ways = ways_out(position)
    return listed(largest_knot(ways, set_of(ways)))


@cache
def played(variant):
    """Positions of careless games, each with the move that led to it."""
    cases = []
    for number in range(1, 7):
        positions, moves = careless_game(deal(variant, number), random.Random(number), patience=80)
        cases += [
            (positions[at + 1], moves[at]) for at in (len(moves) // 2, len(moves) - 1) if at > 0
        ]
    return cases


def test_one_card_over_its_landing_and_a_lower_card():
    assert told(layout("russian", "<KH> <JH> QH", "KS QS")) == [
        "The Queen of hearts cannot go on the King of hearts, which is face down beneath it. "
        "The Queen of hearts cannot go home before the Jack of hearts, which lies beneath it."
    ]


def test_no_card_is_blamed_for_hiding_one_whose_place_is_not_known():
    assert not why_lost(layout("russian", "<JH> <KH> QH", "KS QS").masked(), None)


def test_the_circle_opens_with_what_the_move_did_and_closes():
    record = parse_record(
        "yukon 4108 9D-4 5S-7 7D-3 3S-2 6H-5 KC-1 TS-2 4H-3 QD-1 4D-5 3C-5 9S-4 6S-3"
    )
    circle = why_lost(record.end(), record.moves[-1].card)
    assert [f"{wait.card} {wait.waits_for}" for wait in circle] == ["6C 6S", "6S 7S", "7S 6C"]
    assert links_in_words(circle[0].links).startswith(
        "The 6 of clubs cannot go on the 7 of diamonds, "
        "which the move buried under the 6 of spades. Nor can it go on the 7 of hearts"
    )


def test_a_card_that_cannot_go_home_is_first_said_to_have_no_landing():
    end = parse_record("alaska 4126 7C-4 2H-4 6S-5 2C-7 7S-5 5D-4 9D-6 8H-5 9C-4").end()
    assert told(end, parse_card("9C"))[1].startswith("The 9 of clubs cannot go on the 10 of clubs")


ON_THE_KING = "yukon 8000003 8D-2 TD-3 2S-6 5C-7 6D-1 AH-6 TS-7 6H-1 JC-1 9C-1 2D-3 QD-2"
ON_THE_JACK = (
    "russian 6000087 8H-1 4H-4 6D-5 3C-4 2C-4 6C-3 7C-6 4S-3 3S-3 AS-2 QD-5 3H-4 5H-3 TD-4"
)


def test_home_is_called_the_only_way_out_only_for_a_card_that_none_can_carry():
    circle = why_lost(parse_record(ON_THE_JACK).end(), parse_card("TD"))
    assert [(str(wait.card), wait.only_home) for wait in circle] == [("JD", False), ("QD", False)]
    record = parse_record("russian 6000338 2S-1 5S-3 AS-1 7H-2 5H-4 8S-7 AS-F 2S-F 3S-F KC-1")
    assert why_lost(record.end(), parse_card("KC"))[1].only_home


def test_a_circle_of_face_up_cards_need_not_be_a_loss_in_plain_sight():
    record = parse_record(ON_THE_JACK)
    assert not loses_in_plain_sight(list(record.positions())[-2], record.moves[-1])


def test_the_card_that_a_move_turns_over_was_not_in_plain_sight():
    before, move = layout("russian", "<KH> <JH> <QH> QS", "KS"), Move(parse_card("QS"), 1)
    assert knot_of(before.play(move).masked())
    assert not loses_in_plain_sight(before, move)


def test_the_card_that_a_move_turns_over_may_be_the_landing_that_frees_a_knot():
    record = parse_record(f"{ON_THE_KING} JC-2 7S-2 KS-1")
    assert not loses_in_plain_sight(list(record.positions())[-2], record.moves[-1])


def test_a_card_that_is_awaited_at_home_is_not_said_to_wait_for_a_landing():
    circle = why_lost(parse_record(ON_THE_KING).end(), parse_card("QD"))
    assert circle
    for wait, following in zip(circle, (*circle[1:], circle[0]), strict=True):
        if any(link[:2] == (Kind.LOWER_STUCK, (wait.card, wait.waits_for)) for link in wait.links):
            assert not following.links[-1].kind.name.startswith("LANDING")


def test_a_free_cell_or_a_landing_that_can_move_undoes_a_knot():
    assert not why_lost(layout("russian-cell", "<JH> <KH> QH"), None)
    assert not why_lost(layout("russian", "<JH> KH QH"), None)
    assert not why_lost(layout("russian"), None)


def test_rules_outside_its_scope_get_no_circle():
    position = layout("russian", "<JH> <KH> QH")
    assert why_lost(position, None)
    assert not why_lost(position._replace(variant=RUSSIAN._replace(steps=(2,))), None)


@pytest.mark.parametrize("name", ["russian", "russian-cell", "yukon"])
def test_only_a_lost_position_has_a_knot(name):
    proved = [won for position, won in judged(name) if knot_of(position)]
    assert len(proved) >= 2 and not any(proved)


@pytest.mark.parametrize("variant", [RUSSIAN, RUSSIAN_CELL, YUKON], ids=lambda v: v.name)
def test_a_winning_line_meets_no_knot(variant):
    start = deal(variant, 47)
    line = along(start, solve(start).moves)
    assert line[-1].won and not any(map(knot_of, line))


def base_of(position, card):
    for column in position.columns:
        if card in column:
            return column[column.index(card) - 1] if column.index(card) else IN_SPACE
    return IN_CELL if card in position.cells else None


@every_game
def test_no_legal_move_undoes_a_knot(variant):
    chance, knots = random.Random(variant.name), 0
    for real, _ in played(variant):
        for view in (real, real.masked()):
            knot = knot_of(view)
            position = real if view is real else reshuffled(real, chance)
            knots += bool(knot)
            for _ in range(12 if knot else 0):
                following = [position.play(move) for move in position.legal_moves()]
                for after in following:
                    assert all(base_of(after, card) == base_of(position, card) for card in knot)
                position = chance.choice(following or [position])
    assert knots >= 4


def lies_under(position, card, cover):
    column = next(column for column in position.columns if cover in column)
    beneath = column[: column.index(cover)]
    return card in beneath and (card == beneath[-1] or position.place_of(card) is None)


def holds_a_column(position, card):
    return any(card in c[: n + 1] for c, n in zip(position.columns, position.hidden, strict=True))


def is_true(step, position):
    """What the step says of the position, judged by `game.rules` alone."""
    card, other, last = step.cards[0], step.cards[:2][-1], step.cards[-1]
    subject, _, state = step.kind.name.partition("_")
    column = next((column for column in position.columns if card in column), ())
    group = column[column.index(card) :] if column else ()
    relations = {
        "LANDING": other in position.variant.landings(card),
        "LOWER": other.suit == card.suit and other < card and not position.is_home(other),
        "MATE": other.suit == card.suit and position.variant.whole_suits,
    }
    facts = {
        "COVERED": lambda: lies_under(position, other, last),
        "BENEATH": lambda: lies_under(position, other, card),
        "BURIED": lambda: lies_under(position, other, last) and position.place_of(other) is None,
        "UNSEEN": lambda: position.place_of(other) is None,
        "CARRIED": lambda: other in group,
        "ON_TOP": lambda: group[1] == other,
        "WITHIN": lambda: other in group and lies_under(position, other, last),
        "TIED": lambda: other in group and last in group[: group.index(other)],
        "HOME": lambda: position.is_home(other),
        "IN_CELL": lambda: other in position.cells,
        "STUCK": lambda: position.refusal(Move(card, HOME)),
        "ASTRAY": lambda: base_of(position, other) != other + 1,
    }
    if subject in relations:
        return relations[subject] and facts[state]()
    if step.kind is Kind.COVERED:
        return lies_under(position, card, other)
    if step.kind is Kind.CELL_HELD:
        return other in position.cells and position.refusal(Move(card, CELL))
    return all(position.columns) and holds_a_column(position, other)


@every_game
def test_each_step_is_true_and_leads_to_the_next(variant):
    checked = 0
    for position, _ in played(variant):
        circle = why_lost(position, None)
        assert len(circle) <= MOST_STEPS and pickle.loads(pickle.dumps(circle)) == circle
        for wait, following in zip(circle, circle[1:] + circle[:1], strict=True):
            assert wait.waits_for == following.card
            assert any(wait.waits_for in link.cards for link in wait.links)
            assert all(is_true(link, position) for link in wait.links), (wait, position)
            checked += 1
    assert checked >= 4


@pytest.mark.parametrize("kind", Kind)
@pytest.mark.parametrize("by_last_move", [False, True])
def test_every_link_has_a_sentence(kind, by_last_move):
    words = links_in_words([Link(kind, DECK[:3], by_last_move)] * 2)
    assert "Ace of clubs" in words and words.endswith(".") and "{" not in words
