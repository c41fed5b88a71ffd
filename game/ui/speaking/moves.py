"""What has just happened to the cards, in a few words."""

from collections.abc import Sequence

from ...play.events import Moved
from ...play.game import Game
from ...rules import HOME
from ...text import tr, tr_n
from .cards import move_words

_NAMED = 3
"""Of more cards than this that go home together, only the number is said."""


def played(moves: Sequence[Moved]) -> list[str]:
    """The moves of one command, and then what each column that they left now shows."""
    before, after = moves[0].before, moves[-1].after
    homeward = [each for each in moves if each.move.to == HOME]
    counted = homeward if len(homeward) > _NAMED else []
    lines = [move_words(each.before, each.move) for each in moves if each not in counted]
    if counted:
        gone = sum(sum(each.after.home) - sum(each.before.home) for each in counted)
        lines.append(tr_n("{count} card goes home.", "{count} cards go home.", gone))
    if after.won:
        return lines
    sources = (each.before.place_of(each.move.card) for each in moves)
    for index in sorted(set(range(len(after.columns))).intersection(sources)):
        cards, number = after.columns[index], index + 1
        if not cards:
            lines.append(tr("Column {number} is empty.", number=number))
        elif after.hidden[index] < before.hidden[index]:
            turned = cards[after.hidden[index]]
            lines.append(tr("Turned over in column {number}: {card}.", number=number, card=turned))
        else:
            lines.append(tr("Column {number} ends in {card}.", number=number, card=cards[-1]))
    return lines


def jumped(game: Game, origin: int) -> str:
    """From the move `origin` to where the game now stands."""
    undone = game.follows[game.cursor : origin]
    if undone and all(undone[1:]):
        return tr("Undone: {move}", move=move_words(game.position, game.moves[game.cursor]))
    if not game.cursor:
        return tr("Back at the start.")
    return tr("Now at move {move}.", move=game.cursor)
