"""What speech does alike in every scene: it tells what is new, and reads lines on request."""

from abc import ABC, abstractmethod

from ...text import tr
from ..actions import Action
from ..platform.events import Key
from ..scenes.scene import Scene

_STEPS = {Action.NEXT_LINE: 1, Action.PREVIOUS_LINE: -1}


class Reader(ABC):
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.urgent = False
        """The latest news makes whatever was said before it stale."""
        self._line = -1

    @abstractmethod
    def lines(self) -> list[str]:
        """All that is on the screen, in the order of reading."""

    @abstractmethod
    def news(self) -> list[str]:
        """What has changed since it was last asked. The first time, where the player is."""

    def answer(self, key: Key, action: Action | None) -> list[str] | None:
        """It sees every key before the scene does. None leaves the key to the scene."""
        if action is Action.READ_SCREEN:
            return self.lines()
        if action not in _STEPS:
            return None
        lines = self.lines()
        wanted = self._line + _STEPS[action]
        self._line = max(0, min(wanted, len(lines) - 1))
        edge = tr("Top of the screen") if wanted < 0 else tr("End of the screen")
        return [edge] * (wanted != self._line) + lines[self._line : self._line + 1]

    def close(self) -> None:  # noqa: B027
        """Another scene has come to the top, or speech is off."""
