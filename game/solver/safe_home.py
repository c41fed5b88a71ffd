"""The safe moves home of `Position.can_go_home_safely`, made quickly on packed piles."""

from collections.abc import Callable

from ..rules import Building, Variant
from ..rules.cards import KING
from .packed import CELLS, FACE_UP, TURNED_OVER, Fits, cut
from .scope import EITHER, Scope

HomeSender = Callable[[list[bytes], Fits], None]
"""Makes every safe move home, in place."""

DOWN_IN_SUIT = Scope(cells=range(3), take_back=EITHER)
DOWN_OUT_OF_SUIT = Scope(building=[Building.OTHER_COLOUR, Building.OTHER_SUIT])
UP_OR_DOWN = Scope(steps=[(1, -1), (-1, 1)])
WHOLE_SUITS = Scope(steps=[(1, -12), (-12, 1)], kings_only=[False], whole_suits=[True])

_KINGS = bytes(16 * suit + KING for suit in range(4))
SUITS_IN_ORDER = tuple(bytes(range(king, king - KING, -1)) for king in _KINGS)


def sender_for(variant: Variant) -> HomeSender | None:
    """None where only the rules can tell."""
    if variant in DOWN_IN_SUIT or variant in DOWN_OUT_OF_SUIT:
        return send_unneeded
    if variant in UP_OR_DOWN:
        return send_up_or_down
    return send_whole_suits if variant in WHOLE_SUITS else None


def send_unneeded(piles: list[bytes], fits: Fits) -> None:
    """Each card whose riders are home: no move can need it any more."""
    riders = fits.riders
    in_play = b"".join(piles).translate(TURNED_OVER)
    while True:
        before = in_play
        for index in range(CELLS):
            column = piles[index]
            if column and (card := column[-1]) - 1 not in in_play:
                for rider in riders[card]:
                    if rider in in_play:
                        break
                else:
                    piles[index] = cut(column, len(column) - 1)
                    in_play = in_play.replace(FACE_UP[card], b"")
        for card in piles[CELLS]:  # games with cells build in suit
            if card - 1 not in in_play:
                piles[CELLS] = piles[CELLS].replace(FACE_UP[card], b"")
                in_play = in_play.replace(FACE_UP[card], b"")
        if in_play is before:
            return


def send_up_or_down(piles: list[bytes], _: Fits) -> None:
    """Each card that lies on the next higher one, or whose suit needs no more landings."""
    in_play = b"".join(piles).translate(TURNED_OVER)
    while True:
        before = in_play
        for index in range(CELLS):
            column = piles[index]
            if not column or (card := column[-1]) - 1 in in_play:
                continue
            higher = SUITS_IN_ORDER[card >> 4][: KING - (card & 15)]
            if card + 1 in column[-2:] or _can_follow(card, piles) or _can_wait(higher, piles):
                piles[index] = cut(column, len(column) - 1)
                in_play = in_play.replace(FACE_UP[card], b"")
        if in_play is before:
            return


def send_whole_suits(piles: list[bytes], _: Fits) -> None:
    for index, column in enumerate(piles):
        while column[-KING:] in SUITS_IN_ORDER:
            column = piles[index] = cut(column, len(column) - KING)


def _can_follow(card: int, piles: list[bytes]) -> bool:
    left = piles
    for each in range(card, (card & ~15) + KING + 1):
        for index, column in enumerate(left):
            if column and column[-1] == each:
                left = [*left[:index], column[:-1], *left[index + 1 :]]
                break
        else:
            return False
    return True


def _can_wait(higher: bytes, piles: list[bytes]) -> bool:
    for column in piles:
        if column.startswith(higher):
            in_play = b"".join(piles).translate(TURNED_OVER)
            taken = sum(pile[0] not in _KINGS for pile in piles if pile)
            return taken + sum(king in in_play for king in _KINGS) <= CELLS
    return False
