"""Watching a line of moves, with stop, step, speed and a timeline."""

from abc import abstractmethod
from collections.abc import Hashable
from functools import partial

import pygame

from ....play.game import Game
from ....play.modes.watching import Watching
from ....play.session import Session
from ....solver.hints import explain
from ....text import tr, tr_in
from ....text.figures import factor_text
from ...actions import Action
from ...board.marks import Marks
from ...board.notice import Notice
from ...board.sidebar import Status
from ...context import Context
from ...platform.events import Input, Unplugged, Wheel
from ...widgets.buttons import Button
from ...widgets.slider import Slider, Stretch
from ...widgets.widget import Widget
from ..board_scene import Actions
from ..play_scene import PlayScene
from ..routes import Back, Transition
from ..sharing import copy_game

TIMELINE = 2.3
"""The lines of the notice that it takes up."""
STEPPING = (Action.FIRST, Action.BACK, Action.PLAY, Action.FORWARD, Action.LAST)
_SPEEDS = (0.5, 1, 2, 4, 8)
_SECONDS_A_MOVE = 1.3


class Playback(PlayScene):
    """It plays a copy, so watching changes nothing."""

    def __init__(self, context: Context, copy: Game, playing: bool, first: int = 0) -> None:
        super().__init__(context, Session(context.player, context.analysis, Watching(), copy))
        self.game = copy
        self.playing = playing and not context.settings.speech  # it would outrun the voice
        self.first = first
        self._speed = 1
        self._waited = 0.0
        self._captions: dict[int, str] = {}

    @abstractmethod
    def headings(self) -> tuple[str, tuple[str, ...]]: ...

    def stretches(self) -> tuple[Stretch, ...]:
        """The timeline's parts, in moves from `first`."""
        return (Stretch(0, self.game.cursor - self.first, self.context.appearance.theme.good),)

    def actions(self) -> Actions:
        game, actions = self.game, Actions()
        if game.cursor > self.first:
            actions[Action.FIRST] = partial(self.seek, self.first)
            actions[Action.BACK] = partial(self.seek, game.cursor - 1)
        if game.can_redo:
            actions[Action.FORWARD] = partial(self.seek, game.cursor + 1)
            actions[Action.LAST] = partial(self.seek, len(game.moves))
        if self._speed > 0:
            actions[Action.SLOWER] = partial(self._change_speed, -1)
        if self._speed < len(_SPEEDS) - 1:
            actions[Action.FASTER] = partial(self._change_speed, 1)
        copy = partial(copy_game, self.context, game)
        return actions | {Action.PLAY: self._play_or_stop, Action.COPY: copy, Action.CLOSE: Back}

    def status(self) -> Status:
        game = self.game
        move = (
            tr_in("which one is shown", "Move"),
            f"{game.cursor - self.first} / {len(game.moves) - self.first}",
        )
        return Status(
            *self.headings(),
            (move, (tr_in("of playback", "Speed"), factor_text(_SPEEDS[self._speed]))),
        )

    def next_move_notice(self, at_the_end: str) -> Notice:
        game = self.game
        if game.cursor not in self._captions:
            line = game.moves[game.cursor :]
            self._captions[game.cursor] = (
                explain(game.position.masked(), line) if line else at_the_end
            )
        return Notice(self._captions[game.cursor], least_height=TIMELINE)

    def marks(self) -> Marks:
        game = self.game
        return Marks(
            hint=game.moves[game.cursor] if game.can_redo and not self.board.acting else None
        )

    def extras(self) -> Hashable:
        return self.game.cursor, self.playing, self.stretches()

    def adapt(self, widgets: list[Widget]) -> None:
        assert self.panel
        for widget in widgets:
            if isinstance(widget, Button) and widget.icon == Action.PLAY.icon and self.playing:
                widget.icon = "pause"
        em, panel, first = self.board.frame.type_size, self.panel.rect, self.first
        rect = pygame.Rect(panel.left + em / 2, panel.bottom - em * 2.8, panel.w - em, em * 2.7)
        at, length = self.game.cursor - first, len(self.game.moves) - first
        widgets.append(
            Slider(
                rect,
                tr("Timeline"),
                em,
                at,
                length,
                lambda n: self.seek(first + n),
                self.stretches(),
            )
        )

    def use_cards(self, event: Input) -> bool:
        return False

    def handle(self, event: Input) -> Transition | None:
        if isinstance(event, Wheel):
            self.seek(self.game.cursor - event.up)
        elif isinstance(event, Unplugged):
            self.playing = False
        return super().handle(event)

    def tick(self, elapsed: float) -> Transition | None:
        self.playing &= self.game.can_redo
        self._waited += elapsed * _SPEEDS[self._speed] * self.playing
        if self._waited >= _SECONDS_A_MOVE:
            self.seek(self.game.cursor + 1)
            self.playing = True
        return super().tick(elapsed)

    def quiet_for(self) -> float:
        return 0 if self.playing else 1

    def seek(self, index: int) -> None:
        self.playing, self._waited = False, 0
        self.session.go_to(max(self.first, index))

    def _play_or_stop(self) -> None:
        playing = self.playing
        if not self.game.can_redo:
            self.seek(self.first)
        self.playing = not playing

    def _change_speed(self, step: int) -> None:
        self._speed += step
