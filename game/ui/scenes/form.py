"""A scene made of text, pictures and widgets."""

from abc import abstractmethod
from collections.abc import Callable, Hashable, Mapping
from typing import Any

import pygame

from ...text import tr_in
from ..actions import Action, action_for
from ..context import Context
from ..platform.devices import prompting
from ..platform.events import Input, Key
from ..widgets.field import Field
from ..widgets.group import Group
from ..widgets.page import Box, Page
from .routes import Back, Transition
from .scene import Scene


class Form(Scene):
    """A widget's callback returns a transition, or True if the page must be built again."""

    clear: Box | None = None
    """The page covers only this and has no felt, and the scene draws what shows through."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.group = Group()

    @abstractmethod
    def build(self, page: Page) -> None: ...

    def actions(self) -> Mapping[Action, Callable[[], Any]]:
        """What its keys set off."""
        return {Action.CLOSE: Back}

    def shortcut(self, key: Key) -> Any:
        actions = self.actions()
        return actions[action]() if (action := action_for(key, actions)) else None

    @property
    def takes_text(self) -> bool:
        return isinstance(self.group.focused, Field)

    def close(self) -> None:
        self.group.replace([])
        self.page.widgets.clear()

    def arrange(self) -> None:
        self.today = self.context.player.today()
        self._prompting = prompting()
        self.page = Page(self.context.appearance, self.clear)
        self.build(self.page)
        widgets = self.page.widgets
        self.group.replace(widgets)
        if not self.group.focused or not self.group.focused.enabled:
            self.group.focus = next((n for n, each in enumerate(widgets) if each.enabled), None)

    def change(self, **settings: Any) -> bool:
        self.context.player.choose(**settings)
        return True

    def claims(self, key: Key) -> bool:
        return self.group.takes(key)

    def handle(self, event: Input) -> Transition | None:
        outcome = isinstance(event, Key) and not self.claims(event) and self.shortcut(event)
        outcome = outcome or self.group.handle(event)
        if outcome is True:
            self.arrange()
        return outcome if isinstance(outcome, Transition) else None

    def tick(self, elapsed: float) -> Transition | None:
        self.group.tick(elapsed)
        if self.today != self.context.player.today() or self._prompting != prompting():
            self.arrange()
        return None

    def snapshot(self) -> Hashable:
        return self.group.snapshot()

    def draw(self, surface: pygame.Surface, blend: float, only_motion: bool) -> list[pygame.Rect]:
        surface.blit(self.page.surface, (0, 0))
        self.group.draw(surface, self.page.theme)
        return [surface.get_rect()]

    def back_button(self, page: Page) -> None:
        page.button(
            (24, 18, 116, 42),
            tr_in("to the screen before", "Back"),
            self.actions()[Action.CLOSE],
            icon="left",
        )
