"""What each puzzle is to be like."""

from collections.abc import Iterator
from typing import NamedTuple

from game.play.puzzles.journey import ENDGAMES, LEVEL_IDS
from game.rules import Variant
from game.rules.puzzles import Aim
from game.rules.variants import ALASKA, RUSSIAN, RUSSIAN_CELL, UKRAINIAN, YUKON

from . import techniques
from .compose import Brief
from .techniques import Technique

_AIMS = {aim.value[0]: aim for aim in Aim}


class Plan(NamedTuple):
    variants: tuple[Variant, ...]
    """Taken in turn."""
    technique: Technique
    levels: str
    """Each as the first letter of its aim, its length, a slash and its cards."""
    bits_a_move: tuple[float, float]
    """In the first level and the last."""


PLANS = (
    Plan(
        (RUSSIAN,),
        techniques.group_moves,
        "h2/8 h2/10 s2/11 h3/11 t2/12 h3/13 t3/14 s3/16 w4/15 h4/16 s4/16 h5/18",
        (0.7, 1.8),
    ),
    Plan(
        (RUSSIAN,),
        techniques.cleared_landings,
        "h3/12 t3/14 s3/16 h4/16 s4/17 w5/17 t4/18 h5/19 s5/20 t5/21 w6/20 h6/23",
        (1.4, 2.0),
    ),
    Plan(
        (RUSSIAN,),
        techniques.right_orders,
        "t4/15 h5/16 t4/17 t5/18 w5/18 t5/19 s5/20 h6/22 t6/22 w7/21 s6/24 h7/26",
        (1.5, 2.1),
    ),
    Plan(
        (RUSSIAN,),
        techniques.split_piles,
        "t2/13 t3/15 t3/17 t4/18 t4/20 t5/21 t5/23 t6/24 t6/26 t7/27 t7/29 t8/30",
        (1.6, 2.3),
    ),
    Plan(
        (RUSSIAN,),
        techniques.right_kings,
        "h3/14 t3/16 h4/17 t4/19 s5/20 h5/21 s6/22 t6/24 h7/26 h8/27 t8/29 t9/31",
        (1.7, 2.4),
    ),
    Plan(
        (YUKON,),
        techniques.twin_hops,
        "h3/14 t3/15 s3/18 h4/17 t4/19 s5/20 h5/22 t6/23 h6/25 s6/26 t7/28 t8/30",
        (1.9, 2.5),
    ),
    Plan(
        (RUSSIAN_CELL,),
        techniques.reused_cells,
        "h3/15 t3/16 s4/18 h5/19 t5/20 s5/22 h6/23 t6/24 s6/26 h7/27 t7/28 h7/32",
        (2.0, 2.6),
    ),
    Plan(
        (ALASKA,),
        techniques.ups_and_downs,
        "h3/14 t3/16 t4/17 h5/19 t5/21 h5/23 h6/24 t6/25 t7/27 t7/29 h7/30 t8/32",
        (1.9, 2.5),
    ),
    Plan(
        (UKRAINIAN,),
        techniques.spent_spaces,
        "t3/26 h4/26 t4/26 h5/26 t5/26 t5/39 h6/26 t6/26 t6/39 t7/39 h6/39 t7/39",
        (2.0, 2.6),
    ),
    Plan(
        (RUSSIAN, YUKON, RUSSIAN, ALASKA, RUSSIAN, RUSSIAN_CELL, RUSSIAN, YUKON, *[RUSSIAN] * 4),
        techniques.burials,
        "h7/26 t7/28 s8/30 t8/32 w8/24 h8/32 t11/37 t9/36 h12/40 w11/29 t13/42 t14/46",
        (2.4, 2.7),
    ),
)


def journey_briefs() -> Iterator[tuple[str, Brief]]:
    for plan, chapter in zip(PLANS, LEVEL_IDS, strict=True):
        ids = chapter[:-ENDGAMES]
        first, last = plan.bits_a_move
        for index, (id, word) in enumerate(zip(ids, plan.levels.split(), strict=True)):
            aim, (length, cards) = _AIMS[word[0]], map(int, word[1:].split("/"))
            brief = Brief(
                plan.variants[index % len(plan.variants)],
                aim,
                cards,
                length,
                length * (first + (last - first) * index / (len(ids) - 1)),
                plan.technique,
                uses=1 + (length >= 8),
                traps=length // 4,
                careless=0.25 if length == 2 else 0.05,
                positions=min(20_000, 100 * length**3),
                effort=20_000 * length**2,
            )
            yield id, _within_reach(brief)


def _within_reach(brief: Brief) -> Brief:
    if brief.aim is Aim.WIN:  # with no limit, far fewer moves fail
        careless = 0.15 if brief.length < 6 else 0.05
        return brief._replace(bits=0.4 * brief.bits, uses=1, careless=careless, positions=2000)
    if brief.aim is Aim.HOME and brief.variant.whole_suits:  # joining a suit is seldom wrong
        return brief._replace(bits=0.75 * brief.bits, traps=0)
    return brief


_ENDGAMES = (
    ((4, 15), (5, 17)),
    ((5, 18), (6, 20)),
    ((6, 19), (7, 22)),
    ((6, 20), (8, 23)),
    ((7, 24), (8, 25)),
    ((6, 20), (9, 20)),
    ((6, 19), (8, 22)),
    ((10, 11), (12, 13)),
    ((15, 26), (17, 26)),
    ((9, 26), (11, 29)),
)
"""For each chapter's two, the moves besides safe ones home, and the cards."""
_OPEN_ENDGAMES = ("6-14", "8-13", "8-14")
"""Their first drafts have so many moves that a smaller search finds none to start from."""


def endgame_briefs() -> Iterator[tuple[str, Brief]]:
    for plan, ids, sizes in zip(PLANS, LEVEL_IDS, _ENDGAMES, strict=True):
        for id, (length, cards) in zip(ids[-ENDGAMES:], sizes, strict=True):
            brief = Brief(
                plan.variants[0],
                Aim.WIN,
                cards,
                length,
                0.3 * length * plan.bits_a_move[1],
                plan.technique,
                traps=2 + (id == ids[-1]),
                careless=0.15 if length < 5 else 0.08,
                positions=20_000 if id in _OPEN_ENDGAMES else 3000,
                endgame=True,
            )
            if id == "5-13":  # too rare in a short win to be met without a step towards it
                brief = brief._replace(technique=techniques.contested_spaces, uses=2)
            yield id, brief


_TIERS = ((2, 16, 3), (3, 17, 5), (3, 19, 6), (4, 20, 7.5), (4, 22, 9), (5, 23, 10.5))
_TIERS_AT_LAST = (6, 25, 12.5)
"""The length, cards and bits of each tier of the Rush."""
_EACH_TIER = {Aim.HOME: 300, Aim.TURN: 150, Aim.SPACE: 150}


def rush_briefs() -> Iterator[tuple[str, Brief]]:
    for tier, (length, cards, bits) in enumerate((*_TIERS, _TIERS_AT_LAST), 1):
        for aim, count in _EACH_TIER.items():
            for index in range(count):
                brief = Brief(
                    RUSSIAN,
                    aim,
                    cards + index % 3 - 1,
                    length,
                    bits,
                    techniques.group_moves,
                    traps=int(length > 2),
                    careless=0.25 if length == 2 else 0.12,
                    positions=1000,
                )
                yield f"{tier}-{aim.value}", brief


_WEEK = (
    (RUSSIAN, 5, 21, 10),
    (RUSSIAN, 6, 24, 12),
    (YUKON, 5, 24, 14),
    (RUSSIAN, 7, 27, 15.5),
    (ALASKA, 6, 27, 17),
    (RUSSIAN, 8, 30, 19),
    (RUSSIAN, 9, 34, 22),
)
"""The game, length, cards and bits of each day's puzzle, from Monday."""
_WEEKS = 53


def daily_briefs() -> Iterator[tuple[str, Brief]]:
    for day, (variant, length, cards, bits) in enumerate(_WEEK, 1):
        # With two landings to a card, some column is nearly always quick to empty.
        aims = (Aim.HOME, Aim.TURN, *((Aim.HOME, Aim.SPACE) if variant is RUSSIAN else ()))
        for week in range(_WEEKS):
            aim = aims[(week + day) % len(aims)]
            brief = Brief(
                variant,
                aim,
                cards,
                length,
                bits,
                techniques.twists,
                uses=2 if length > 7 else 1,
                traps=2,
                positions=4000,
            )
            yield str(day), brief
