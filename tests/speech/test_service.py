"""Turning speech on and off, and the real voice over a stand-in for prismatoid."""

import sys
import threading
import time
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from game.setup.bootstrap import SetupError
from game.ui.platform import speech
from game.ui.scenes.routes import ToSettings
from tests.speech.listener import Listener


class Prism:
    def __init__(self):
        self.said, self.answers, self.faults = [], True, 0
        self.connected = threading.Event()
        self.connected.set()

    def Context(self, on_availability):
        self.on_availability = on_availability
        return self

    def create_best(self):
        self.connected.wait(10)
        if not self.answers:
            raise ValueError("Invalid or unsupported backend")
        return SimpleNamespace(features=SimpleNamespace(supports_output=True), output=self.output)

    def output(self, words, interrupt):
        if self.faults:
            self.faults -= 1
            raise RuntimeError("the screen reader has gone")
        self.said.append((words, threading.current_thread().name))


@pytest.fixture
def prism(monkeypatch):
    monkeypatch.setitem(sys.modules, "prism", prism := Prism())
    monkeypatch.setattr(speech, "_LEAST_PYTHON", (3,))
    monkeypatch.setattr(speech, "extra_ready", lambda name: True)
    monkeypatch.setattr(speech, "provide_extra", lambda name, least: None)
    return prism


@pytest.fixture
def driver(start, prism):
    driver = start("russian 1404")
    driver.context.start_voice = speech.Voice
    return driver


def soon(driver, condition):
    driver.until(lambda: time.sleep(0.002) or condition(), elapsed=0.001)


def test_one_key_turns_it_on_and_off_and_it_is_remembered(start):
    player = Listener(start("russian 1404"))
    assert player.press("d", "f3") == ""
    assert player.press("f2").startswith("Speech on.")
    player = Listener(start())
    assert player.heard().startswith("Russian Solitaire.")
    assert player.press("f2") == "Speech off"
    assert player.press("tab", "f3") == ""
    assert start().context.voice is None


def test_the_switch_in_the_settings_does_the_same(start):
    driver = start(ToSettings())
    driver.push("General", "Speech")
    assert Listener(driver).heard().startswith("Speech on.")
    driver.keys("f2")
    assert not driver.widget("Speech").chosen


def test_the_game_goes_on_while_the_service_connects(driver, prism):
    prism.connected.clear()
    driver.keys("f2")
    assert driver.toast == "Starting speech…"
    driver.keys("a")
    assert driver.game.moves and not prism.said
    prism.connected.set()
    soon(driver, lambda: prism.said)
    assert prism.said[0][0].startswith("Speech on.") and prism.said[0][1] == "speech"


def test_with_no_service_it_says_so_and_plays_on_and_can_try_again(driver, prism):
    prism.answers = False
    driver.keys("f2")
    soon(driver, lambda: not driver.context.settings.speech)
    assert driver.toast == "No screen reader or speech service answers, so speech is off."
    driver.keys("a")
    assert driver.game.moves
    prism.answers = True
    driver.keys("f2")
    soon(driver, lambda: prism.said)


def test_with_no_network_it_says_why(driver, monkeypatch):
    def offline(name, least):
        raise SetupError("Check the internet connection.")

    monkeypatch.setattr(speech, "provide_extra", offline)
    driver.keys("f2")
    soon(driver, lambda: not driver.context.settings.speech)
    assert "could not be installed" in driver.toast and "internet" in driver.toast


def test_a_restarted_screen_reader_is_found_again_and_a_lost_one_is_reported(driver, prism):
    driver.keys("f2")
    soon(driver, lambda: prism.said)
    prism.faults = 1
    driver.keys("f")
    soon(driver, lambda: prism.said[-1][0] == "Foundations: empty.")
    prism.faults = 2
    driver.keys("f")
    soon(driver, lambda: "speech is off" in driver.toast)


def test_a_screen_reader_that_starts_takes_over_from_the_systems_voice(driver, prism):
    driver.keys("f2")
    soon(driver, lambda: prism.said)
    by_reader = []
    prism.output = lambda words, interrupt: by_reader.append(words)
    prism.on_availability(1, "NVDA", True)
    driver.keys("f")
    soon(driver, lambda: "Foundations: empty." in by_reader)


def test_on_too_old_a_python_it_says_so_and_installs_nothing(driver, monkeypatch):
    monkeypatch.setattr(speech, "_LEAST_PYTHON", (3, 99))
    monkeypatch.setattr(speech, "provide_extra", installing := Mock())
    driver.keys("f2")
    soon(driver, lambda: not driver.context.settings.speech)
    assert driver.toast.startswith("Speech needs Python 3.99 or newer, and this is Python 3.")
    installing.assert_not_called()


def test_a_package_that_will_not_load_is_not_blamed_on_the_screen_reader(driver, monkeypatch):
    monkeypatch.setitem(sys.modules, "prism", None)
    driver.keys("f2")
    soon(driver, lambda: not driver.context.settings.speech)
    assert "could not be loaded" in driver.toast and "prism" in driver.toast


def test_no_service_is_reached_while_it_is_off(driver, prism):
    driver.keys("right", "f3")
    assert driver.context.voice is None and not hasattr(prism, "on_availability")
