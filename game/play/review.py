"""What a finished game teaches: where it was lost, and whether that could have been seen."""

from typing import NamedTuple

from ..rules import Move
from ..solver import Verdict
from .adviser import GLANCE, Adviser, Survey
from .game import Game
from .wording import move_words


class Comment(NamedTuple):
    text: str
    mistake: Move | None = None
    better: Move | None = None


def comment(adviser: Adviser, game: Game, survey: Survey) -> Comment:
    """On the position at the game's cursor, and the move that was played from it."""
    index = game.cursor
    if game.position.won:
        return Comment("Won: all 52 cards are home.")
    if index == survey.last_winnable == survey.first_lost - 1 and game.can_redo:
        return _turning_point(adviser, game)
    if index <= survey.last_winnable:
        state = "Still winnable."
    elif survey.first_lost == 0:
        state = "This deal could never be won."
    elif index >= survey.first_lost:
        state = f"Lost since move {survey.first_lost}."
    else:
        state = "The search could not decide this position." if survey.complete else "Thinking…"
    if game.can_redo:
        state += f" Next: {move_words(game.position, game.moves[index])}."
    return Comment(state)


def _turning_point(adviser: Adviser, game: Game) -> Comment:
    position, mistake = game.position, game.moves[game.cursor]
    text = f"{move_words(position, mistake)} lost the game."
    solution = adviser.solution(position, GLANCE)
    line = adviser.fair_line(game.positions, game.cursor)
    if not solution or not solution.moves or line is None:
        return Comment(text, mistake)
    end = position
    for move in line:
        end = end.play(move)
    if not (fair := adviser.solution(end, GLANCE)):
        return Comment(text, mistake)
    if game.open_cards:
        better, moral = solution.moves[0], "With open cards, luck had no part in it."
    elif line and fair.verdict is Verdict.WINNABLE:
        better, moral = line[0], "The fair hint finds it: a mistake, not bad luck."
    elif fair.verdict is Verdict.UNKNOWN:
        better, moral = solution.moves[0], "Whether the fair hint keeps the win is not known."
    else:
        better, moral = solution.moves[0], "The fair hint misses it too: bad luck."
    return Comment(f"{text} {move_words(position, better)} kept the win. {moral}", mistake, better)
