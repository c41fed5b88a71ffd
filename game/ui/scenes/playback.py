"""Watching a line of moves, with pause, step, speed and a timeline."""

from abc import abstractmethod
from collections.abc import Collection, Hashable

import pygame

from ...play.game import Game
from ...play.wording import deal_words
from ..actions import WATCHING
from ..board.sidebar import Status
from ..context import Context
from ..platform.events import Event, Wheel
from ..widgets.buttons import Button
from ..widgets.slider import Slider, Stretch
from ..widgets.widget import Widget
from .board_scene import BoardScene
from .scene import Back, Transition

PANEL_LINES = 5.0
_SPEEDS = (0.5, 1, 2, 4, 8)
_SECONDS_A_MOVE = 1.3


class Playback(BoardScene):
    """It plays a copy, so watching changes nothing."""

    actions: Collection[str] = (*WATCHING, "copy")
    playable = False
    heading: str

    def __init__(self, context: Context, copy: Game, playing: bool) -> None:
        super().__init__(context, copy)
        self.playing = playing
        self.first = 0
        self._speed = 1
        self._waited = 0.0

    @abstractmethod
    def stretches(self) -> tuple[Stretch, ...]:
        """The timeline's parts, in moves from `first`."""

    @abstractmethod
    def take_over(self) -> Transition:
        """Goes on playing from the move on show."""

    def tools(self) -> dict[str, bool]:
        back, forward = self.game.cursor > self.first, self.game.can_redo
        return {
            "first": back,
            "back": back,
            "forward": forward,
            "last": forward,
            "slower": self._speed > 0,
            "pause": True,
            "faster": self._speed < len(_SPEEDS) - 1,
            "close": True,
            "take_over": not self.game.as_good_as_won,
        }

    def status(self) -> Status:
        game = self.game
        move = "Move", f"{game.cursor - self.first} / {len(game.moves) - self.first}"
        return Status(self.heading, deal_words(game), (move, ("Speed", f"{_SPEEDS[self._speed]}×")))

    def extras(self) -> Hashable:
        return self.game.cursor, self.playing, self.stretches()

    def adapt(self, widgets: list[Widget]) -> None:
        assert self.panel
        for widget in widgets:
            if isinstance(widget, Button) and widget.icon == "pause" and not self.playing:
                widget.icon, widget.label = "play", "Play"
        em, panel, first = self.board.frame.type_size, self.panel.rect, self.first
        rect = pygame.Rect(panel.left + em / 2, panel.bottom - em * 2.7, panel.w - em, em * 2.5)
        at, length = self.game.cursor - first, len(self.game.moves) - first
        widgets.append(
            Slider(
                rect, "Timeline", em, at, length, lambda n: self.seek(first + n), self.stretches()
            )
        )

    def handle(self, event: Event) -> Transition | None:
        if isinstance(event, Wheel):
            self.seek(self.game.cursor - event.up)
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
        game, before = self.game, self.game.cursor
        self.playing, self._waited = False, 0
        game.cursor = max(self.first, min(index, len(game.moves)))
        if game.cursor == before + 1:
            self.board.perform(game, before)
        else:
            self.board.show(game.position)

    def do_first(self) -> None:
        self.seek(self.first)

    def do_back(self) -> None:
        self.seek(self.game.cursor - 1)

    def do_forward(self) -> None:
        self.seek(self.game.cursor + 1)

    def do_last(self) -> None:
        self.seek(len(self.game.moves))

    def do_pause(self) -> None:
        if not self.game.can_redo:
            self.do_first()
        self.playing = not self.playing

    def do_slower(self) -> None:
        self._speed = max(self._speed - 1, 0)

    def do_faster(self) -> None:
        self._speed = min(self._speed + 1, len(_SPEEDS) - 1)

    def do_take_over(self) -> Transition | None:
        if self.game.as_good_as_won:
            self.context.toast.say("Nothing is left to play from here. Step back first")
            return None
        return self.take_over()

    def do_close(self) -> Transition:
        return Back()
