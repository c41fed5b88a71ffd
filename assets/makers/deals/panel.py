"""The players who try a deal. One kind alone would pick the deals that suit its habits."""

from random import Random

from ..players.lookahead import Style
from ..players.thumb import TIDY, Thumb

_SENSIBLE = Thumb(
    in_play=-0.35,
    in_cell=-2.0,
    loose=-0.1,
    covers_lower=-0.45,
    depth=0.6,
    space=1.2,
    knot=-0.2,
    ready=0.2,
    first_ready=0.85,
    hope=-0.1,
    stranded=-0.4,
)
_SPREAD = Thumb(0.14, 0.28, 0.14, 0.14, 0.14, 0.35, 0.03, 0.03, 0.14, 0.1, 0.18, 0.1, 0.2)
"""How much each weight differs from one player to the next."""

_PLANNER = Style(_SENSIBLE, budget=40, patience=200, endgame=400, whim=0.3, move_cost=0.15)
_EAGER = _PLANNER._replace(budget=100, move_cost=0.35, waits=False)
_PLODDER = _EAGER._replace(budget=200, choosy=False)
_EXPERT = Style(TIDY, budget=40, patience=200, endgame=400, whim=0.5, fitted=True)
_KINDS = (_PLANNER, _EAGER, _PLANNER, _PLODDER, _EXPERT, _EAGER, _PLANNER)
"""They take turns, the quick ones first."""
_CAREFUL_TRIES = 20
_SURVEYOR = _PLODDER._replace(endgame=2000, move_cost=0.2, depth_cost=100.0)
_SURVEYORS = 6

SHORT_SIGHTED = Style(TIDY._replace(space=1.5), budget=12, patience=30, endgame=60, whim=4.0)
"""With the habits that it has in game/solver/hints/casual.py."""
_HURRIED = _PLODDER._replace(budget=15, patience=40, endgame=100, whim=1.0, move_cost=0.04)


def careful_styles() -> list[Style]:
    return _shaken([_KINDS[turn % len(_KINDS)] for turn in range(_CAREFUL_TRIES)], Random(1))


def surveyor_styles() -> list[Style]:
    """They look breadth first. Where cards go both up and down, that sees much less far."""
    return _shaken([_SURVEYOR] * _SURVEYORS, Random(3))


def hurried_styles(count: int) -> list[Style]:
    """Sensible players with little time, who stumble elsewhere than the short-sighted one."""
    return _shaken([_HURRIED] * count, Random(2))


def _shaken(styles: list[Style], source: Random) -> list[Style]:
    def shake(weight: float, spread: float) -> float:
        return weight + spread * 3**0.5 * (2 * source.random() - 1)

    return [
        style if style.fitted else style._replace(thumb=Thumb(*map(shake, style.thumb, _SPREAD)))
        for style in styles
    ]
