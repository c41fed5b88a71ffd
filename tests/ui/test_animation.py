"""What stays in sight, and whole, while things move."""

import pygame
import pytest

from game.rules import parse_card
from tests.support.positions import long_column, table


def pixels(surface, rect=None):
    return pygame.image.tobytes(surface.subsurface(rect) if rect else surface, "RGB")


def whole_redraw(driver):
    context, surface = driver.context, driver.picture()
    driver.scene.draw(surface, driver.app._lag * 120, only_motion=False)
    context.toast.draw(surface, *driver.scene.toast_place(), context.appearance.theme)
    return surface


def dealing(driver):
    driver.play("AC-F")
    driver.keys("r")


def moving(driver):
    driver.click(driver.card("AC"))


def undoing(driver):
    driver.play("JD-6")
    driver.settle()
    driver.keys("u")


def carrying(driver):
    driver.drag(driver.card("JD"), (300, 520), drop=False)


def winning(driver):
    driver.keys("a")
    driver.until(lambda: driver.at == "Celebration")


@pytest.mark.parametrize("begin", [dealing, moving, undoing, carrying, winning])
def test_a_frame_redrawn_in_part_equals_one_drawn_whole(start, begin):
    driver = start(table("russian", "KH", "KS") if begin is winning else "russian 47")
    begin(driver)
    if begin in (dealing, moving, undoing):
        driver.keys("9")
        driver.point(driver.widget("Coach").rect.center)
        driver.scene.group.tick(1)
        assert driver.notice
    driver.context.toast.say("A message that is wide enough for many cards to pass behind it")
    assert driver.scene.moving
    for _ in range(6):
        driver.frame(2, elapsed=0.025)
        assert pixels(driver.picture()) == pixels(whole_redraw(driver))


def test_a_hint_is_marked_while_earlier_moves_are_acted_out(start):
    driver = start(table("russian", "9H 8H 7H 6H 5H", "JH TH KH", "QH"))
    driver.settle()
    driver.click((300, 500), button=3)
    driver.keys("h")
    driver.think()
    board, marks = driver.scene.board, driver.scene.marks()
    assert marks.hint and board.acting
    marked, bare = (board.paint(each, 1).low for each in (marks, marks._replace(hint=None)))
    assert len(marked) > len(bare)


def test_nothing_flies_over_the_index_of_a_card_that_has_gone_home(start):
    driver = start("russian 47")
    driver.settle()
    driver.click(driver.card("AC"))
    board, ace, seen = driver.scene.board, parse_card("AC"), []
    driver.until(lambda: not board.motion.moving, elapsed=0.02)
    index = driver.layout.rect(ace).move_to(height=board.deck.strip)
    assert board.effects
    while board.effects:
        driver.frame(elapsed=0.03)
        seen.append(pixels(driver.picture(), index))
    assert len(set(seen)) == 1


def test_a_long_column_ends_above_any_notice(start):
    driver = start(long_column(30))
    driver.keys("9")
    assert driver.layout.top(3).bottom <= driver.scene.panel.rect.top
