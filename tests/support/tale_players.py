"""Players of whole Tales, who move by `game.rules` and use their dolls as the window lets them."""

from bisect import bisect_left
from datetime import date, datetime
from functools import cache

from game.play.advice.post_mortem import post_mortem
from game.play.advice.verdicts import Verdicts, at_once
from game.play.game import Game
from game.play.tale.gifts import Gift
from game.play.tale.levels import LEVELS
from game.play.tale.run import Phase, Tale
from game.play.tale.scoring import deeds_of
from game.solver import Verdict, solve
from game.solver.hints import autoplay
from tests.luck.players import after_line, careless_game

_DAY = date(2026, 3, 14)
_BUDGET = 20_000


def setting_out(telling):
    return Tale("", datetime(2026, 3, 14), telling, True, LEVELS[telling.level].lives)


def careless(position, chance):
    return careless_game(position, chance)[1]


def careful(position, chance):
    return _by_the_hints(position)


_by_the_hints = cache(autoplay)


def play_round(tale, player, chance, forgiving=True):
    """The Tale after it. The player is told when only a doll can help, and tries one at random."""
    start = tale.start()
    moves = []

    def has(gift):
        return any(d.gift is gift and d.charges for d in tale.dolls_at(after_line(start, moves)))

    # With the cards in sight, even a careless player is taken to find the winning line.
    while has(Gift.LAMPLIGHTER) and len(tale.looks) < 2:
        now = _unaided(after_line(start, moves))
        tale = tale._replace(looks=(*tale.looks, sum(now.hidden)))
        for move in solve(now).moves:
            moves.append(move)
            if after_line(start, moves).hidden != now.hidden:
                break
    while not (now := after_line(start, moves)).won:
        if not _is_lost(_unaided(now)):
            line = list(player(_unaided(now), chance))
            if after_line(now, line).won:
                moves += line
                break
            ends = [_unaided(after_line(now, line[:n])) for n in range(len(line) + 1)]
            if (losing := bisect_left(ends, True, key=_is_lost)) > len(line):
                break  # stuck, although a win is left
            moves += line[:losing]
            if forgiving and now.powers and _was_bad_luck(ends[losing - 1], moves[-1:]):
                _try_another(start, moves, chance)
        elif now.powers and not _is_lost(now):
            legal = now.legal_moves()
            moves.append(chance.choice([move for move in legal if now.power_for(move)] or legal))
            if len(moves) > 300:
                break
        elif (unlucky := forgiving and _was_bad_luck(start, moves)) or has(Gift.NANNY):
            tale = tale._replace(rescues=tale.rescues + (not unlucky))
            _try_another(start, moves, chance)
        else:
            break
    points = tale.scorer().total(deeds_of(start, moves))
    return tale.after_round(after_line(start, moves), points, _DAY)


def play_tale(telling, player, way, pick, chance):
    """`pick` is given the Tales that each choice of a gift leads to, by that gift."""
    tale = setting_out(telling)
    while tale.phase is not Phase.OVER:
        if tale.phase is Phase.GIFTS:
            tale = pick(tale, choices(tale))
        else:
            tale = play_round(tale.going(way(tale)), player, chance)
    return tale


def choices(tale):
    """Pairs of a gift and the Tale with it, one for each doll who might make room."""
    return [
        (gift, tale.taking(gift, leaving))
        for gift in filter(tale.is_of_use, tale.offers)
        for leaving in ([doll.gift for doll in tale.dolls] if tale.needs_room(gift) else [None])
    ] + [(None, tale.taking(None))]


def _try_another(start, moves, chance):
    lost_by, now = moves.pop(), after_line(start, moves)
    # Where only a doll can win, trying the plain moves alone would never end.
    legal = (now if _is_lost(_unaided(now)) else _unaided(now)).legal_moves()
    moves.append(chance.choice([move for move in legal if move != lost_by] or legal))


def _was_bad_luck(start, moves):
    game = Game(after_line(start, moves[:-1]), None).after(moves[-1:])
    return post_mortem(Verdicts(at_once), game, peek=True).is_bad_luck


def _unaided(position):
    return position._replace(powers=())


def _is_lost(position):
    return solve(position, max_positions=_BUDGET).verdict is Verdict.UNWINNABLE
