"""A quick first look at numbered deals, compiled by numba. It only ever turns deals away."""

from game.rules import Card, Suit
from game.rules.cards import KING
from game.rules.variants import RUSSIAN
from game.solver.luck.layout import KINGS, PLACES, Arrangement, Layout
from game.solver.luck.winning import can_win

from .players import HABITS, careless_wins, compiled, seed, winnable_samples

_DECK = tuple(
    int(Card.of(rank, suit))
    for suit in (Suit.CLUBS, Suit.SPADES, Suit.HEARTS, Suit.DIAMONDS)
    for rank in range(1, KING + 1)
)
_ORDER, _HIDDEN = tuple(RUSSIAN.dealing.order), sum(RUSSIAN.dealing.hidden)
_WORD = 0xFFFF_FFFF
_GAMES, _MOST_WINS = (5, 5, 1, 1), (2, 2, 0, 0)
"""For each careless habit. The last two hardly vary from game to game."""
_WINNABLE, _IN_SHUFFLES = 3, 60
"""Where fewer arrangements can be won, sampling them is slow."""


@compiled
def passes(number: int, hard: bool) -> bool:
    layout, under = _dealt(number)
    if not can_win(layout, under):
        return False
    if not hard:
        return True
    seed(~number & _WORD)
    for habit in range(HABITS):
        if careless_wins(layout, under, habit, _GAMES[habit]) > _MOST_WINS[habit]:
            return False
    return len(winnable_samples(layout, under, _WINNABLE, _IN_SHUFFLES)) == _WINNABLE


@compiled
def _dealt(number: int) -> tuple[Layout, Arrangement]:
    """As `split(deal(RUSSIAN, number))` for a number from 32,000 to 2**32, but much faster."""
    deck, words = list(_DECK), _twisted(number, 102)
    for i in range(51, 0, -1):
        high, low = words[102 - 2 * i] >> 5, words[103 - 2 * i] >> 6
        j = int(((high << 26) + low) / 2**53 * (i + 1))
        deck[i], deck[j] = deck[j], deck[i]
    under, ends = [0] * PLACES, [0] * 7
    unmoved = in_play = buried = face_down = 0
    for index, column in enumerate(_ORDER):
        card, below = 1 << deck[51 - index], ends[column]
        in_play, ends[column] = in_play | card, card
        face_down |= card if index < _HIDDEN else 0
        fits = below == card << 1 if below else bool(card & KINGS)
        if not fits or (card | below) & face_down:
            unmoved, buried, under[card.bit_length()] = unmoved | card, buried | below, below
    return Layout(unmoved, in_play, buried, face_down, 0), under


@compiled
def _twisted(key: int, count: int) -> list[int]:
    """The first words of `random.Random(key)`. numba seeds its own twister in another way."""
    state = [19650218] * 624
    for i in range(1, 624):
        state[i] = 1812433253 * (state[i - 1] ^ state[i - 1] >> 30) + i & _WORD
    i = 1
    for turn in range(624 + 623):
        mixed = state[i - 1] ^ state[i - 1] >> 30
        if turn < 624:
            state[i] = (state[i] ^ mixed * 1664525) + key & _WORD
        else:
            state[i] = (state[i] ^ mixed * 1566083941) - i & _WORD
        i += 1
        if i == 624:
            state[0], i = state[623], 1
    state[0], words = 0x8000_0000, [0] * count
    for i in range(count):
        word = state[i] & 0x8000_0000 | state[i + 1] & 0x7FFF_FFFF
        word = state[i + 397] ^ word >> 1 ^ (word & 1) * 0x9908_B0DF
        word ^= word >> 11
        word ^= word << 7 & 0x9D2C_5680
        word ^= word << 15 & 0xEFC6_0000
        words[i] = word ^ word >> 18
    return words
