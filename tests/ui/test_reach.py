"""On every screen, a finger can hit each control, and a gamepad's four directions reach it."""

import pygame
import pytest

from game.ui.platform.devices import CONFIRM
from game.ui.platform.events import ARROWS, Key
from game.ui.widgets.buttons import Button
from tests import screenshots

STEAM_DECK, FINGERTIP = (1280, 800), 44
CARDS = None
"""Where the focus is while no control has it."""


def steps_from(scene, focus):
    """Where each direction leads. Those that a slider takes would change it, and stay."""
    group = scene.group
    if focus is CARDS:
        group.focus = CARDS
        for _ in range(52):
            if group.focus is CARDS:
                scene.handle(Key("down", pad=True))
        yield group.focus
        return
    for key in (Key(name, pad=True) for name in ARROWS):
        group.focus = focus
        if not group.takes(key):
            scene.handle(key)
            yield group.focus


def reached(steps, start):
    seen, waiting = {start}, [start]
    while waiting:
        new = steps(waiting.pop()) - seen
        seen |= new
        waiting += new
    return seen


def faults(scene):
    group, known = scene.group, {}
    start, keyboard = group.focus, hasattr(scene, "input") and scene.input.keyboard
    cursor = keyboard and dict(vars(keyboard))

    def steps(focus):
        if focus not in known:
            known[focus] = set(steps_from(scene, focus))
        return known[focus]

    # Back closes an open list, and the screen under it is walked in its turn.
    wanted = scene.panel.buttons if getattr(scene, "popup", ()) else group.widgets
    reachable = reached(steps, start)
    for index, widget in enumerate(group.widgets):
        if min(widget.rect.size) < FINGERTIP:
            yield f"{widget.label!r} is only {widget.rect.width} by {widget.rect.height}"
        if widget.enabled and widget in wanted:
            if index not in reachable:
                yield f"no direction leads to {widget.label!r}"
            elif wanted is group.widgets and start not in reached(steps, index):
                yield f"no direction leads back from {widget.label!r}"
            if not any(widget.takes(Key(name, pad=True)) for name in (CONFIRM, *ARROWS)):
                yield f"a gamepad cannot use {widget.label!r}"
    group.focus = start
    if keyboard:
        vars(keyboard).update(cursor)


@pytest.mark.parametrize("series", screenshots.SERIES)
@pytest.mark.slow
def test_every_control_suits_a_finger_and_a_gamepad(series):
    found = [
        f"{name}: {fault}" for name, driver in series(STEAM_DECK) for fault in faults(driver.scene)
    ]
    assert not found, "\n".join(found)


def test_a_small_control_and_one_out_of_the_way_are_both_seen(start):
    scene = start(size=STEAM_DECK).scene
    inside = pygame.Rect(scene.group.focused.rect.center, (30, 30))
    scene.group.replace([scene.group.focused, Button(inside, "Lost", 16, print)])
    assert list(faults(scene)) == ["'Lost' is only 30 by 30", "no direction leads to 'Lost'"]
