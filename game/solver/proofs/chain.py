"""Why a position is lost, as one circle of cards that wait for each other.

Most knots have twenty cards or more. The circle is drawn from one that no card can be spared
from, and opens with the way out that only the last move has stopped.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from ...rules import Building, Card, Move, Position
from ..scope import EITHER, Scope
from .knots import largest_knot, tightened
from .reasons import UNSEEN_KINDS, Kind, Link
from .ways_out import AT_HOME, IN_SPACE, Cause, WayOut, listed, set_of, ways_out

SCOPE = Scope(
    building=list(Building),
    cells=range(5),
    take_back=EITHER,
    steps=[(1,), (1, -1), (1, -12)],
    kings_only=EITHER,
    whole_suits=EITHER,
    parked=True,
)
MOST_STEPS = 5
# What makes a step less telling: a face-down card, an unlikely way out, or a card that is seated.
_STEP, _EXPOSING, _UNLIKELY, _IDLE = 2, 1, 5, 12
_MOST_LANDINGS_TOLD = 2

_BY_ITSELF = {
    Kind.LANDING_COVERED: Kind.LANDING_BENEATH,
    Kind.LOWER_COVERED: Kind.LOWER_BENEATH,
    Kind.MATE_COVERED: Kind.MATE_BENEATH,
    Kind.COLUMN_HELD: Kind.OWN_COLUMN_HELD,
}


class Wait(NamedTuple):
    """One step of a circle."""

    card: Card
    waits_for: Card
    links: tuple[Link, ...]
    """The one that leads to the next card, and those that a player would ask about."""
    only_home: bool = False
    """No other move could ever take the card from where it lies, or carry it along."""


Circle = tuple[Wait, ...]


def why_lost(position: Position, moved: Card | None, first: Card | None = None) -> Circle:
    """Empty if no short circle is found, which says nothing about the position.

    `moved` is the card whose move lost the game, and `first` the one to open with. Face-down cards
    are placed only if those in sight are not enough, and never if the position is masked.
    """
    if position not in SCOPE:
        return ()
    circles = (_Teller(view, moved).circle(first) for view in (position.masked(), position))
    return next(filter(None, circles), ())


def loses_in_plain_sight(before: Position, move: Move) -> bool:
    """Whether the cards that were face up before the move prove that it loses."""
    after = before.masked().play(move)
    if after not in SCOPE:
        return False
    ways = ways_out(after)
    return bool(largest_knot(ways, set_of(ways)))


def what_holds(position: Position, card: Card) -> tuple[Link, ...]:
    """From what is in sight, why the card has no landing. Empty if it has one, or a great many."""
    return _Teller(position.masked(), None).without_landing(card) if position in SCOPE else ()


class _Edge(NamedTuple):
    cost: int
    link: Link
    waits_for: Card
    way: WayOut


class _Teller:
    def __init__(self, position: Position, moved: Card | None) -> None:
        self._position, self._moved, self._ways = position, moved, ways_out(position)

    def circle(self, first: Card | None) -> Circle:
        largest = largest_knot(self._ways, set_of(self._ways))
        knots = {
            tightened(self._ways, largest, sorted(listed(largest), key=order))
            for order in (
                lambda card: (self._is_in_sight(card), -card.rank),
                lambda card: (self._is_in_sight(card), card.rank),
                lambda card: -card.rank,
            )
        }
        circles = (each for knot in sorted(knots) for each in self._circles(knot))
        found = [(cost, circle) for cost, circle in circles if first in (None, circle[0].card)]
        return min(found, key=lambda each: each[0], default=(0, ()))[1]

    def without_landing(self, card: Card) -> tuple[Link, ...]:
        ways = [way for way in self._ways.get(card, ()) if way.to > 0]
        if len(ways) > _MOST_LANDINGS_TOLD or not all(way.causes for way in ways):
            return ()
        return tuple(self._plainest(card, way, set_of(self._ways)) for way in ways)

    def _circles(self, knot: int) -> Iterator[tuple[int, Circle]]:
        edges = {
            card: [edge for way in self._ways[card] for edge in self._edges(card, way, knot)]
            for card in listed(knot)
        }
        onward = {
            card: [edge for edge in its if edge.waits_for != card and _is_particular(edge.link)]
            for card, its in edges.items()
        }
        for card, its_edges in edges.items():
            for opening in its_edges:
                if not _is_particular(opening.link) or not self._is_new(card, opening, knot):
                    continue
                if knot == 1 << card:
                    links = [self._plainest(card, way, knot) for way in self._ways[card]]
                    if not any(link.kind in UNSEEN_KINDS for link in links):
                        yield 0, (Wait(card, card, tuple(dict.fromkeys(links))),)
                    continue
                for first in [opening] if opening.waits_for != card else onward[card]:
                    cost, path = _closed(first, onward)
                    if 0 < len(path) <= MOST_STEPS:
                        rest = (self._wait(edge, edge, knot) for edge in path[1:])
                        yield cost, (self._wait(first, opening, knot), *rest)

    def _is_new(self, card: Card, edge: _Edge, knot: int) -> bool:
        """Whether nothing but the move stops that way out."""
        if self._moved is None:
            return True
        return edge.link.by_last_move and all(
            self._link(card, cause, card).by_last_move for cause in edge.way.stopped_by(knot)
        )

    def _wait(self, edge: _Edge, opening: _Edge, knot: int) -> Wait:
        card = edge.link.cards[0]
        told = {opening.way.to: opening.link, edge.way.to: edge.link}
        landings = [way for way in self._ways[card] if way.to > 0]
        is_next_home = card.rank == self._position.home[card.suit] + 1
        for way in self._ways[card]:
            if way.to > 0:
                is_asked = len(landings) <= _MOST_LANDINGS_TOLD
            elif way.to == AT_HOME:
                is_asked = is_next_home and not self._position.variant.whole_suits
            else:
                is_asked = way.to == IN_SPACE and not landings
            if is_asked and way.to not in told:
                told[way.to] = self._plainest(card, way, knot)
        # Landings first, as a player tries them.
        links = (told[to] for to in sorted(told, key=lambda to: to < 0))
        only_home = all(way.to == AT_HOME for way in self._ways[card])
        only_home &= not self._can_be_carried(card)
        return Wait(card, edge.waits_for, tuple(dict.fromkeys(links)), only_home)

    def _plainest(self, card: Card, way: WayOut, knot: int) -> Link:
        return min(self._edges(card, way, knot), key=lambda edge: edge.cost).link

    def _edges(self, card: Card, way: WayOut, knot: int) -> Iterator[_Edge]:
        # The ways are listed with the likeliest first: landings, spaces, cells, home.
        unlikely = way.to < 0 and way.to != self._ways[card][0].to
        for cause in way.stopped_by(knot):
            for other in listed(cause.staying) or [card]:
                link = self._link(card, cause, other)
                exposed = sum(not self._is_in_sight(each) for each in link.placed)
                idle = link.kind is Kind.LANDING_TIED and self._is_seated(other)
                idle |= link.kind is Kind.CELL_HELD and not link.by_last_move
                cost = _STEP + _UNLIKELY * unlikely + _EXPOSING * exposed + _IDLE * idle
                yield _Edge(cost, link, other, way)

    def _is_in_sight(self, card: Card) -> bool:
        return self._position.place_of(card) is not None

    def _can_be_carried(self, card: Card) -> bool:
        columns = zip(self._position.columns, self._position.hidden, strict=True)
        return any(card in column[hidden + 1 :] for column, hidden in columns)

    def _is_seated(self, card: Card) -> bool:
        landings = self._position.variant.landings(card)
        return sum(way.to > 0 for way in self._ways[card]) < len(landings)

    def _link(self, card: Card, cause: Cause, other: Card) -> Link:
        """A cause, told with the one of its staying cards that the circle goes on to."""
        staying, kind, about = cause
        if kind in UNSEEN_KINDS:
            return Link(kind, (card, about))
        moved = self._moved
        is_new = moved is not None and bool(staying >> moved & 1)
        if kind is Kind.LANDING_HOME:
            is_new = about == moved
        elif kind in (Kind.LOWER_STUCK, Kind.MATE_ASTRAY):
            is_new = False
        elif kind is Kind.LANDING_TIED and staying == 1 << about:
            kind = Kind.LANDING_ON_TOP
        elif kind is Kind.LANDING_TIED:
            kind = Kind.LANDING_CARRIED if other in (about, card) else kind
        elif other == card:
            kind = _BY_ITSELF.get(kind, kind)
        elif kind is Kind.LANDING_COVERED and about in self._position.group(card):
            kind = Kind.LANDING_WITHIN
        elif kind is Kind.LANDING_COVERED and not self._is_in_sight(about):
            kind = Kind.LANDING_BURIED
        if kind is Kind.CELL_HELD:
            is_new &= other in (moved, card)
        return Link(kind, tuple(dict.fromkeys(filter(None, (card, about, other)))), is_new)


def _is_particular(link: Link) -> bool:
    """A card that waits for any column, or for any card to turn over, waits for no one card."""
    return link.kind not in UNSEEN_KINDS and (
        link.kind is not Kind.COLUMN_HELD or link.by_last_move
    )


def _closed(first: _Edge, onward: dict[Card, list[_Edge]]) -> tuple[int, list[_Edge]]:
    """The cheapest circle that opens with this edge, and its cost. Empty if there is none."""
    start, serial = first.link.cards[0], 0
    queue, done = [(first.cost, serial, [first])], set()
    while queue:
        cost, _, path = heappop(queue)
        card = path[-1].waits_for
        # One that is awaited at home is not held up by the want of a landing.
        must_go_home = path[-1].link.kind is Kind.LOWER_STUCK
        if card == start:
            if first.way.to == AT_HOME or not must_go_home:
                return cost, path
        elif (card, must_go_home) not in done:
            done.add((card, must_go_home))
            passed = {edge.waits_for for edge in path}
            for edge in onward[card]:
                if edge.waits_for not in passed and (edge.way.to == AT_HOME or not must_go_home):
                    serial += 1
                    heappush(queue, (cost + edge.cost, serial, [*path, edge]))
    return 0, []
