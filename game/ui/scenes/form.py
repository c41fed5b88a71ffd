"""A scene made of text, pictures and widgets."""

from abc import abstractmethod
from collections.abc import Hashable
from typing import Any

import pygame

from ..context import Context
from ..platform.events import Event, Key
from ..widgets.group import Group
from ..widgets.page import Page
from .scene import Back, Scene, Transition


class Form(Scene):
    """A widget's callback returns a transition, or True if the page must be built again."""

    clear = False
    """The page has no felt of its own, and the scene draws what shows through."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.group = Group()

    @abstractmethod
    def build(self, page: Page) -> None: ...

    def shortcut(self, key: Key) -> Any:
        return Back() if key.name == "escape" and not key.repeat else None

    def arrange(self) -> None:
        self.page = Page(self.context.look, self.clear)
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

    def handle(self, event: Event) -> Transition | None:
        outcome = isinstance(event, Key) and not self.claims(event) and self.shortcut(event)
        outcome = outcome or self.group.handle(event)
        if outcome is True:
            self.arrange()
        return outcome if isinstance(outcome, Transition) else None

    def tick(self, elapsed: float) -> Transition | None:
        self.group.tick(elapsed)
        return None

    def appearance(self) -> Hashable:
        return self.group.appearance()

    def draw(self, surface: pygame.Surface, blend: float, only_motion: bool) -> list[pygame.Rect]:
        surface.blit(self.page.surface, (0, 0))
        self.group.draw(surface, self.page.theme)
        return [surface.get_rect()]

    def back_button(self, page: Page) -> None:
        page.button((24, 18, 104, 42), "Back", Back, icon="left", tip="Back  (Esc)")
