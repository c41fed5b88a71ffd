"""Whether the fair deals hold for players who took no part in sifting them."""

from collections.abc import Iterator
from functools import partial
from random import Random

from game.rules import VARIANTS, Position, Variant, deal
from game.solver.grading import Grade, grade_by_play
from game.solver.hints.careless import careless_win, home_or_turn_over
from game.solver.luck.catalogue import fair_deals
from tests.support import outsider

SEED = 2027
FIRST_DEAL = 800_000
_SET_ASIDE = 50
"""The first deals of each grade were looked at while the sifter and the outsider were written."""

Figure = tuple[str, str]


def figures(quick: bool) -> Iterator[Figure]:
    for variant in VARIANTS.values():
        yield from game(variant, 4 if quick else 200)


def game(variant: Variant, size: int) -> Iterator[Figure]:
    chance = Random(SEED)
    samples = [chance.sample(fair_deals(variant, grade)[_SET_ASIDE:], size) for grade in Grade]
    shuffles = range(FIRST_DEAL, FIRST_DEAL + size)
    starts = [[deal(variant, number) for number in each] for each in (*samples, shuffles)]
    players = {
        "careful": partial(outsider.wins, chance=chance),
        "short-sighted": partial(outsider.wins, chance=chance, sight=outsider.SHORT_SIGHTED),
        "careless": partial(careless_win, home_or_turn_over, whims=chance),
    }
    for who, wins in players.items():
        what = f"{variant.title()}: {who} play wins, of {size} easy, medium, hard and any deals"
        yield what, ", ".join(f"{sum(map(wins, each)) / size:.0%}" for each in starts)
    few = size // 4
    shares = (_agreeing(each[:few], grade) for each, grade in zip(starts, Grade, strict=False))
    what = f"{variant.title()}: playing them afresh gives the listed grade, of {few} each"
    yield what, ", ".join(f"{share:.0%}" for share in shares)


def _agreeing(starts: list[Position], grade: Grade) -> float:
    return sum(grade_by_play(start) is grade for start in starts) / len(starts)
