"""The line to a turn-over that keeps the win in the most arrangements."""

from heapq import heappop, heappush

from game.solver.proofs.winning import Arrangement, Sets, can_win

from .sets import each, movable, moved, turns_over


def best_line(
    start: Sets,
    samples: list[Arrangement],
    prices: list[int],
    needed: int,
) -> tuple[int, list[int]]:
    """In how many samples the win is kept, and the cards moved. 0 if no line keeps as many as
    are `needed`.

    Among equals, the search favours lines whose cards have low `prices`. A line can only lose
    samples as it grows, so the first finished line to leave the queue is a best one. A set of
    samples is an int, and a line is tried on one sample after another only while it leads.
    """
    anyone, everyone = samples[0], (1 << len(samples)) - 1
    # A line is the index of the line that it extends, the sets there, and its last card.
    lines = [(0, start, 0)]
    queue = [(0, 0, 0, 0, 0)]
    seen = {(start.unmoved, start.in_play)}
    fragile = 0  # the samples that some line has lost: the only ones worth trying on the way
    while queue:
        losses, price, index, lost, tried = heappop(queue)
        _, sets, last = lines[index]
        finished = turns_over(sets, anyone, last)
        untried = (everyone if finished else fragile) & ~tried
        if untried:
            sample = untried & fragile if untried & fragile else untried
            sample &= -sample
            under = samples[sample.bit_length() - 1]
            if not can_win(moved(sets, under, last), under):
                losses, lost, fragile = losses + 1, lost | sample, fragile | sample
            if len(samples) - losses >= needed:
                heappush(queue, (losses, price, index, lost, tried | sample))
        elif finished:
            return len(samples) - losses, _cards(lines, index)
        else:
            sets = moved(sets, anyone, last)
            for card in each(movable(sets, anyone)):
                if not turns_over(sets, anyone, card):
                    after = moved(sets, anyone, card)
                    if (after.unmoved, after.in_play) in seen:
                        continue
                    seen.add((after.unmoved, after.in_play))
                heappush(queue, (losses, price + prices[card.bit_length()], len(lines), lost, lost))
                lines.append((index, sets, card))
    return 0, each(0)


def _cards(lines: list[tuple[int, Sets, int]], index: int) -> list[int]:
    cards = []
    while index:
        index, _, card = lines[index]
        cards.append(card)
    return cards[::-1]
