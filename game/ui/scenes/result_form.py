"""A form that reveals a result. No input waits for that, and a hurried Enter does not skip it."""

import pygame

from ...play.game import Rival
from ...play.haste import TAPPING
from ...text import tr
from ..context import Context
from ..platform.events import Input, Key, Press
from ..widgets.reveal import Reveal
from .form import Form
from .routes import Transition


class ResultForm(Form):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.reveal = Reveal(context.audio.play, context.appearance.lively)
        self._last_key = context.now

    def skip(self) -> None:
        self.reveal.skip()

    def handle(self, event: Input) -> Transition | None:
        if isinstance(event, Key):
            # A player who is tapping H and Enter should see the result, not the next game.
            tapping, self._last_key = self.context.now - self._last_key < TAPPING, self.context.now
            if event.name in ("escape", "space") and self.moving:
                self.skip()
                return None
            if tapping and event.name in ("enter", "space") and self.group.focus == 0:
                return None
        if isinstance(event, Press):
            self.skip()
        return super().handle(event)

    @property
    def moving(self) -> bool:
        return self.reveal.moving

    def step(self, step: float) -> None:
        self.reveal.step(step)

    def draw(self, surface: pygame.Surface, blend: float, only_motion: bool) -> list[pygame.Rect]:
        parts = super().draw(surface, blend, only_motion)
        self.reveal.draw(surface)
        return parts


def against(rival: Rival, score: int) -> str:
    if score > rival.score:
        return tr("You beat your friend's {points}!", points=rival.score)
    if score == rival.score:
        return tr("A tie with your friend's {points}.", points=rival.score)
    return tr("Your friend's {points} still stands.", points=rival.score)
