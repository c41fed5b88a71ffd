"""The keys that ask about the cards, and the choosing of a move from those available."""

from ...rules import Move, Position
from ...text import tr, tr_n
from ..actions import Action
from ..platform.events import Key
from ..scenes.play_scene import PlayScene
from .cards import Sight
from .words import sentences


class Questions:
    def __init__(self, scene: PlayScene) -> None:
        self._scene = scene
        self._chosen: tuple[Position, Move] | None = None

    @property
    def sight(self) -> Sight:
        session = self._scene.session
        lit = session.advice.lit if session.advice else ()
        return Sight(
            session.game.position, self._scene.board.layout.moves, session.game.open_cards, lit
        )

    @property
    def chosen(self) -> Move | None:
        """The move last offered, until the cards or the player's mind move on."""
        fresh = self._chosen and self._chosen[0] == self._scene.session.game.position
        return self._chosen[1] if self._chosen and fresh else None

    def forget(self) -> None:
        self._chosen = None

    def answer(self, action: Action, key: Key) -> list[str]:
        sight, (pile, card) = self.sight, self._scene.input.keyboard.cursor
        if action is Action.READ_NUMBERED:
            return [sight.column(int(key.name) - 1)]
        if action is Action.READ_COLUMN and pile < len(sight.position.columns):
            return [sight.column(pile)]
        if action in (Action.READ_COLUMN, Action.READ_HOME):
            return [sight.foundations(), sight.cells()]
        if action is Action.READ_COLUMNS:
            return sight.columns()
        if action is Action.READ_ENDS:
            return sight.ends()
        if action is Action.READ_LANDING:
            card = self._scene.input.keyboard.held or card
            return sight.landings(card) if card else [tr("There is no card here.")]
        moves = sight.moves()
        if not moves:
            return [tr("No move is available.")]
        if action is Action.READ_MOVES:
            return [tr_n("{count} move.", "{count} moves.", len(moves)), *map(sight.offer, moves)]
        return [self._choose(moves, -1 if key.shift else 1)]

    def _choose(self, moves: list[Move], step: int) -> str:
        scene, chosen = self._scene, self.chosen
        index = (moves.index(chosen) + step if chosen else min(step, 0)) % len(moves)
        self._chosen = scene.session.game.position, moves[index]
        scene.input.let_go()
        scene.input.keyboard.point_at(moves[index].card)
        scene.group.focus, scene.popup = None, ()
        count = tr("{number} of {total}", number=index + 1, total=len(moves))
        return sentences(self.sight.offer(moves[index]), count)
