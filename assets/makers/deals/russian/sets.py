"""Russian Solitaire's moves on the sets of game/solver/proofs/winning.py.

They hold for every arrangement of the face-down cards, so one line can be tried on many.
"""

from game.solver.proofs.winning import KINGS, Arrangement, Sets, tangle


def each(cards: int) -> list[int]:
    listed = []
    while cards:
        listed.append(cards & -cards)
        cards &= cards - 1
    return listed


def face_down_stacks(sets: Sets, under: Arrangement) -> list[tuple[int, int]]:
    """Each face-up card that lies on face-down ones, and on how many."""
    stacks = []
    for card in each(sets.unmoved & ~sets.face_down):
        depth, below = 0, under[card.bit_length()]
        while below & sets.face_down:
            depth, below = depth + 1, under[below.bit_length()]
        if depth:
            stacks.append((card, depth))
    return stacks


def dealt_again(under: Arrangement, stacks: list[tuple[int, int]], order: list[int]) -> Arrangement:
    """The arrangement in which the face-down cards lie in this order."""
    under, dealt = under.copy(), 0
    for card, depth in stacks:
        for index in range(dealt, dealt + depth):
            under[card.bit_length()] = order[index]
            card = order[index]
        under[card.bit_length()] = 0
        dealt += depth
    return under


def going_home(sets: Sets) -> int:
    return sets.in_play & ~sets.buried & ~(sets.in_play << 1)


def movable(sets: Sets, under: Arrangement) -> int:
    """The cards worth moving: one that can go home, which never hurts, or else all that can."""
    going = going_home(sets)
    if going:
        return going & -going
    unmoved, in_play, buried, face_down, spaces = sets
    cards = unmoved & ~face_down & KINGS if spaces else 0
    ready = unmoved & ~face_down & (in_play & ~buried) >> 1
    while ready:
        card = ready & -ready
        ready ^= card
        if tangle(under, card, in_play & ~unmoved, 0) < 0:
            cards |= card
    return cards


def moved(sets: Sets, under: Arrangement, card: int) -> Sets:
    """After a card has gone home if it can, and otherwise to its landing."""
    unmoved, in_play, buried, face_down, spaces = sets
    if card & going_home(sets):
        in_play ^= card
        spaces += 1 if card & KINGS & ~unmoved else 0
    elif card & KINGS & unmoved:
        spaces -= 1
    if card & unmoved:
        below = under[card.bit_length()]
        unmoved, buried, face_down = unmoved ^ card, buried ^ below, face_down & ~below
        if not below:
            spaces += 1
        elif below & KINGS & sets.face_down and not under[below.bit_length()]:
            unmoved ^= below
    return Sets(unmoved, in_play, buried, face_down, spaces)


def turns_over(sets: Sets, under: Arrangement, card: int) -> bool:
    return bool(card & sets.unmoved and under[card.bit_length()] & sets.face_down)
