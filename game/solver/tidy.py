"""Shortens a winning line until no step in it can be spared."""

from collections.abc import Callable

from ..rules import Position
from .packed import (
    CELLS,
    DOWN,
    FACE_UP,
    GAP,
    SPACE,
    TO_CELL,
    TO_HOME,
    WON,
    Fits,
    Step,
    cut,
    fits_of,
    is_home,
    pack,
    piles_of,
)
from .safe_home import HomeSender, sender_for

_LOOK_AHEAD = 12
"""How many steps may wait for their moment before a trial counts as failed."""

_Line = list[tuple[bytes, Step]]
"""Each step with the position that it is played in. Safe moves home are left out."""


def tidied(start: Position, steps: list[Step], give_up: Callable[[], bool]) -> list[Step]:
    """Tries the line without each step in turn, and keeps whatever still wins."""
    if not (send_home := sender_for(start.variant)):
        return steps
    piles, fits = piles_of(start), fits_of(start.variant)
    send_home(piles, fits)
    table = _Table(fits, send_home)
    line = table.follow(pack(piles), steps, {WON: 0})
    assert line is not None
    line = _without_loops(line)
    shortened = True
    while shortened:
        shortened = False
        # Backwards, since a step is often needed only by a later one that is not.
        for index in reversed(range(len(line))):
            if give_up():
                return [step for _, step in line]
            if index >= len(line):
                continue
            later = line[index + 1 :]
            goals = {WON: len(later)} | {packed: at for at, (packed, _) in enumerate(later)}
            detour = table.follow(line[index][0], [step for _, step in later], goals)
            if detour is not None:
                end = table.play(*detour[-1]) if detour else line[index][0]
                trial = _without_loops(line[:index] + detour + later[goals[end] :])
                if _length(trial) < _length(line):
                    line, shortened = trial, True
    return [step for _, step in line]


class _Table:
    """Plays steps. Trials cover the same ground often, so it keeps every result."""

    def __init__(self, fits: Fits, send_home: HomeSender) -> None:
        self._fits, self._send_home = fits, send_home
        self._results: dict[tuple[bytes, Step], bytes] = {}

    def follow(self, packed: bytes, steps: list[Step], goals: dict[bytes, int]) -> _Line | None:
        """Plays the first step that is possible, again and again, until it reaches a goal."""
        line: _Line = []
        waiting = steps[::-1]
        while packed not in goals:
            step = self._take(packed, waiting) or self._any_step_home(packed)
            if not step:
                return None
            line.append((packed, step))
            packed = self.play(packed, step)
        return line

    def play(self, packed: bytes, step: Step) -> bytes:
        """The position after a possible step, and after the safe moves home that follow."""
        if result := self._results.get((packed, step)):
            return result
        card, onto = step
        piles = packed.split(GAP)
        source = packed.count(GAP, 0, packed.find(card))
        pile = piles[source]
        if source == CELLS:
            group, piles[CELLS] = FACE_UP[card], pile.replace(FACE_UP[card], b"")
        else:
            depth = pile.find(card)
            group, piles[source] = pile[depth:], cut(pile, depth)
        if onto == TO_CELL:
            piles[CELLS] = bytes(sorted(piles[CELLS] + group))
        elif onto != TO_HOME:
            piles[packed.count(GAP, 0, packed.find(onto)) if onto else 0] += group
        self._send_home(piles, self._fits)
        result = self._results[packed, step] = pack(piles)
        return result

    def _take(self, packed: bytes, waiting: list[Step]) -> Step | None:
        """Removes and returns the last possible step, and drops those with nothing left to do."""
        patience = _LOOK_AHEAD
        for index in reversed(range(len(waiting))):
            card, onto = step = waiting[index]
            at = packed.find(card)
            if at < 0:
                if card + DOWN not in packed:
                    del waiting[index]
                    continue
            elif self._is_done(packed, at, onto):
                del waiting[index]
                continue
            elif self._is_possible(packed, at, onto):
                del waiting[index]
                return step
            elif onto < TO_HOME and packed[at - 1] not in self._fits.landings[card]:
                for twin in self._fits.landings[card]:
                    if twin != onto and self._is_possible(packed, at, twin):
                        del waiting[index]
                        return card, twin
            patience -= 1
            if not patience:
                break
        return None

    def _is_done(self, packed: bytes, at: int, onto: int) -> bool:
        if packed.find(GAP, at) < 0:
            return onto == TO_CELL
        under = packed[at - 1] if at else GAP[0]
        return under == (onto or GAP[0])

    def _is_possible(self, packed: bytes, at: int, onto: int) -> bool:
        end = packed.find(GAP, at)  # -1 for a card in a cell
        if onto == TO_HOME:
            return end == at + 1 and is_home(packed[at] - 1, packed)
        if onto == TO_CELL:
            return end == at + 1 and len(packed) - packed.rfind(GAP) <= self._fits.cells
        if onto == SPACE:
            return packed.startswith(GAP)  # an empty column sorts first
        return packed.find(FACE_UP[onto] + GAP) not in (-1, end - 1)

    def _any_step_home(self, packed: bytes) -> Step | None:
        """A move home that is not safe may do the work of the step left out."""
        if not self._fits.whole_suits:
            for column in packed.split(GAP):
                if column and is_home(column[-1] - 1, packed):
                    return column[-1], TO_HOME
        return None


def _without_loops(line: _Line) -> _Line:
    last = {packed: index for index, (packed, _) in enumerate(line)}
    kept, index = [], 0
    while index < len(line):
        index = last[line[index][0]]
        kept.append(line[index])
        index += 1
    return kept


def _length(line: _Line) -> tuple[int, int]:
    """Every card goes home once whatever the line, so the other steps count first."""
    return sum(onto != TO_HOME for _, (_, onto) in line), len(line)
