"""What a better move makes possible that the losing move did not.

A win from before the move is played again after it, until one of its moves is in the way of
nothing but that move. What this *blocked* move does not depend on is then put off, which leaves
a short line. Each line is replayed to a win through the rules.
"""

from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from functools import reduce
from itertools import islice
from typing import NamedTuple

from ...rules import CELL, HOME, Card, Move, Position
from ..board import DOWN, face_down, mover_for, pack
from ..hints import plan_of, ranked_moves
from ..solving import solve

# Work is counted, not timed, so that one game always gets the same lesson.
_RIVALS, _POSITIONS_A_RIVAL, _BOARDS_EXPLORED = 8, 2500, 4000
_LONGEST_PLAN, _TURN_OVERS_TRIED, _MOVES_STRAIGHTENED = 6, 3, 12
_SPACE = 0


class Hop(NamedTuple):
    """A move that names what it lands on, and so means the same in another position."""

    card: Card
    onto: int
    """A card, `_SPACE`, or the negative of `HOME` or `CELL`."""

    @property
    def landing(self) -> Card | None:
        return Card(self.onto) if self.onto > 0 else None


class Harm(Enum):
    """What the losing move did to the blocked one."""

    COVERED_LANDING = auto()
    TIED = auto()
    REVERSED = auto()
    SENT_LANDING_HOME = auto()
    PUT_LANDING_IN_CELL = auto()
    KEPT_FROM_HOME = auto()
    KEPT_FROM_CELL = auto()
    TOOK_SPACE = auto()
    TOOK_CELL = auto()
    SPENT_POWER = auto()
    OUT_OF_REACH = auto()
    """In some less direct way, but for good."""


class Difference(NamedTuple):
    better: tuple[Move, ...]
    """It keeps the win, and turns no card over before its last move."""
    rest: tuple[Move, ...]
    """From there to the win."""
    harm: Harm | None = None
    """None where it is of no kind that can be named."""
    blocked: Hop | None = None
    crux: int = 0
    """Which move of `better` the blocked one is, counted from 1; 0 if it comes later."""
    for_good: bool = False
    """It is proved that no play after the losing move ever makes the blocked one."""
    is_stuck: bool = False
    """It is proved that the card played never moves again."""
    only_early: bool = False
    """After `better`, the same move keeps the win."""
    most_turned: int | None = None
    """The most cards that any play after the losing move turns over, where that is proved."""


def difference(
    before: Position,
    played: Move,
    win: Sequence[Move],
    fair: Sequence[Move],
    victim: Card | None,
    stop: Callable[[], bool],
) -> Difference:
    """`played` is proved to lose, and `win` wins. `fair` is a line that a player might find.

    `victim` is a card that the move is known to have trapped.
    """
    after = before.play(played)
    future = _explore(after, stop)
    found = []
    others = sorted(ranked_moves(before), key=lambda move: move.card != victim)
    openings = [fair, *[(move,) for move in others if move != played][:_RIVALS]]
    for rank, line in enumerate((*_wins(before, openings, stop), win)):
        each = _against(before, played, hops_of(before, without_detours(before, line)))
        is_still_open = each.blocked in future.hops
        cards = (each.blocked.card, each.blocked.landing or played.card) if each.blocked else ()
        unseen = sum(before.place_of(card) is None for card in cards)
        demerit = 40 * (not each.harm) + 12 * is_still_open + 10 * (not each.crux) + 5 * unseen
        demerit += 8 * bool(victim and victim not in cards[:1])
        demerit += 9 * (not fair or tuple(line[: len(fair)]) != tuple(fair))
        found.append((demerit + len(each.better) + rank / 2, rank, each))
    best = min(found)[2]
    if not best.harm and future.is_whole:
        best = _out_of_reach(before, played, best, future.hops)
    return best._replace(
        for_good=future.is_whole and best.blocked not in future.hops,
        is_stuck=future.is_whole and all(hop.card != played.card for hop in future.hops),
        only_early=best.crux > 0 and _wins_later(before, played, best.better, stop),
        most_turned=future.most_turned if future.is_whole else None,
    )


def _wins(
    before: Position, openings: list[Sequence[Move]], stop: Callable[[], bool]
) -> Iterator[Sequence[Move]]:
    for opening in filter(None, openings):
        position = before
        for move in opening:
            position = position.play(move)
        rest = solve(position, max_positions=_POSITIONS_A_RIVAL, stop=stop).moves
        if rest or position.won:
            yield (*opening, *rest)


def without_detours(start: Position, win: Sequence[Move]) -> tuple[Move, ...]:
    """The same win, less those early moves that only park a card, or that are undone."""
    hops, n = hops_of(start, win), 0
    while n < min(len(hops), _MOVES_STRAIGHTENED):
        early, hop, later = hops[:n], hops[n], hops[n + 1 :]
        again = next((m for m, each in enumerate(later) if each.card == hop.card), len(later))
        others = later[:again] + later[again + 1 :]
        for shorter in (others, later[again : again + 1] + others, later):
            if (end := after_hops(start, early + shorter)) and end.won:
                hops = early + shorter
                break
        else:
            n += 1
    return _moves(start, hops)


def _out_of_reach(before: Position, played: Move, found: Difference, open_: set[Hop]) -> Difference:
    """Names the first move on the way to a turn-over that can never be made any more."""
    moves = found.better + found.rest
    for count, hop in enumerate(hops_of(before, plan_of(before, moves)), 1):
        if hop.landing and hop.card != played.card and hop not in open_:
            crux = count if count <= len(found.better) else 0
            return found._replace(harm=Harm.OUT_OF_REACH, blocked=hop, crux=crux)
    return found


def _against(before: Position, played: Move, win: list[Hop]) -> Difference:
    index, harm = _first_blocked(before, played, win)
    blocked = win[index]
    if harm is Harm.TIED and not _share_a_column(before.play(played), blocked):
        harm = None  # it is a later move that ties them
    needed = _needed(before, win, index)
    for last in islice(_turn_overs(before, win, index), _TURN_OVERS_TRIED):
        # The line is told as far as what it gains, where that is near.
        longer = _needed(before, win, last)
        moves = _moves(before, [win[each] for each in longer])
        if index in longer and len(plan_of(before, moves)) == len(moves) <= _LONGEST_PLAN:
            needed = longer
            break
    later = [hop for each, hop in enumerate(win) if each not in needed]
    moves = _moves(before, [*(win[each] for each in needed), *later])
    told = min(len(needed), _LONGEST_PLAN, len(plan_of(before, moves) or moves))
    crux = needed.index(index) + 1
    if harm is Harm.TOOK_CELL and not all(reduce(Position.play, moves[:crux], before).cells):
        harm = None  # in the order that is told, there is a cell to spare
    return Difference(moves[:told], moves[told:], harm, blocked, crux if crux <= told else 0)


def _share_a_column(position: Position, hop: Hop) -> bool:
    return any(hop.card in column and hop.onto in column for column in position.columns)


def _first_blocked(before: Position, played: Move, win: list[Hop]) -> tuple[int, Harm | None]:
    own, position = _hop(before, played), before.play(played)
    for index, hop in enumerate(win):
        if move := _move(position, hop):
            position = position.play(move)
        elif hop.card != own.card or not (hop == own or position.is_home(hop.card)):
            spent = before.power_for(played) is not None
            return index, _harm(position, own, hop) or (Harm.SPENT_POWER if spent else None)
    raise ValueError(f"{played} does not lose")


def _harm(position: Position, played: Hop, blocked: Hop) -> Harm | None:
    card, landing = blocked.card, blocked.landing
    if landing and landing == played.card and played.onto in (-HOME, -CELL):
        return Harm.SENT_LANDING_HOME if played.onto == -HOME else Harm.PUT_LANDING_IN_CELL
    if blocked.onto == played.onto == -CELL and position.place_of(played.card) == CELL:
        return Harm.TOOK_CELL
    if blocked.onto == played.onto == _SPACE:
        return Harm.TOOK_SPACE
    covered = played.landing
    if not covered or position.group(covered)[1:2] != (played.card,):
        return None
    if landing == covered:
        return Harm.COVERED_LANDING
    if card == covered and blocked.onto < 0:
        return Harm.KEPT_FROM_HOME if blocked.onto == -HOME else Harm.KEPT_FROM_CELL
    if (card, landing) == (covered, played.card):
        return Harm.REVERSED
    is_joined = landing in position.group(played.card) and covered in position.group(card)
    return Harm.TIED if is_joined else None


def _needed(start: Position, win: list[Hop], last: int) -> list[int]:
    """Those of the moves up to `last` that cannot wait until after it."""
    reached = [start]
    for hop in win[: last + 1]:
        reached.append(reached[-1].play(*_moves(reached[-1], [hop])))
    needed, put_off = [last], list[int]()
    for index in reversed(range(last)):
        end = after_hops(reached[index], [win[each] for each in (*needed, index, *put_off)])
        can_wait = end is not None and _is_same(end, reached[-1])
        (put_off if can_wait else needed).insert(0, index)
    return needed


def _is_same(one: Position, other: Position) -> bool:
    """Whichever columns and cells the cards are in."""
    first, second = (
        (set(zip(each.columns, each.hidden, strict=True)), set(each.cells), each.powers)
        for each in (one, other)
    )
    return first == second


def _turn_overs(start: Position, win: list[Hop], first: int) -> Iterator[int]:
    position = start
    for index, hop in enumerate(win):
        after = position.play(*_moves(position, [hop]))
        if index >= first and after.hidden != position.hidden:
            yield index
        position = after


def _wins_later(
    before: Position, played: Move, better: tuple[Move, ...], stop: Callable[[], bool]
) -> bool:
    if reduce(Position.play, better, before).is_home(played.card):
        return False
    end = after_hops(before, [*hops_of(before, better), _hop(before, played)])
    return bool(end and solve(end, max_positions=_POSITIONS_A_RIVAL, stop=stop).moves)


class _Future(NamedTuple):
    hops: set[Hop]
    most_turned: int
    is_whole: bool


def _explore(position: Position, stop: Callable[[], bool]) -> _Future:
    """What can still be done, the soonest first. Nothing is pruned."""
    mover, start = mover_for(position.variant), pack(position)
    hops: set[tuple[int, int]] = set()
    boards, seen = [start], {start}
    for board in boards:
        if len(boards) > _BOARDS_EXPLORED or stop():
            return _Future({Hop(Card(card), onto) for card, onto in hops}, 0, False)
        for (card, to), after in mover.moves(board):
            column = board[0][to] if to < HOME else b""
            hops.add((card, -to if to >= HOME else column[-1] % DOWN if column else _SPACE))
            if (key := (tuple(sorted(after[0])), *after[1:])) not in seen:
                seen.add(key)
                boards.append(after)
    most = face_down(start[0]) - min(face_down(board[0]) for board in boards)
    return _Future({Hop(Card(card), onto) for card, onto in hops}, most, True)


def _hop(position: Position, move: Move) -> Hop:
    if move.to in (HOME, CELL):
        return Hop(move.card, -move.to)
    column = position.columns[move.to]
    return Hop(move.card, column[-1] if column else _SPACE)


def hops_of(position: Position, line: Sequence[Move]) -> list[Hop]:
    hops = []
    for move in line:
        hops.append(_hop(position, move))
        position = position.play(move)
    return hops


def _move(position: Position, hop: Hop) -> Move | None:
    """None where it cannot be played."""
    ends = [column[-1] if column else _SPACE for column in position.columns]
    if hop.onto >= 0 and hop.onto not in ends:
        return None
    move = Move(hop.card, ends.index(hop.onto) if hop.onto >= 0 else -hop.onto)
    return None if position.refusal(move) else move


def _moves(position: Position, hops: list[Hop]) -> tuple[Move, ...]:
    """For hops that are known to be legal."""
    moves = []
    for hop in hops:
        move = _move(position, hop)
        assert move
        moves.append(move)
        position = position.play(move)
    return tuple(moves)


def after_hops(position: Position, hops: list[Hop]) -> Position | None:
    for hop in hops:
        if not (move := _move(position, hop)):
            return None
        position = position.play(move)
    return position
