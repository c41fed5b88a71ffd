"""Whole journeys, with only the keys and the spoken text."""

import re

import pytest

from tests.speech.listener import CARD, Listener, cards_in


def take_the_tutorial(player, heard):
    """By what each lesson says, and by picking up and carrying, never by the marked move."""
    lessons = []
    while "Russian Solitaire, #" not in heard:
        lessons += re.findall(r"Lesson (\d) of", heard)
        if "Well done" in heard:
            heard = player.press(re.search(r"\((\w)\)\.$", heard)[1].lower())
            continue
        if "can each move" in heard:
            heard = go_wrong_and_then_right(player)
            continue
        if typed := re.search(r"Type (\w) and then (\w)", heard):
            card = cards_in(player.press(*map(str.lower, typed.groups())))[0]
        else:
            card = re.search(rf"(?:Take|Move|Click) the ({CARD})", heard)[1]
            assert player.find(card).startswith(card)
        heard = carry(player, card)
    return lessons


def go_wrong_and_then_right(player):
    heard = player.wait_for("Next step", carry(player, "10 of hearts"))
    assert "buries the 9 of hearts" in heard
    while "Undo" not in heard:
        heard = player.press("enter")
    assert player.press("enter").startswith("Undone")
    carry(player, "Jack of hearts")
    carry(player, "9 of hearts")
    return carry(player, "Queen of hearts")


def carry(player, card):
    """Tries each pile where the card fits, until the lesson accepts one."""
    for turn in range(1, 5):
        player.find(card)
        assert player.press("space").startswith(f"Holding the {card}")
        for _ in range(turn):
            assert any("It fits" in player.press("right") for _ in range(14))
        if (heard := player.press("space")).startswith(card):
            return heard
    raise AssertionError(f"the {card} went nowhere")


def solve(player, moves_left):
    """Tries the moves on offer, and takes back those that fail."""
    count = re.match(r"(\d+) move", player.press("ctrl+e"))
    for tried in range(int(count[1]) if count else 0):
        heard = player.press(*["e"] * (tried + 1), "enter")
        if "Solved!" in heard:
            return heard
        if moves_left > 1 and (heard := solve(player, moves_left - 1)):
            return heard
        assert player.press("u").startswith("Undone")
    return ""


@pytest.mark.slow
def test_a_newcomer_takes_the_tutorial_and_wins_the_first_deal_unaided(start):
    player = Listener(start(speed="instant", reduced_motion=True))
    assert "Learn to play, button" in player.press("f2")
    assert take_the_tutorial(player, player.press("enter")) == list("123456")
    heard = ""
    for _ in range(200):
        if "cards go home" in heard or "1 of" not in player.press("e"):
            break
        heard = player.press("enter")
    result = player.wait_for("You won!", heard)
    assert "Clean win" in result
    assert re.search(r"[123] of 3 stars", result)
    label = "Score" if "3 of 3 stars" in result else r"Score \(next star at [\d,]+\)"
    assert re.search(rf"{label}, [1-9][\d,]+", result)


def test_a_puzzle_is_won_and_the_map_then_tells_its_stars(start):
    player = Listener(start(speech=True, speed="instant"))
    player.tab_to("Journey")
    assert "Level 1, button, 0 of 3 stars" in player.press("enter")
    assert "Grandmother" in player.press("enter")
    assert "rides along" in player.press("enter")
    goal = re.search(rf"Send the {CARD} home\..*3 stars, within (\d) moves", player.press("n"))
    assert goal[0] in player.press("ctrl+t")
    stars = re.search(r"[123] of 3 stars", solve(player, int(goal[1])))[0]
    assert "Journey" in player.press("escape")
    assert f"Level 1, button, {stars}" in player.press("f3")


def test_a_hint_names_a_move_that_can_be_found_and_played(start):
    player = Listener(start("russian 1404", speech=True))
    hint = player.wait_for("Play the hint", player.press("h"))
    card = cards_in(hint)[0]
    assert re.search(r"Can (go home|move to column)", player.find(card))
    assert player.press("enter").startswith(card)
    assert "Play the hint" not in player.wait_for("goes", player.press("h"))


def test_rush_tells_its_goal_its_clock_and_its_end(start):
    player = Listener(start(speech=True))
    player.tab_to("Rush")
    assert "Start, button" in player.press("enter")
    assert "Get ready" in player.press("enter")
    assert "Column" not in player.press("ctrl+0")
    assert "Column" in player.wait_for("left.")
    assert player.press("ctrl+t").startswith("Time left: 3:00")
    heard = ""
    while "Time is up" not in heard:
        heard += player.wait_for("Missed: 10 seconds lost", player.press("n"))
        heard += player.wait_for(".") + player.listen(0.5)  # any sooner, N is a double press
    assert len(re.findall(r"\d+ seconds left", heard)) == 3
    assert "Score" in player.wait_for("New run", heard)
