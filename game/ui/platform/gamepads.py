"""Gamepads, by SDL's standard mapping. Their buttons, triggers and left stick become keys."""

from contextlib import suppress
from typing import TYPE_CHECKING

import pygame

from .devices import CANCEL, CONFIRM, GO
from .events import ARROWS, Key, Unplugged

if TYPE_CHECKING:
    from pygame._sdl2.controller import Controller

EVENTS = frozenset(range(pygame.JOYAXISMOTION, pygame.FINGERDOWN))
"""SDL's range for joysticks and controllers. It reports everything once as each."""
_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: CONFIRM,
    pygame.CONTROLLER_BUTTON_B: CANCEL,
    pygame.CONTROLLER_BUTTON_X: GO,
    pygame.CONTROLLER_BUTTON_Y: "top",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "l1",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "r1",
    pygame.CONTROLLER_BUTTON_BACK: "select",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
}
# The key at each end of an axis.
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("up", "down"),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: ("", "l2"),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: ("", "r2"),
}
_PUSHED, _LET_GO = 0.6 * 2**15, 0.35 * 2**15
"""Apart, so that a trembling stick presses once."""
_REPEATING = (*ARROWS, "l1", "r1")
_REPEAT_AFTER, _REPEAT_EVERY = 0.35, 0.1


class Gamepads:
    def __init__(self) -> None:
        self.model = ""
        """The name of the one last used."""
        self._open: dict[int, Controller] = {}
        self._tilted: dict[tuple[int, int], str] = {}
        self._held = ""
        self._until_repeat = 0.0

    def start(self) -> None:
        """Looking for devices can be slow, so it is left until the first screen is up."""
        from pygame._sdl2 import controller

        with suppress(pygame.error):
            controller.init()  # those already plugged in are announced like any other

    def close(self) -> None:
        while self._open:
            self._open.popitem()[1].quit()

    def translate(self, raw: pygame.Event) -> Key | Unplugged | None:
        if raw.type == pygame.CONTROLLERDEVICEADDED:
            self._plug_in(raw.device_index)
        elif raw.type == pygame.CONTROLLERDEVICEREMOVED and raw.instance_id in self._open:
            self._open.pop(raw.instance_id).quit()
            self._tilted, self._held = {}, ""
            return Unplugged()
        elif raw.type == pygame.CONTROLLERBUTTONDOWN and raw.button in _BUTTONS:
            return self._press(raw.instance_id, _BUTTONS[raw.button])
        elif raw.type == pygame.CONTROLLERBUTTONUP and raw.button in _BUTTONS:
            self._release(_BUTTONS[raw.button])
        elif raw.type == pygame.CONTROLLERAXISMOTION and raw.axis in _AXES:
            return self._tilt(raw.instance_id, raw.axis, raw.value)
        return None

    def repeat(self, elapsed: float) -> Key | None:
        """Once a frame."""
        self._until_repeat -= min(elapsed, _REPEAT_EVERY)  # a stall is not a long press
        if self._held not in _REPEATING or self._until_repeat > 0:
            return None
        self._until_repeat = _REPEAT_EVERY
        return Key(self._held, repeat=True, pad=True)

    def _plug_in(self, index: int) -> None:
        from pygame._sdl2.controller import Controller

        with suppress(pygame.error):  # it may be gone again already
            pad = Controller(index)
            self._open[pad.as_joystick().get_instance_id()] = pad

    def _press(self, pad: int, name: str) -> Key:
        if pad in self._open:
            self.model = self._open[pad].name or ""
        self._held, self._until_repeat = name, _REPEAT_AFTER
        return Key(name, pad=True)

    def _release(self, name: str) -> None:
        if name == self._held:
            self._held = ""

    def _tilt(self, pad: int, axis: int, value: int) -> Key | None:
        name, before = _AXES[axis][value > 0], self._tilted.get((pad, axis))
        if before == name and abs(value) > _LET_GO:
            return None
        if before:
            self._release(self._tilted.pop((pad, axis)))
        # A stick that is pushed a little askew still means one direction.
        askew = name in ARROWS and any(each in ARROWS for each in self._tilted.values())
        if not name or askew or abs(value) < _PUSHED:
            return None
        self._tilted[pad, axis] = name
        return self._press(pad, name)
