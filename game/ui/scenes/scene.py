"""What the loop expects of a scene."""

from abc import ABC, abstractmethod
from collections.abc import Hashable

import pygame

from ...text import tr
from ..context import Context
from ..platform.events import Input, Key
from .routes import Route, ToMenu, Transition


class Scene(ABC):
    against_the_clock = False
    """Every second counts, even one in which the process stood still."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.title = tr("Russian Solitaire")

    @property
    def takes_text(self) -> bool:
        """Whether a text field has the focus."""
        return False

    @abstractmethod
    def arrange(self) -> None:
        """Called on coming to the top, and when the window's size changes."""

    @abstractmethod
    def handle(self, event: Input) -> Transition | None: ...

    @abstractmethod
    def snapshot(self) -> Hashable:
        """The scene is redrawn when this changes, when it is moving, and after a key or click."""

    @abstractmethod
    def draw(self, surface: pygame.Surface, blend: float, only_motion: bool) -> list[pygame.Rect]:
        """Returns where it drew. `blend` is how far the frame lies between the last two steps.

        With `only_motion`, the surface still holds the last frame and the snapshot is as it
        was, so the scene may clip the surface to what has moved.
        """

    def details(self) -> Hashable:
        """Like `snapshot`, for small things that the scene can redraw as it does motion."""
        return None

    def claims(self, key: Key) -> bool:
        """Whether it needs a key that would otherwise be a shortcut everywhere."""
        return False

    def tick(self, elapsed: float) -> Transition | None:
        """Once a frame."""
        return None

    def quiet_for(self) -> float:
        """Seconds that it can go without a frame, while there is no input and nothing moves."""
        return 1

    @property
    def moving(self) -> bool:
        return False

    def step(self, step: float) -> None:  # noqa: B027
        """One fixed step of animation, while `moving`."""

    def leave(self) -> None:  # noqa: B027
        """Called when it is covered or closed."""

    def afresh(self) -> Route:
        """The way back to it from what is stored, after another window has had the turn."""
        return ToMenu()

    @abstractmethod
    def close(self) -> None:
        """Lets go of the callbacks that point back at it, which would keep its surfaces alive."""

    def toast_place(self) -> tuple[pygame.Rect, float]:
        """The area at whose foot a message goes, and the size of its type."""
        width, height = self.context.appearance.size
        size = min(width / 52, height / 38)
        return pygame.Rect(0, 0, width, height).inflate(min(0, size * 50 - width), 0), size
