"""The sifters of deals, and their players."""

import random
from itertools import count

import pytest

from game.rules import deal
from game.rules.variants import ALASKA, RUSSIAN, RUSSIAN_CELL, UKRAINIAN, YUKON, Dealing
from game.solver import Verdict, solve
from game.solver.grading import Grade
from game.solver.luck.catalogue import DAILY, fair_deals, file_of
from tests.luck.players import reshuffled
from tests.support.variants import random_variant

pytest.importorskip("numba")

from assets.makers.deals import make_deals
from assets.makers.deals.panel import careful_styles
from assets.makers.deals.russian.sifter import has_grade
from assets.makers.deals.sifter import Sifter
from assets.makers.players.games import careful_win, careless_win, seed, table_of
from assets.makers.players.judge import shipped_weights
from assets.makers.players.lookahead import new_player

pytestmark = pytest.mark.slow
SHORT = Dealing.of((0, 2), (1, 4), (2, 4), (3, 4))


def test_whatever_a_player_wins_can_be_won():
    source, styles, wins, losses = random.Random(0), careful_styles(), 0, 0
    seed(0)
    for number in range(1, 61):
        variant = random_variant(source)._replace(dealing=SHORT)
        player = new_player(variant, styles[number % len(styles)], shipped_weights(variant))
        start = deal(variant, number)
        verdict = solve(start, max_positions=5000).verdict
        for game in (careful_win, careless_win):
            won = game(player, table_of(start))
            assert not (won and verdict is Verdict.UNWINNABLE), start
            wins, losses = wins + won, losses + (verdict is Verdict.UNWINNABLE)
    assert min(wins, losses) > 10


def test_the_board_that_a_player_chooses_on_hides_the_face_down_cards():
    start = deal(YUKON, 47)
    real, other = table_of(start), table_of(reshuffled(start, random.Random(0)))
    assert real.start.tobytes() == other.start.tobytes()
    assert real.face_down.tobytes() != other.face_down.tobytes()


def test_short_rounds_are_sifted_too():
    variant = RUSSIAN._replace(dealing=SHORT)
    sifter, starts = Sifter(variant), [deal(variant, number) for number in range(1, 301)]
    fair = [start for start in starts if sifter.is_fair(start)]
    assert 0.5 < len(fair) / len(starts) < 0.9
    assert {solve(start).verdict for start in fair} == {Verdict.WINNABLE}
    shares = [sifter.careless_share(start) for start in fair]
    assert min(shares) < 0.2 and max(shares) == 1


@pytest.mark.parametrize("variant", [RUSSIAN_CELL, YUKON, ALASKA, UKRAINIAN], ids=lambda v: v.name)
def test_the_sifter_gives_listed_deals_their_grade(variant):
    sifter = Sifter(variant)
    for grade in Grade:
        start = deal(variant, fair_deals(variant, grade)[-1])
        assert sifter.grade(start) is sifter.grade(start, [grade]) is grade
        assert sifter.grade(start, set(Grade) - {grade}) is None


def test_a_deal_that_cannot_be_won_has_no_grade():
    starts = (deal(UKRAINIAN, number) for number in count(1))
    lost = next(start for start in starts if solve(start).verdict is Verdict.UNWINNABLE)
    assert Sifter(UKRAINIAN).grade(lost) is None
    assert not any(has_grade(1, grade) for grade in Grade)


def test_a_run_that_is_taken_up_again_writes_the_same_deals(tmp_path):
    for size in (1, 3):
        catalogues = {Grade.EASY: make_deals.Catalogue(tmp_path / "easy.txt", size)}
        make_deals.sift_fair(ALASKA, catalogues)
    written = (tmp_path / "easy.txt").read_text().split()
    assert list(map(int, written)) == list(fair_deals(ALASKA, Grade.EASY)[:3])


@pytest.mark.parametrize("name", [RUSSIAN.name, DAILY])
def test_the_no_guess_sifter_gives_listed_deals_their_grade(name):
    for grade in Grade:
        number = int(file_of(name, grade).read_text().split()[0])
        assert [each for each in Grade if has_grade(number, each)] == [grade]
