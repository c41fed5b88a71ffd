"""Composes a puzzle to a brief: deals at random, then keeps the changes that make it better."""

import math
from itertools import islice
from random import Random
from typing import NamedTuple

from game.rules import HOME, Card, Position, Variant
from game.rules.cards import KING, SUITS
from game.rules.moves import COLUMNS
from game.rules.puzzles import Aim, Goal, Puzzle
from game.solver.shortest import shortest

from .endgames import cruxes
from .study import SolutionStep, Study
from .techniques import Technique, twists

LONGEST_COLUMN = 14
_FAULT = 3.0
"""What each shortfall from the brief costs, in bits of difficulty."""
_WARMTH = 0.7
"""A change that loses this much is still kept about one time in three."""
_PATIENCE = 250
"""After this many changes in vain for each move of the solution, a draft is given up."""
_OVERHEAD = 300
"""What a draft costs besides its search, in positions."""


class Brief(NamedTuple):
    variant: Variant
    aim: Aim
    cards: int
    length: int
    """The moves of the solution; for a win, besides the safe moves home."""
    bits: float
    """The difficulty sought. More earns nothing, so that early puzzles stay gentle."""
    technique: Technique | None = None
    uses: int = 1
    traps: int = 1
    """At how many moves of the solution a tempting move must fail."""
    careless: float = 0.05
    """The most that careless play may solve."""
    positions: int = 4000
    """The most that the search may meet, which keeps hints quick."""
    effort: int = 0
    """For how many positions to go on improving a draft that already meets the brief."""
    endgame: bool = False
    """A natural move must lose where the technique is due."""


class Draft(NamedTuple):
    start: Position
    goal: Goal


def compose(brief: Brief, source: Random) -> Puzzle:
    """Work is counted, never timed, so the same seed gives the same puzzle."""
    while True:
        draft: Draft | None = None
        # A technique is rare, and is met sooner in short solutions, which then grow around it.
        first = brief.length if brief.aim is Aim.WIN else min(brief.length, 5)
        for length in range(first, brief.length):
            bits = brief.bits * length / brief.length
            stage = brief._replace(length=length, bits=bits, uses=1, traps=1, effort=0)
            if not (draft := _improved(draft, stage, source)):
                break
        else:
            if draft := _improved(draft, brief, source):
                return _proved(draft, brief)


def _improved(draft: Draft | None, brief: Brief, source: Random) -> Draft | None:
    """The best that meets the brief, from a draft or from nothing; None if progress stops."""
    best: tuple[float, Draft] | None = None
    merit = peak = -math.inf
    most, polish, stale = brief.positions, brief.effort, 0
    while polish > 0 if best else stale < _PATIENCE * brief.length:
        if not draft:
            trial = _dealt(brief, source)
        else:
            trial = draft if merit == -math.inf else _changed(draft, brief, source)
        study = Study(*trial, brief.length, most)
        stale += 1
        if best:
            polish -= study.positions + _OVERHEAD
        if judged := _judged(study, brief, merit + _WARMTH * math.log(1 - source.random())):
            draft, (merit, sound) = trial, judged
            most = min(brief.positions, 4 * study.positions + _OVERHEAD)
            if merit > peak:
                peak, stale = merit, 0
            if sound and (not best or merit > best[0]) and _always_teaches(study, brief):
                best = merit, draft
    return best[1] if best else None


def _judged(study: Study, brief: Brief, bar: float) -> tuple[float, bool] | None:
    """Its merit, and whether it meets the brief; None if the merit is not above the bar."""
    if not study.length:
        return None
    spare = brief.length // 2 if brief.aim is Aim.WIN else 0
    faults = 1.2 * max(0, brief.length - study.length, study.length - brief.length - spare)
    faults += max(0, 0.8 * brief.bits - study.bits) / 20
    if study.careless > brief.careless:
        faults += 0.6 * math.log2(study.careless / brief.careless)
    merit = 0.5 * min(study.bits, brief.bits) - 0.3 * max(0, study.bits - 1.2 * brief.bits)
    # Difficulty should come from the idea, and not from a crowd of moves that do not matter.
    merit -= 0.8 * math.log2(study.positions)
    most_beauty = 0.6 * brief.length
    if merit + most_beauty - _FAULT * faults <= bar:
        return None
    if brief.aim is not Aim.WIN:
        faults += 0.25 * max(0, study.choices_used() - study.length)
    if merit + most_beauty - _FAULT * faults <= bar:
        return None
    steps = next(study.solutions())
    faults += _flaws(steps, study.goal, brief)
    beauty = 0.5 * twists(steps, study.goal) + 0.3 * sum(step.tempting for step in steps)
    merit += min(most_beauty, beauty)
    merit -= _FAULT * faults
    return (merit, not faults) if merit > bar else None


def _flaws(steps: list[SolutionStep], goal: Goal, brief: Brief) -> float:
    flaws = 0.4 * max(0, brief.traps - sum(step.tempting for step in steps))
    if brief.technique:
        uses = brief.technique(steps, goal)
        flaws += max(0, brief.uses - uses) + 1.5 * (not uses)
        flaws += brief.endgame and not cruxes(steps, brief.technique)
    flaws += 0.5 * (not steps[0].failing)
    longest = max(len(column) for step in steps for column in step.position.columns)
    flaws += 0.5 * max(0, longest - LONGEST_COLUMN)
    last = steps[-1]
    if last.move.to < COLUMNS:
        piled = len(last.position.columns[last.move.to] + last.position.group(last.move.card))
        flaws += 0.5 * max(0, piled - LONGEST_COLUMN)
    if goal.aim is not Aim.WIN:
        # Moves home are padding when they come in a run, or make up much of the solution.
        homeward = "".join("FC"[step.move.to != HOME] for step in steps)
        flaws += homeward.count("FFF") + homeward.endswith("FF") * (len(steps) < 6)
        flaws += 0.5 * max(0, homeward.count("F") - max(1, (len(steps) + 1) // 3))
    return flaws


def _always_teaches(study: Study, brief: Brief) -> bool:
    technique = brief.technique
    solutions = list(islice(study.solutions(), 200)) if technique else []
    return not technique or (
        len(solutions) < 200 and all(technique(steps, study.goal) for steps in solutions)
    )


def _proved(draft: Draft, brief: Brief) -> Puzzle:
    """The solution and the limit come from the search that goes through the rules."""
    start, goal = draft
    limit = None if goal.aim is Aim.WIN else brief.length
    moves = shortest(start, start, goal, limit)
    if not moves or len(moves) != (limit or len(moves)):
        raise RuntimeError(f"the two searches disagree about {draft}")
    return Puzzle("", start, goal, limit, moves)


def _dealt(brief: Brief, source: Random) -> Draft:
    while True:
        home = _foundations(brief, source)
        cards = [Card.of(n, suit) for suit in SUITS for n in range(KING, home[suit], -1)]
        # Whole suits are only within reach from long runs.
        runs: list[list[Card]] = []
        for card in cards:
            joined = 0.8 if brief.aim is Aim.HOME and card.suit == SUITS[0] else 0.4
            if brief.variant.whole_suits and card.rank != KING and source.random() < joined:
                runs[-1].append(card)
            else:
                runs.append([card])
        source.shuffle(runs)
        if brief.aim is Aim.SPACE:  # or some column would always be quick to empty
            runs.sort(key=lambda run: run[0].rank != KING)
        piles: list[list[Card]] = [[] for _ in range(COLUMNS + 1)]
        filled = min(COLUMNS, brief.cards // 2)
        for index, run in enumerate(runs):
            piles[index if index < filled else source.randrange(filled)] += run
        for _ in range(brief.variant.cells):
            piles[COLUMNS].append(max(piles, key=len).pop())
        hidden = source.randint(1, 1 + brief.cards // 14) if brief.aim is Aim.TURN else 0
        goal = _goal(brief, home, source)
        if draft := _drafted(brief, piles, hidden, home, goal):
            return draft


def _foundations(brief: Brief, source: Random) -> tuple[int, ...]:
    if brief.variant.whole_suits:
        return tuple(0 if suit < brief.cards // KING else KING for suit in SUITS)
    # A few cards shared among four suits would be all Jacks, Queens and Kings.
    suits = SUITS
    if brief.variant.in_suit and brief.aim is not Aim.SPACE and brief.cards < 24:
        suits = SUITS[: source.randint(2 + brief.cards // 18, max(2, min(4, brief.cards // 4)))]
    home = [KING] * len(SUITS)
    for dealt in range(brief.cards):
        open_suits = [suit for suit in suits if home[suit]]
        evenly = dealt < 0.7 * brief.cards
        home[suits[dealt % len(suits)] if evenly else source.choice(open_suits)] -= 1
    return tuple(home)


def _goal(brief: Brief, home: tuple[int, ...], source: Random) -> Goal:
    if brief.aim is not Aim.HOME:
        return Goal(brief.aim)
    if brief.variant.whole_suits:
        return Goal(Aim.HOME, Card.of(KING, SUITS[0]))
    suit = source.choice([suit for suit in SUITS if home[suit] < KING])
    ahead = source.choice((1, 1, 2)) if brief.length > 4 else 1
    return Goal(Aim.HOME, Card.of(min(KING, home[suit] + ahead), suit))


def _changed(draft: Draft, brief: Brief, source: Random) -> Draft:
    start, goal = draft
    while True:
        piles = [*map(list, start.columns), [card for card in start.cells if card]]
        for _ in range(source.choice((1, 1, 2))):
            places = [(pile, depth) for pile in piles for depth in range(len(pile))]
            (pile, depth), (other, at) = source.sample(places, 2)
            kind = source.random()
            if kind < 0.25:
                _take_back_a_move(piles, brief.variant, source)
                continue
            if kind < 0.6:
                pile[depth], other[at] = other[at], pile[depth]
                continue
            end = depth + (1 if kind < 0.8 else source.randint(2, 8))
            moved, pile[depth:end] = pile[depth:end], []
            other = source.choice(piles[: COLUMNS + bool(start.cells)])
            at = source.randint(0, len(other))
            other[at:at] = moved
        if changed := _drafted(brief, piles, start.hidden[0], start.home, goal):
            return changed


def _take_back_a_move(piles: list[list[Card]], variant: Variant, source: Random) -> None:
    """Swaps a card onto its landing, and lifts it off again: often one move more to find."""
    column, other = source.sample(piles[:COLUMNS], 2)
    depth = source.randrange(len(column) or 1)
    riders = variant.riders(column[depth - 1]) if depth else [Card.of(KING, s) for s in SUITS]
    places = [(pile, pile.index(card)) for pile in piles for card in riders if card in pile]
    if column and places:
        pile, at = source.choice(places)
        pile[at], column[depth] = column[depth], pile[at]
        other += column[depth:]
        del column[depth:]


def _drafted(
    brief: Brief, piles: list[list[Card]], hidden: int, home: tuple[int, ...], goal: Goal
) -> Draft | None:
    """None if it is lopsided or ill formed. Face-down cards lie in the first pile alone."""
    *columns, parked = map(tuple, piles)
    variant = brief.variant
    tallest = min(LONGEST_COLUMN, brief.cards // 5 + 3 + 3 * variant.whole_suits)
    if max(map(len, columns)) > tallest or len(parked) > variant.cells:
        return None
    spaces = max(variant.kings_only, COLUMNS - brief.cards // 2)
    if (hidden and len(columns[0]) <= hidden) or columns.count(()) > spaces:
        return None
    if goal.aim is Aim.SPACE and brief.length > 2 and 1 in map(len, columns):
        return None
    cells = parked + (None,) * (variant.cells - len(parked))
    start = Position(variant, tuple(columns), (hidden,) + (0,) * (COLUMNS - 1), home, cells)
    if goal.aim is Aim.WIN and start.can_go_home_safely():
        return None
    return Draft(start, goal)
