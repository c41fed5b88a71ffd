import pickle
import random
from functools import cache

import pytest

from game.play.advice.chain_words import step_sentence
from game.rules import CELL, DECK, HOME, UNSEEN, Move, deal, parse_card, parse_move
from game.rules.variants import ALASKA, RUSSIAN, RUSSIAN_CELL, UKRAINIAN, YUKON
from game.solver import solve
from game.solver.proofs.chain import MOST_STEPS, why_lost
from game.solver.proofs.knots import prove
from game.solver.proofs.reasons import Kind, Link
from game.solver.proofs.ways_out import IN_CELL, IN_SPACE, Stays, listed
from tests.luck.players import careless_game, reshuffled
from tests.solver.unpruned import along, judged, layout

MIXED = YUKON._replace(name="mixed", take_back=True)
CELLED = UKRAINIAN._replace(name="celled", cells=1)
LOOSE = RUSSIAN._replace(name="loose", kings_only=False)
GAMES = RUSSIAN, RUSSIAN_CELL, YUKON, ALASKA, UKRAINIAN, MIXED, CELLED, LOOSE
every_game = pytest.mark.parametrize("variant", GAMES, ids=lambda variant: variant.name)


def never():
    return False


def told(position, move=None, peek=True):
    return [step_sentence(step) for step in why_lost(position, move, peek, never).steps]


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
    position = layout("russian", "<JH> <KH> QH", "KS QS")
    assert told(position, peek=False) == [
        "The Queen of hearts cannot go on the King of hearts, "
        "which is face down, perhaps beneath it.",
        "The Queen of hearts cannot go home before the Jack of hearts, "
        "which is face down, perhaps beneath it.",
    ]


def test_a_face_down_card_is_exposed_only_when_asked_and_needed():
    position = layout("russian", "<KH> <JH> QH", "<KS> QS")
    assert why_lost(position, None, False, never) is None
    chain = why_lost(position, None, True, never)
    assert set(chain.exposed) == {parse_card("JH"), parse_card("KH")}
    assert chain.is_whole_proof


def test_the_chain_opens_with_what_the_move_did():
    position = deal(RUSSIAN, 763)
    for move in map(parse_move, ["AH-7", "5H-7", "9C-6", "4C-4"]):
        before, position = position, position.play(move)
    assert solve(before).moves
    assert told(position, move, peek=False) == [
        "The 3 of clubs cannot go on the 4 of clubs, "
        "which the move put in its own group, along with the 5 of clubs.",
        "The 5 of clubs cannot go on the 6 of clubs, which is under the 10 of hearts.",
        "The 5 of clubs cannot go home before the 3 of clubs.",
        "Every other way out is blocked too, so the 3 of clubs is stuck for good.",
    ]


def test_a_free_cell_or_a_landing_that_can_move_undoes_a_knot():
    assert why_lost(layout("russian-cell", "<JH> <KH> QH"), None, True, never) is None
    assert why_lost(layout("russian", "<JH> KH QH"), None, True, never) is None
    assert why_lost(layout("russian"), None, True, never) is None


def test_rules_outside_its_scope_get_no_chain():
    position = layout("russian", "<JH> <KH> QH")
    assert why_lost(position, None, True, never)
    strange = position._replace(variant=RUSSIAN._replace(steps=(2,)))
    assert why_lost(strange, None, True, never) is None
    assert why_lost(position, None, True, lambda: True) is None


@pytest.mark.parametrize("name", ["russian", "russian-cell", "yukon"])
def test_only_a_lost_position_has_a_proof(name):
    proved = [won for position, won in judged(name) if prove(Stays.of(position), 5, never)]
    assert len(proved) >= 3 and not any(proved)


@pytest.mark.parametrize("variant", [RUSSIAN, RUSSIAN_CELL, YUKON], ids=lambda v: v.name)
def test_a_winning_line_meets_no_chain(variant):
    start = deal(variant, 47)
    line = along(start, solve(start).moves)
    assert line[-1].won
    assert not any(prove(Stays.of(position), 20, never) for position in line[::6])


def base_of(position, card):
    for column in position.columns:
        if card in column:
            return column[column.index(card) - 1] if column.index(card) else IN_SPACE
    return IN_CELL if card in position.cells else None


@every_game
def test_no_legal_move_escapes_a_proof(variant):
    chance, proofs = random.Random(variant.name), 0
    for real, _ in played(variant):
        for view in (real, real.masked()):
            proof = prove(Stays.of(view), 25, never)
            position = real if view is real else reshuffled(real, chance)
            proofs += bool(proof)
            for _ in range(12 if proof else 0):
                following = []
                for move in position.legal_moves():
                    after = position.play(move)
                    staying = listed(proof.staying)
                    left = [c for c in staying if base_of(after, c) != base_of(position, c)]
                    case = proof.cases[left[0], base_of(after, left[0])] if left else proof
                    following.append((after, case))
                position, proof = chance.choice(following or [(position, proof)])
    assert proofs >= 4


def lies_under(position, card, cover):
    column = next(column for column in position.columns if cover in column)
    beneath = column[: column.index(cover)]
    return card in beneath and (card == beneath[-1] or position.place_of(card) is None)


def holds_a_column(position, card):
    return any(card in c[: n + 1] for c, n in zip(position.columns, position.hidden, strict=True))


def is_true(step, position):
    """What the step says of the position, judged by `game.rules` alone."""
    card, other, last = step.cards[0], step.unseen or step.cards[:2][-1], step.cards[-1]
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
        "UNSEEN": lambda: (
            position.place_of(other) is None and base_of(position.masked(), last) == UNSEEN
        ),
        "CARRIED": lambda: other in group,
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
    if step.kind in (Kind.COLUMN_HELD, Kind.OWN_COLUMN_HELD):
        return all(position.columns) and holds_a_column(position, other)
    return step.kind in (Kind.WAITS, Kind.NO_OTHER_WAY)


@every_game
def test_each_step_is_true_and_gives_away_only_what_it_lists(variant):
    checked = 0
    for position, move in played(variant):
        if not prove(Stays.of(position), 1, never):
            continue
        chain = why_lost(position, move, True, never)
        assert len(chain.steps) <= MOST_STEPS and pickle.loads(pickle.dumps(chain)) == chain
        lit = {card for step in chain.steps for card in step.cards}
        assert {card for card in lit if position.place_of(card) is None} == set(chain.exposed)
        for step in chain.steps:
            assert 1 <= len(step.cards) <= 3
            if step.kind.name.startswith(("MUST", "SUPPOSE")):
                break  # the rest is about a later position
            assert is_true(step, position), (step, position)
            checked += 1
    assert checked >= 6


@every_game
def test_without_peeking_the_face_down_order_cannot_matter(variant):
    position, move = played(variant)[-1]
    chain = why_lost(position, move, False, never)
    assert chain == why_lost(reshuffled(position, random.Random(1)), move, False, never)
    assert chain is None or not chain.exposed


@pytest.mark.parametrize("kind", Kind)
@pytest.mark.parametrize("by_last_move", [False, True])
def test_every_step_has_a_sentence(kind, by_last_move):
    sentence = step_sentence(Link(kind, DECK[:3], by_last_move=by_last_move))
    assert "Ace of clubs" in sentence and sentence.endswith(".") and "{" not in sentence
