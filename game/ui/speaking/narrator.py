"""Follows the player from scene to scene, and gives the voice what is new in each frame."""

from ...text import tr
from ..actions import READING, Action, action_for
from ..context import Context
from ..platform.events import Key
from ..scenes.form import Form
from ..scenes.play_scene import PlayScene
from ..scenes.scene import Scene
from .pages import PageReader
from .reader import Reader
from .table import TableReader
from .words import sentences

_BETWEEN_TICKS = 2.0


class Narrator:
    def __init__(self, context: Context, asked: bool) -> None:
        """It was `asked` for just now, and is not remembered from another day."""
        self._context = context
        self._voice = context.voice = context.voice or context.start_voice()
        self._reader: Reader | None = None
        self._greeting = [_greeting()] * asked
        self._toasts: list[str] = []
        self._progress: str | None = None
        self._next_tick = 0.0
        self._last = ""
        self._reply: list[str] = []
        self._provoked = True
        """What the player brings about cuts in. What happens by itself waits its turn."""
        context.toast.listener = self._toasts.append

    def provoke(self) -> None:
        self._provoked = True

    def takes(self, key: Key, scene: Scene) -> bool:
        """Whether the key was for speech alone."""
        if not self._voice.ready or self._voice.failure:
            return False
        self.tell(scene)  # two keys can come in one frame
        self._provoked, reader = True, self._reader_of(scene)
        action = None if scene.takes_text and scene.claims(key) else action_for(key, READING)
        if action is Action.SAY_AGAIN:
            self._reply = [self._last]
        elif (reply := reader.answer(key, action)) is not None:
            self._reply = reply
        else:
            return False
        return True

    def tell(self, scene: Scene) -> None:
        """Once a frame, after everything has happened."""
        if self._voice.failure:
            self._give_up(scene)
        elif self._voice.ready:
            known, reader = self._reader, self._reader_of(scene)
            reply, self._reply, news = self._reply, [], reader.news()
            news = self._toasts + news if reader is known else news + self._toasts
            if words := sentences(*self._greeting, *reply, *news):
                self._voice.say(words, self._provoked or reader.urgent)
                self._last, self._greeting, self._provoked = words, [], False
            self._toasts.clear()
        else:
            self._wait()

    def close(self) -> None:
        self._context.toast.listener = None
        if self._reader:
            self._reader.close()
        if not self._voice.failure:
            self._context.toast.say(tr("Speech off"))
            if self._voice.ready:
                self._voice.say(tr("Speech off"), True)

    def _reader_of(self, scene: Scene) -> Reader:
        if not self._reader or self._reader.scene is not scene:
            if self._reader:
                self._reader.close()
            assert isinstance(scene, Form | PlayScene)
            self._reader = PageReader(scene) if isinstance(scene, Form) else TableReader(scene)
        return self._reader

    def _wait(self) -> None:
        """A tick tells a player who cannot see the toast that the key has worked."""
        context = self._context
        if self._progress != self._voice.progress:
            self._progress = self._voice.progress
            context.toast.say(self._progress or tr("Starting speech…"))
            self._toasts.pop()
        if context.now >= self._next_tick:
            self._next_tick = context.now + _BETWEEN_TICKS
            context.audio.play("tick")

    def _give_up(self, scene: Scene) -> None:
        context = self._context
        context.player.choose(speech=False)
        context.toast.say(self._voice.failure, important=True)
        context.audio.play("refuse")
        context.voice = None
        scene.arrange()


def _greeting() -> str:
    return tr(
        "Speech on. Tab goes from button to button, {read} reads the screen, and {keys} lists "
        "the keys.",
        read=Action.READ_SCREEN.key_names[0],
        keys=Action.KEYS.key_names[0],
    )
