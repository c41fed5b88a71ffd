"""Every control and every text of a page can be heard."""

import pytest

from game.ui.scenes import routes
from tests.speech.listener import Listener

PAGES = (
    *(routes.ToMenu, routes.ToNewGame, routes.ToDealNumber, routes.ToSettings, routes.ToKeys),
    *(routes.ToHowToPlay, routes.ToScoring, routes.ToStatistics, routes.ToJourney),
    *(routes.ToToday, routes.ToRushLobby, routes.ToTaleLobby, routes.ToDolls),
)


@pytest.mark.parametrize("route", PAGES)
def test_a_page_can_be_heard_whole_and_tab_names_each_control(start, route):
    driver = start(route(), speech=True)
    player, page = Listener(driver), driver.scene.page
    assert player.heard()
    whole = player.press("f3")
    reworded = [each.rect for each in page.descriptions]
    for text in page.texts:
        if not any(rect.collidepoint(text.rect.center) for rect in reworded):
            assert " ".join(text.words.replace(" · ", ", ").split()) in whole
    for widget in page.widgets:
        assert (widget.spoken or widget.label).replace(" · ", ", ") in whole
    for _ in page.widgets:
        heard, widget = player.press("tab"), driver.scene.group.focused
        assert (widget.spoken or widget.label).replace(" · ", ", ") in heard


def test_line_by_line_reads_the_same_as_the_whole(start):
    player = Listener(start(routes.ToScoring(), speech=True))
    whole, lines = player.press("f3"), []
    while "End of the screen" not in (line := player.press("ctrl+down")):
        lines.append(line)
        assert len(lines) < 60
    assert " ".join(lines) == whole
    assert player.press("ctrl+up") == lines[-2]


def test_controls_tell_their_state_and_then_only_its_changes(start):
    player = Listener(start(routes.ToSettings(), speech=True))
    assert player.tab_to("Forest") == "Table, Forest, button, selected."
    assert "switch, off" in player.tab_to("Four-colour deck")
    assert player.press("space") == "on."
    player.tab_to("General")
    player.press("enter")
    assert player.tab_to("Volume") == "Volume, slider, 6 of 10."
    assert player.press("right") == "7 of 10."


def test_a_text_box_echoes_and_its_error_is_told(start):
    player = Listener(start(routes.ToDealNumber(), speech=True))
    assert player.press("enter") == "Type a deal number first."
    assert player.press("4", "e") == "4e."


def test_a_day_and_a_stop_tell_their_state(start):
    driver = start(routes.ToToday(), speech=True)
    player = Listener(driver)
    assert "Daily deal" in player.press("enter")
    player.press("e", "enter", "escape")
    player.tab_to("Today")
    calendar = player.press("enter", "f3")
    assert "14 Mar 2026, Started, button, selected" in calendar
    assert "15 Mar 2026, button, unavailable" in calendar
    chapters = Listener(start(routes.ToJourney())).press("f3")
    assert "Chapter 1, 0 stars, button, selected. The Village. Chapter 2, 0 stars" in chapters
    assert "Chapter 2, 0 stars, button, locked" in chapters
