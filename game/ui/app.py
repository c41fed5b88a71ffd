"""The loop and the stack of scenes."""

import gc
import time
from collections.abc import Hashable

import pygame

from .actions import ANYWHERE, action_for
from .context import Context
from .platform.clipboard import read_clipboard
from .platform.display import Display
from .platform.events import Blur, Event, Key, Translator
from .scenes import make_scene
from .scenes.scene import Back, Open, Quit, Scene, Transition
from .scenes.starting import open_file, open_text

STEP = 1 / 120
_LONGEST_CATCH_UP = 0.1
_ASLEEP_AFTER = 5.0
_FRAME = 1 / 60
_NAP = 0.045
_IDLE_AFTER = 1.5
_RESIZE_SETTLES = 0.15
_OPENING = 0.5
_PRESENCE = {
    pygame.WINDOWFOCUSGAINED: True,
    pygame.WINDOWRESTORED: True,
    pygame.MOUSEBUTTONDOWN: True,
    pygame.KEYDOWN: True,
    pygame.WINDOWFOCUSLOST: False,
    pygame.WINDOWMINIMIZED: False,
    pygame.WINDOWHIDDEN: False,
}


class App:
    def __init__(self, context: Context, display: Display, first: Open) -> None:
        self.context = context
        self.display = display
        self.running = True
        self.frames_drawn = 0
        self._scenes: list[Scene] = []
        self._translator = Translator()
        self._lag = self._last_stir = self._last_resize = 0.0
        self._drawn: Hashable = None
        self._details: Hashable = None
        self._placed, self._moving, self._stale_key = True, False, False
        self._measure()
        self._follow(first)

    @property
    def scene(self) -> Scene:
        return self._scenes[-1]

    def run(self) -> None:
        self.frame(0)
        self.display.show_icon()
        gc.freeze()  # what start-up made stays, so collections need not walk it and drop frames
        gc.enable()
        self.context.audio.start()
        last = time.perf_counter()
        while self.running:
            time.sleep(max(0.0, last + _FRAME - time.perf_counter()))
            if not self._awake():
                _nap_until(last + self.scene.quiet_for())
            now = time.perf_counter()
            self.frame(now - last)
            last = now

    def frame(self, elapsed: float) -> None:
        """Takes the waiting input, moves everything on, and draws if anything changed."""
        elapsed = 0 if elapsed > _ASLEEP_AFTER else elapsed  # a closed lid is not playing time
        events = pygame.event.get()
        if events and not self._awake():  # the nap came before the input that ended it
            self._advance([], elapsed)
            elapsed = 0
        self._advance(events, elapsed)

    def close(self) -> None:
        self.scene.leave()
        self.display.remember()
        self.display.close()

    def _advance(self, events: list[pygame.Event], elapsed: float) -> None:
        context = self.context
        context.now += elapsed
        self._track_size()
        for raw in events:
            self._receive(raw)
        self._follow(self.scene.tick(elapsed))
        moved = self._animate(elapsed)
        while context.player.database.notices:
            context.toast.say(context.player.database.notices.pop(0), important=True)
        context.toast.tick(elapsed)
        self._draw(moved)
        context.adviser.worker.update(elapsed)
        context.dealer.update(elapsed)
        if not self._awake():
            self._rest()

    def _awake(self) -> bool:
        context = self.context
        return context.now - self._last_stir < _IDLE_AFTER or context.thinking

    def _receive(self, raw: pygame.Event) -> None:
        context = self.context
        self._last_stir = context.now
        context.watched = _PRESENCE.get(raw.type, context.watched)
        if raw.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.running = False
        elif raw.type == pygame.DROPFILE:
            self._follow(open_file(context, raw.file))
        elif raw.type == pygame.DROPTEXT:
            self._follow(open_text(context, raw.text))
        elif raw.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED):
            self.display.note_state(raw.type)
        elif raw.type == pygame.WINDOWMOVED:
            self._placed = False
            if context.now < _OPENING:
                self.display.note_first_place()
        elif event := self._translator.translate(raw, context.look.density):
            self._handle(event)
        if raw.type != pygame.MOUSEMOTION:
            self._drawn = None

    def _handle(self, event: Event) -> None:
        if isinstance(event, Key):
            self._stale_key &= event.repeat
            if self._stale_key:
                return  # a key held down does not carry on into the next scene
        free_key = isinstance(event, Key) and not self.scene.claims(event) and event
        if free_key and (action := action_for(free_key, ANYWHERE)):
            self._act(action)
        else:
            self._follow(self.scene.handle(event))

    def _act(self, action: str) -> None:
        context = self.context
        if action == "paste":
            self._follow(open_text(context, read_clipboard()))
        elif action == "mute":
            context.player.choose(muted=not context.settings.muted)
            context.toast.say("Sound off" if context.settings.muted else "Sound on")
            self.scene.arrange()
        elif action == "full_screen":
            self.display.toggle_full_screen()
        elif action == "keys":
            self._follow(Back() if self.scene.name == "keys" else Open("keys", over=True))
        else:
            self.running = False

    def _follow(self, transition: Transition | None) -> None:
        while transition:
            if isinstance(transition, Quit):
                self.running = False
                return
            if before := list(self._scenes):
                self.scene.handle(Blur())
                self.scene.leave()
            if isinstance(transition, Open):
                self.context.toast.hush()
                scene = make_scene(transition, self.context)
                below = [each for each in self._scenes if each.name != scene.name]
                self._scenes = [*below, scene] if transition.over else [scene]
            elif len(self._scenes) > 1:
                self._scenes.pop()
            else:
                self._scenes = [make_scene(Open("menu"), self.context)]
            for closed in set(before).difference(self._scenes):
                vars(closed).clear()  # its widgets point back at it, and would keep its surfaces
            self.scene.arrange()
            self._drawn, self._stale_key = None, True
            transition = self.scene.tick(0)
        self.display.name(self.scene.title)

    def _measure(self) -> None:
        look = self.context.look
        look.size, look.density = self.display.surface.size, self.display.density

    def _track_size(self) -> None:
        look, now = self.context.look, self.context.now
        if self.display.surface.size != look.size:
            self._measure()
            # One jump, such as maximising, is drawn sharp at once.
            look.resizing = now - self._last_resize < 2 * _RESIZE_SETTLES
            self._last_resize = self._last_stir = now
        elif look.resizing and now - self._last_resize > _RESIZE_SETTLES:
            look.resizing = False
        else:
            return
        self.scene.arrange()
        self._drawn, self._placed = None, False

    def _animate(self, elapsed: float) -> bool:
        """Returns whether anything moved."""
        if not self.scene.moving:
            self._lag, self._moving = 0, False
            return False
        # What has only just begun to move has no idle time to catch up on.
        self._lag += min(elapsed, _LONGEST_CATCH_UP if self._moving else _FRAME)
        self._moving, self._last_stir = True, self.context.now
        while self._lag >= STEP:
            self.scene.step(STEP)
            self._lag -= STEP
        return True

    def _draw(self, moved: bool) -> None:
        context, scene = self.context, self.scene
        appearance = scene.appearance(), context.toast.text
        details, self._details = self._details, scene.details()
        if moved or appearance != self._drawn or details != self._details:
            surface = self.display.surface
            parts = scene.draw(surface, self._lag / STEP, only_motion=appearance == self._drawn)
            context.toast.draw(surface, *scene.toast_place(), context.look.theme)
            surface.set_clip(None)
            self.display.show(parts)
            self._drawn = appearance
            self.frames_drawn += 1

    def _rest(self) -> None:
        if not self._placed:
            self.display.remember()
            self._placed = True
        self.context.player.database.rest()


def _nap_until(deadline: float) -> None:
    """Or until there is input. `event.wait` would poll for it every millisecond."""
    while (left := deadline - time.perf_counter()) > 0 and not pygame.event.peek():
        time.sleep(min(left, _NAP))
