"""Why a game is lost, as one short chain of steps drawn from a proof.

Few proofs fit in six steps. Of a longer one, the chain follows one circle of cards that wait for
each other, through the last move if it can, and a closing step vouches for the side branches.
"""

from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from ...rules import Building, Card, Move, Position
from ..scope import EITHER, Scope
from .knots import Proof, Ways, prove, small_knots, tightened
from .reasons import SUMMARIES, Kind, Link
from .ways_out import IN_CELL, IN_SPACE, Cause, Stays, listed, ways_out

SCOPE = Scope(
    building=list(Building),
    cells=range(5),
    take_back=EITHER,
    steps=[(1,), (1, -1), (1, -12)],
    kings_only=EITHER,
    whole_suits=EITHER,
    parked=True,
)
MOST_STEPS = 6
_EFFORT = 300
# What makes a circle less telling, in steps: exposing a card, or following an unlikely way out.
_EXPOSING, _ASIDE, _IDLE = 3, 20, 60

_UNSEEN_KINDS = Kind.LANDING_UNSEEN, Kind.LOWER_UNSEEN, Kind.MATE_UNSEEN
_BY_ITSELF = {
    Kind.LANDING_COVERED: Kind.LANDING_BENEATH,
    Kind.LOWER_COVERED: Kind.LOWER_BENEATH,
    Kind.MATE_COVERED: Kind.MATE_BENEATH,
    Kind.COLUMN_HELD: Kind.OWN_COLUMN_HELD,
}
_FORCED = Kind.MUST_LAND, Kind.MUST_TAKE_SPACE, Kind.MUST_TAKE_CELL
_SUPPOSED = Kind.SUPPOSE_LAND, Kind.SUPPOSE_SPACE, Kind.SUPPOSE_CELL


class Chain(NamedTuple):
    steps: tuple[Link, ...]
    exposed: tuple[Card, ...]
    """The face-down cards whose places the steps give away."""

    @property
    def is_whole_proof(self) -> bool:
        return not any(step.kind in SUMMARIES for step in self.steps)


def why_lost(
    position: Position, last_move: Move | None, peek: bool, stop: Callable[[], bool]
) -> Chain | None:
    """None if no proof of this kind is found, which says nothing about the position.

    `last_move` is the one that led here. Face-down cards are used only with `peek`, and even
    then only if those in sight are not enough.
    """
    if position not in SCOPE:
        return None
    views = [position.masked(), position] if peek and any(position.hidden) else [position.masked()]
    proof = next(filter(None, (prove(Stays.of(view), _EFFORT, stop) for view in views)), None)
    if proof is None:
        return None
    premises, knot = _one_case(proof)
    teller = _Teller(knot, last_move.card if last_move else None, premises)
    steps = (not premises and teller.whole_proof()) or teller.circle()
    return Chain(tuple(steps), teller.exposed(steps))


def _one_case(proof: Proof) -> tuple[list[Link], Proof]:
    """The moves that lead soonest to a knot, and that knot."""
    premises = []
    while proof.cases:
        land, space, cell = _FORCED if len(proof.cases) == 1 else _SUPPOSED
        (card, to), proof = min(proof.cases.items(), key=lambda case: case[1].depth)
        if to in (IN_SPACE, IN_CELL):
            premises.append(Link(space if to == IN_SPACE else cell, (card,)))
        elif any(to in column for column in proof.stays.start.columns):
            premises.append(Link(land, (card, Card(to))))
        else:
            premises.append(Link(land, (card,), unseen=Card(to)))
    return premises, proof


class _Edge(NamedTuple):
    cost: int
    step: Link
    waits_for: Card


class _Teller:
    def __init__(self, proof: Proof, last: Card | None, premises: list[Link]) -> None:
        self._stays, self._knot, self._premises = proof.stays, proof.staying, premises
        self._ways: Ways = ways_out(proof.stays)
        self._last = None if last is None or proof.stays.moved >> last & 1 else last
        start = proof.stays.start
        stacks = zip(start.columns, start.hidden, strict=True)
        self._face_down = {card for column, hidden in stacks for card in column[:hidden]}

    def exposed(self, steps: list[Link]) -> tuple[Card, ...]:
        named = dict.fromkeys(card for step in steps for card in step.cards)
        return tuple(card for card in named if card in self._face_down)

    def whole_proof(self) -> list[Link]:
        proofs = (
            [self._step(card, cause, (listed(cause.staying) or [card])[0]) for card, cause in knot]
            for knot in small_knots(self._ways, self._knot, MOST_STEPS)
        )
        return min(
            (list(dict.fromkeys(steps)) for steps in proofs),
            key=lambda steps: (len(self.exposed(steps)), len(steps), not steps[0].by_last_move),
            default=[],
        )

    def circle(self) -> list[Link]:
        supposed = [premise.cards[0] for premise in self._premises]
        order = sorted(
            listed(self._knot),
            key=lambda c: (c == self._last, c in supposed, c not in self._face_down, -c.rank),
        )
        # Every card of a tight knot matters, so the circle is not an idle one.
        knot = tightened(self._ways, self._knot, order)
        edges = {card: list(self._edges(card, knot)) for card in listed(knot)}
        everything = [edge for its_edges in edges.values() for edge in its_edges]
        openings = (
            [edge for edge in everything if edge.step.by_last_move]
            or [edge for edge in everything if edge.waits_for in supposed]
            or everything
        )
        _, steps = min((_closed(edge, edges) for edge in openings), key=lambda found: found[0])
        room = MOST_STEPS - len(self._premises) - 1
        if len(steps) > room:
            steps[room - 1 :] = [Link(Kind.WAITS, (steps[room - 1].cards[0], steps[0].cards[0]))]
        # Room to spare goes to the first question about a card: why not its likeliest way out?
        for step in steps[:0:-1]:
            likeliest = min(edges[step.cards[0]], key=lambda edge: edge.cost)
            was_aside = any(edge.step == step and edge.cost > _ASIDE for edge in everything)
            if len(steps) < room and was_aside and likeliest.cost == 1:
                steps.insert(steps.index(step), likeliest.step)
        chose = any(premise.kind in _SUPPOSED for premise in self._premises)
        waiting = tuple(dict.fromkeys(step.cards[0] for step in steps))[:3]
        closing = Link(Kind.NO_OTHER_CHOICE if chose else Kind.NO_OTHER_WAY, waiting)
        return [*self._premises, *steps, closing]

    def _edges(self, card: Card, knot: int) -> Iterator[_Edge]:
        ways = self._ways[card]
        for way in ways:
            # The ways are listed with the likeliest first: landings, spaces, cells, home.
            aside = way.to != ways[0].to and way.to < 0
            for cause in way.causes:
                for other in () if cause.staying & ~knot else listed(cause.staying) or [card]:
                    step = self._step(card, cause, other)
                    cost = 1 + _ASIDE * aside + _EXPOSING * len(self.exposed([step]))
                    # Of the cards in a tie, one that is seated was never likely to undo it.
                    idle = cause.kind is Kind.LANDING_TIED and self._is_seated(other)
                    yield _Edge(cost + _IDLE * idle, step, other)

    def _is_seated(self, card: Card) -> bool:
        return self._stays.bases[card] in self._stays.start.variant.landings(card)

    def _step(self, card: Card, cause: Cause, other: Card) -> Link:
        """A cause, told with the one of its staying cards that the chain goes on to."""
        staying, kind, about = cause
        if kind in _UNSEEN_KINDS:
            return Link(kind, tuple(dict.fromkeys((card, other))), unseen=about)
        last = self._last
        if kind is Kind.LANDING_TIED:
            is_new = last is not None and bool(staying >> last & 1)
            kind = Kind.LANDING_CARRIED if other == about else kind
        elif kind is Kind.LANDING_HOME:
            is_new = about == last
        elif other == card:
            kind, is_new = _BY_ITSELF.get(kind, kind), card == last
        else:
            is_new = other == last and kind not in (Kind.LOWER_STUCK, Kind.MATE_ASTRAY)
        cards = tuple(dict.fromkeys(filter(None, (card, about, other))))
        return Link(kind, cards, by_last_move=is_new)


def _closed(opening: _Edge, edges: dict[Card, list[_Edge]]) -> tuple[int, list[Link]]:
    """The cheapest circle that opens with this step, and its cost."""
    first, serial = opening.step.cards[0], 0
    queue, done = [(opening.cost, serial, opening.waits_for, [opening.step])], set()
    while True:
        cost, _, card, steps = heappop(queue)
        # A landing that has gone home waits for nothing, so it closes no circle.
        if card == first and steps[-1].kind is not Kind.LANDING_HOME:
            return cost, steps
        if card not in done:
            done.add(card)
            for edge in edges[card]:
                if edge.step.kind is not Kind.LANDING_HOME:
                    serial += 1
                    heappush(queue, (cost + edge.cost, serial, edge.waits_for, [*steps, edge.step]))
