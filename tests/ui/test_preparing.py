import pygame
import pytest

from game.ui.art import disk_cache, svg, text
from game.ui.art.icons import icon, picture
from game.ui.scenes import SCENES
from tests.support.driver import TODAY
from tests.support.positions import fill_history, winning_moves


def prepare(driver):
    driver.app.settle_in()
    driver.frame(len(SCENES) + 24, 0.1)


def everything_stored(driver):
    tables = driver.database.read("SELECT name FROM sqlite_master WHERE type = 'table'")
    return [driver.database.read(f"SELECT * FROM {name}") for (name,) in tables]


@pytest.mark.parametrize("game", [None, "russian 47"])
def test_preparing_is_neither_seen_nor_heard_nor_stored(start, monkeypatch, game):
    driver, heard = start(game), []
    driver.settle()
    driver.wait(2)
    monkeypatch.setattr(driver.context.audio, "play", heard.append)

    def state():
        shown = driver.picture().get_buffer().raw
        return driver.scene, shown, everything_stored(driver), driver.context.chance.getstate()

    before = state()
    prepare(driver)
    driver.post(pygame.WINDOWEXPOSED)
    driver.frame()
    assert state() == before and not heard


def test_the_statistics_find_their_letters_and_icons_ready(start):
    driver = start(size=(1010, 707))
    prepare(driver)
    misses = text.font.cache_info().misses, icon.cache_info().misses
    driver.push("Statistics")
    assert (text.font.cache_info().misses, icon.cache_info().misses) == misses


@pytest.mark.slow
def test_the_win_finds_its_icons_ready(start):
    driver = start("russian 47", size=(810, 607))
    fill_history(driver.database, 20, TODAY)  # a first win has buttons of its own
    driver.settle()
    prepare(driver)
    for move in winning_moves("russian", 47):
        if not driver.game.position.won:
            driver.play(move)
    misses = icon.cache_info().misses
    driver.until(lambda: driver.at == "Celebration")
    assert icon.cache_info().misses == misses


def test_the_map_is_traced_before_it_is_opened(start, monkeypatch):
    driver = start()
    prepare(driver)
    driver.close()
    assert any(disk_cache.folder().glob("*-800x533.pixels"))
    monkeypatch.setattr(svg, "trace", None)
    assert picture.__wrapped__("map", 533).height == 533
