"""One frame of the game: input goes to the scene in front, which moves on and is drawn."""

import gc
from collections.abc import Hashable
from typing import TYPE_CHECKING

import pygame

from ..play.storage.database import State
from ..text import tr
from .actions import ANYWHERE, Action, action_for
from .context import Context
from .platform import gamepads, loop
from .platform.clipboard import read_clipboard
from .platform.devices import Device, device, use_device
from .platform.display import Display
from .platform.events import Input, Key, Release, Translator, Unplugged
from .preparing import Preparations
from .resizing import SizeWatch
from .scenes.routes import (
    Back,
    Paste,
    Quit,
    Route,
    ToElsewhere,
    ToKeys,
    ToUnsaved,
    Transition,
)
from .scenes.scene import Scene
from .stack import SceneStack
from .toast import draw_sign

if TYPE_CHECKING:
    from .speaking.narrator import Narrator

STEP = 1 / 120
_LONGEST_CATCH_UP = 0.1
_ASLEEP_AFTER = 5.0
_FRAME = 1 / 60
_IDLE_AFTER = 1.5
_PREPARE_AFTER = 0.3
_OPENING = 0.5
_GAMEPAD_LAID_DOWN = 300
_CLOSING = (pygame.QUIT, pygame.WINDOWCLOSE)  # one click sends both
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
    def __init__(self, context: Context, display: Display, first: Route) -> None:
        self.context = context
        self.display = display
        self.running = True
        self.frames_drawn = 0
        self.gamepads = gamepads.Gamepads()
        self._stack = SceneStack(context)
        self._translator = Translator()
        self._preparations: Preparations | None = None
        self._lag = self._last_stir = 0.0
        self._drawn: Hashable = None
        self._details: Hashable = None
        self._placed, self._moving, self._stale_key = True, False, False
        self._narrator: Narrator | None = None
        use_device(Device.KEYBOARD)
        pygame.event.pump()  # a maximised window learns its size only now
        self._size = SizeWatch(context.appearance, display)
        self._follow(first)
        if context.settings.speech:
            self._start_speech(asked=False)

    @property
    def scene(self) -> Scene:
        return self._stack.scene

    def run(self) -> None:
        self.frame(0)
        self.display.show_icon()
        self.settle_in()
        gc.freeze()  # what start-up made stays, so collections need not walk it and drop frames
        gc.enable()
        loop.run(self)

    def settle_in(self) -> None:
        """Begins what the first screen should not wait for."""
        self.gamepads.start()
        self._preparations = Preparations(self.context)

    @property
    def frame_time(self) -> float:
        return self.display.frame_time

    def quiet_for(self) -> float:
        return 0 if self._awake() else self.scene.quiet_for()

    def frame(self, elapsed: float) -> None:
        """Takes the waiting input, moves everything on, and draws if anything changed."""
        timed = self.scene.against_the_clock
        if elapsed > _ASLEEP_AFTER and not timed:
            elapsed = 0  # a closed lid is not playing time
        events = pygame.event.get()
        # A nap, or a stall, came before the input that ended it.
        if events and (not self._awake() or (timed and elapsed > _LONGEST_CATCH_UP)):
            self._advance([], elapsed)
            elapsed = 0
        self._advance(events, elapsed)

    def close(self) -> None:
        self.scene.leave()
        self.gamepads.close()
        if self._preparations:
            self._preparations.close()
        self.display.remember()
        self.display.close()

    def _advance(self, events: list[pygame.Event], elapsed: float) -> None:
        context = self.context
        context.now += elapsed
        self._track_size()
        self._check_the_turn(events)
        for raw in events:
            if raw.type in gamepads.EVENTS:
                self._from_gamepad(self.gamepads.translate(raw))
            else:
                self._receive(raw)
        self._from_gamepad(self.gamepads.repeat(elapsed))
        if any(raw.type in _CLOSING for raw in events):
            self._quit()
        self._follow(self.scene.tick(elapsed))
        self._step_aside()
        self.display.text_input(self.scene.takes_text)
        moved = self._animate(elapsed)
        while context.player.database.notices:
            context.toast.say(context.player.database.notices.pop(0), important=True)
        context.toast.tick(elapsed)
        if self._narrator or context.settings.speech:
            self._speak()
        self._draw(moved)
        context.think(elapsed)
        if self._preparations and context.now > _PREPARE_AFTER:
            self._prepare(self._preparations)
        if not self._awake():
            self._rest()

    def _prepare(self, preparations: Preparations) -> None:
        route, scene = self._stack.route, self.scene
        preparations.in_the_background(route)
        if self.context.now - self._last_stir > _PREPARE_AFTER and not scene.against_the_clock:
            preparations.step(route, scene)

    def _check_the_turn(self, events: list[pygame.Event]) -> None:
        """Asking the file would be a tenth of each frame of a drag. A write asks for itself."""
        dragging = self._moving and {raw.type for raw in events} == {pygame.MOUSEMOTION}
        if not dragging and not isinstance(self._stack.route, ToElsewhere):
            self.context.player.database.has_turn()
        self._step_aside()

    def _step_aside(self) -> None:
        """Once another window has the turn, what this one holds is stale."""
        elsewhere = isinstance(self._stack.route, ToElsewhere)
        if not elsewhere and self.context.player.database.state is State.ELSEWHERE:
            self._follow(ToElsewhere(self._stack.lowest.afresh))

    def _quit(self, anyway: bool = False) -> None:
        self.scene.leave()
        if anyway or self.context.player.database.flush() or self._stack.holds(ToUnsaved):
            self.running = False
        else:
            self._follow(ToUnsaved())

    def _start_speech(self, asked: bool) -> "Narrator":
        from .speaking.narrator import Narrator  # it loads the table and the solver

        self._narrator = Narrator(self.context, asked)
        return self._narrator

    def _speak(self) -> None:
        narrator = self._narrator or self._start_speech(asked=True)
        if self.context.settings.speech:
            narrator.tell(self.scene)
        if not self.context.settings.speech:  # it was turned off, or has just failed
            self._narrator = None
            narrator.close()

    def _awake(self) -> bool:
        context = self.context
        return context.now - self._last_stir < _IDLE_AFTER or context.thinking

    def _receive(self, raw: pygame.Event) -> None:
        context = self.context
        self._last_stir = context.now
        context.watched = _PRESENCE.get(raw.type, context.watched)
        if raw.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION):
            context.audio.start()
            if self._narrator:
                self._narrator.provoke()
        if raw.type == pygame.DROPFILE:
            self._bring_in(raw.file, is_path=True)
        elif raw.type == pygame.DROPTEXT:
            self._bring_in(raw.text)
        elif raw.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED):
            self.display.note_state(raw.type)
        elif raw.type == pygame.WINDOWMOVED:
            self._placed = False
            if context.now < _OPENING:
                self.display.note_first_place()
        elif event := self._translator.translate(raw, context.appearance.density):
            self._handle(event)
        if raw.type not in (pygame.MOUSEMOTION, pygame.AUDIODEVICEADDED):
            self._drawn = None

    def _from_gamepad(self, event: Key | Unplugged | None) -> None:
        """Most of what a gamepad sends is the tremor of its sticks, which must wake nothing."""
        if event is None:
            return
        context = self.context
        self._last_stir, self._drawn = context.now, None
        if isinstance(event, Unplugged):
            context.toast.say(tr("The gamepad was disconnected"))
        elif not event.repeat:
            context.watched = True
            context.audio.start()
        self._handle(event)

    def _note_device(self, event: Input) -> None:
        """Not at a press, when new prompts would move the button from under the finger."""
        if isinstance(event, Key) and event.pad:
            use_device(Device.GAMEPAD, self.gamepads.model)
        elif isinstance(event, Key | Release | Unplugged):
            touched = isinstance(event, Release) and event.finger
            use_device(Device.FINGER if touched else Device.KEYBOARD)
        else:
            return
        self.display.keep_lit(device() is Device.GAMEPAD)

    def _handle(self, event: Input) -> None:
        self._note_device(event)
        if isinstance(event, Key):
            self._stale_key &= event.repeat
            if self._stale_key:
                return  # a key held down does not carry on into the next scene
            if self._narrator and self._narrator.takes(event, self.scene):
                return
        free_key = isinstance(event, Key) and not self.scene.claims(event) and event
        if free_key and (action := action_for(free_key, ANYWHERE)):
            self._act(action)
        else:
            self._follow(self.scene.handle(event))

    def _act(self, action: Action) -> None:
        context = self.context
        if action is Action.PASTE:
            self._bring_in(read_clipboard())
        elif action is Action.MUTE:
            context.player.choose(muted=not context.settings.muted)
            context.toast.say(tr("Sound off") if context.settings.muted else tr("Sound on"))
            self.scene.arrange()
        elif action is Action.SPEECH:
            context.player.choose(speech=not context.settings.speech)
            self.scene.arrange()
        elif action is Action.FULL_SCREEN:
            self.display.toggle_full_screen()
        elif action is Action.KEYS:
            self._follow(Back() if isinstance(self._stack.route, ToKeys) else ToKeys())
        elif action is Action.QUIT:
            self._quit()

    def _bring_in(self, text: str, is_path: bool = False) -> None:
        from .scenes.pasting import open_file, open_text  # like a scene, it loads when wanted

        if isinstance(route := self._stack.route, ToElsewhere):
            self.context.take_over()
            self._follow(route.afresh())
        self.scene.leave()  # what is opened may be the very game on the table
        self._follow((open_file if is_path else open_text)(self.context, text))

    def _follow(self, transition: Transition | None) -> None:
        while transition:
            if isinstance(transition, Quit):
                self._quit(transition.anyway)
                return
            if isinstance(transition, Paste):
                self._bring_in(read_clipboard())
                return
            self._stack.go(transition)
            self._drawn, self._stale_key = None, True
            transition = self.scene.tick(0)
        self.display.name(self.scene.title)

    def _track_size(self) -> None:
        if self._size.changed(self.context.now):
            self._last_stir = max(self._last_stir, self._size.last_change)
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
        unsaved = context.player.database.state in (State.NOT_SAVING, State.HANDS_OFF)
        snapshot = scene.snapshot(), context.toast.text, unsaved
        details, self._details = self._details, scene.details()
        if moved or snapshot != self._drawn or details != self._details:
            surface = self.display.surface
            parts = scene.draw(surface, self._lag / STEP, only_motion=snapshot == self._drawn)
            for part in parts if context.toast.text or unsaved else ():
                surface.set_clip(part)
                context.toast.draw(surface, *scene.toast_place(), context.appearance.theme)
                if unsaved:
                    draw_sign(surface, tr("Not saved"), context.appearance.theme)
            surface.set_clip(None)
            self.display.show(parts)
            self._drawn = snapshot
            self.frames_drawn += 1

    def _rest(self) -> None:
        if not self._placed:
            self.display.remember()
            self._placed = True
        self.context.player.database.rest()
        self.context.audio.rest()
        if self.context.now - self._last_stir > _GAMEPAD_LAID_DOWN:
            self.display.keep_lit(False)
