"""A table with a puzzle on it: its goal is marked, and stands in the notice with the moves left."""

from ....play.game import Game
from ....play.modes.puzzle import Solving
from ....play.session import Session
from ....play.wording import goal_words
from ....rules import HOME, Card, Move
from ....rules.puzzles import Aim, Puzzle
from ...board.marks import Marks
from ...board.notice import Notice
from ...context import Context
from ..play_scene import PlayScene


class SolvingScene(PlayScene):
    def __init__(self, context: Context, mode: Solving, game: Game) -> None:
        super().__init__(context, Session(context.player, context.analysis, mode, game))
        self.solving = mode

    def goal_notice(self, words: str = "") -> Notice:
        puzzle, left = self.solving.puzzle, self.solving.moves_left(self.session.game)
        moves = None if left is None or puzzle.limit is None else (left, puzzle.limit)
        return Notice(words, title=goal_words(puzzle), icon="target", moves=moves)

    def marks(self) -> Marks:
        marks = super().marks()
        if self.solving.puzzle.limit is not None:
            # With the moves counted, going home is neither safe nor risky: it is just a move.
            marks = marks._replace(glowing=frozenset(), risky=frozenset())
        return marks._replace(goal=goal_cards(self.solving.puzzle))

    def wanted(self, card: Card) -> Move | None:
        goal, position = self.solving.puzzle.goal.card, self.session.game.position
        on_the_way = goal and card.suit == goal.suit and card in position.can_go_home()
        return super().wanted(card) or (Move(card, HOME) if on_the_way else None)


def goal_cards(puzzle: Puzzle) -> tuple[Card, ...]:
    if puzzle.goal.aim is Aim.TURN:
        columns = zip(puzzle.start.columns, puzzle.start.hidden, strict=True)
        return tuple(column[hidden - 1] for column, hidden in columns if hidden)
    return (puzzle.goal.card,) if puzzle.goal.card else ()
