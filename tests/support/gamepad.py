"""SDL's virtual controller. What it is told comes back through SDL as a real gamepad's would."""

import ctypes

import pygame

_BUTTONS = ("a", "b", "x", "y", "view", "guide", "start", "ls", "rs", "lb", "rb")
_BUTTONS += ("up", "down", "left", "right")
AXES = ("across", "down", "right across", "right down", "lt", "rt")
NAMES = (*_BUTTONS, "lt", "rt")
_GAME_CONTROLLER, _MOST = 1, 2**15 - 1


class Gamepad:
    def __init__(self, driver):
        self._driver, self._joystick = driver, None
        self._sdl = ctypes.CDLL(pygame.display.__file__)
        self._sdl.SDL_JoystickFromInstanceID.restype = ctypes.c_void_p
        driver.app.gamepads.start()
        self.plug_in()

    @property
    def plugged_in(self):
        return self._joystick is not None

    def plug_in(self):
        # Without the focus SDL drops all that a gamepad sends, and the tests post their focus.
        self._sdl.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")
        sdl = self._sdl
        self._index = sdl.SDL_JoystickAttachVirtual(_GAME_CONTROLLER, len(AXES), len(_BUTTONS), 0)
        self._driver.app.frame(0)
        instance = sdl.SDL_JoystickGetDeviceInstanceID(self._index)
        self._joystick = ctypes.c_void_p(sdl.SDL_JoystickFromInstanceID(instance))
        assert self._joystick, "the game has not opened it"
        self._driver.app.frame(0)

    def pull_out(self):
        if self.plugged_in:
            self._sdl.SDL_JoystickDetachVirtual(self._index)
            self._joystick = None

    def hold(self, name, down=True):
        if name in _BUTTONS:
            self._sdl.SDL_JoystickSetVirtualButton(self._joystick, _BUTTONS.index(name), down)
            pygame.event.pump()
        else:
            self.tilt(name, 1 if down else -1)

    def tilt(self, axis, share):
        self._sdl.SDL_JoystickSetVirtualAxis(self._joystick, AXES.index(axis), round(share * _MOST))
        pygame.event.pump()

    def press(self, *names):
        """All in one frame."""
        for name in names:
            self.hold(name)
            self.hold(name, down=False)
        self._driver.frame()
