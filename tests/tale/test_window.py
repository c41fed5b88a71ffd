"""The Tale through real events."""

from functools import partial

import pytest

from game.play.progress import tales
from game.play.tale.gifts import Doll, Gift
from game.play.tale.run import HARDER, Phase
from game.rules import HOME, Power
from game.ui.platform.clipboard import read_clipboard
from game.ui.scenes.routes import ToDolls, ToTaleLobby
from tests.speech.listener import Listener
from tests.support.driver import check_table
from tests.support.gamepad import Gamepad
from tests.support.monkey import Monkey
from tests.support.solver import delayed
from tests.support.tales import lose_round, losing_line, tale_at, win_round


def stored(driver):
    return tales.unfinished(driver.database)


def power_move(driver, power):
    position = driver.game.position
    return next(move for move in position.legal_moves() if position.power_for(move) is power)


@pytest.mark.slow
def test_a_whole_tale_is_won_and_shared_and_opens_the_next_level(start):
    driver = start(speed="instant", reduced_motion=True)
    driver.push("The Tale", "Set out")
    passed = []
    while driver.at != "TaleEnd":
        passed.append(driver.at)
        if driver.at == "TaleTable":
            win_round(driver)
        else:
            driver.wait(0.5)
            driver.push(driver.labels()[0])
    assert (passed.count("TaleTable"), passed.count("VillainForm")) == (9, 3)
    (best,) = tales.Chronicle(driver.database).best
    assert (best.outcomes, best.lives, len(best.dolls)) == ("+" * 9, 3, 4)
    assert "Level 2 is open" in [text.words for text in driver.scene.page.texts]
    driver.push("Share")
    challenge = read_clipboard()
    driver.push("Another Tale")
    assert driver.widget("2").chosen
    driver.push("Back")
    assert "Learn to play" not in driver.labels()
    driver.push("Paste a challenge")
    assert f"-{best.telling.seed}-" in challenge
    assert (stored(driver).telling, stored(driver).rival) == (best.telling, best.score)
    assert not stored(driver).counts


def test_a_new_start_finds_the_round_at_its_last_move(start):
    driver = start()
    tale_at(driver, 3, ["keeper", "reaper"])
    win_round(driver, most=3)
    driver.play(power_move(driver, Power.PARK))
    position, points = driver.game.position, driver.scene.session.score.points
    driver = start()
    driver.push("The Tale", "Continue")
    assert (driver.game.position, driver.scene.session.score.points) == (position, points)
    assert driver.widget("Housekeeper").charges == 0
    driver.keys("u", "h", "r")
    assert (driver.game.position, driver.scene.session.advice) == (position, None)


def test_a_lost_round_ends_at_once_costs_a_life_that_stays_lost_and_is_explained(start):
    driver = start()
    tale_at(driver, way=HARDER, seed=9)
    lose_round(driver)
    assert driver.notice == "No win is left. It costs 1 life."
    assert (stored(driver).lives, stored(driver).stage) == (2, 1)
    driver.push("What went wrong?")
    assert driver.at == "Review"
    driver.keys("escape")
    driver.push("Go on")
    assert driver.at == "Crossroads"


def test_a_window_left_at_a_round_learns_that_another_has_lost_it(start, open_player):
    driver = start()
    tale = tale_at(driver)
    tales.save(open_player().database, tale.after_round(tale.start(), 0, driver.today))
    driver.until(lambda: driver.at == "Elsewhere")
    driver.push(driver.labels()[0])
    assert (driver.at, driver.scene.tale.lives) == ("Crossroads", 2)


def test_giving_up_asks_first_and_the_last_life_ends_the_tale(start):
    driver = start()
    tale_at(driver, lives=1)
    driver.push("Give up", "No")
    assert stored(driver).phase is Phase.ROUND
    driver.push("Give up", "Yes", "Go on")
    assert (driver.at, stored(driver)) == ("TaleEnd", None)


def test_the_nanny_takes_back_one_losing_move_for_good(start):
    driver = start()
    tale_at(driver, dolls=["nanny"], way=HARDER, seed=9)
    line = losing_line(driver.game.position)
    lose_round(driver)
    assert driver.game.moves == list(line[:-1])
    assert "Nanny" in driver.notice
    check_table(driver, still=True)
    driver = start()
    driver.push("The Tale", "Continue")
    driver.play(line[-1])
    driver.settle()
    assert stored(driver).lives == 2


@pytest.mark.parametrize("others", [[], ["keeper", "dyer"]])
def test_a_move_that_lost_by_bad_luck_is_taken_back_and_costs_nothing(start, others):
    driver = start()
    tale_at(driver, dolls=["nanny", *others], way=HARDER, seed=10)
    lose_round(driver)
    assert "bad luck" in driver.notice
    assert driver.game.cursor == 4
    assert (stored(driver).lives, driver.widget("Nanny").charges) == (3, 1)


def test_the_player_is_told_when_only_a_doll_can_win(start):
    driver = start()
    tale_at(driver, dolls=["keeper", "dyer", "climber"], way=HARDER, seed=9)
    lose_round(driver)
    assert driver.notice.startswith("Only a doll")
    assert stored(driver).lives == 3


@pytest.mark.parametrize("woken", [False, True])
def test_a_charge_is_spent_only_on_purpose(start, woken):
    driver = start()
    tale_at(driver, 7, ["dyer"])
    move = power_move(driver, Power.ANY_SUIT)
    assert move not in driver.layout.moves
    if woken:
        driver.push("Dyer")
        driver.click(driver.card(move.card))
    else:
        driver.play(move)
        assert not driver.game.moves
        driver.settle()
        driver.play(move)
    assert driver.game.moves[0].card == move.card
    assert driver.widget("Dyer").charges == 0


def test_a_sleeping_doll_makes_no_move_home_look_risky(start):
    driver = start()
    tale_at(driver, 3, ["dyer", "climber"])
    while not (ready := driver.game.position.can_go_home()):
        win_round(driver, most=1)
    driver.settle()
    assert not driver.game.position.can_go_home_safely()
    assert not driver.scene.marks().risky
    driver.click(driver.card(ready[0]))
    assert driver.game.moves[-1] == (ready[0], HOME)


def test_the_lamp_shows_the_cards_until_one_turns_and_no_new_start_gives_its_charge_back(start):
    driver = start()
    tale_at(driver, 3, ["lamplighter"])
    driver.push("Lamplighter", "Lamplighter")
    driver = start()
    driver.push("The Tale", "Continue")
    assert driver.scene.board.open_cards
    assert driver.widget("Lamplighter").charges == 1
    while driver.game.position.hidden == driver.game.start.hidden:
        win_round(driver, most=1)
    driver.settle()
    assert not driver.scene.board.open_cards


def test_a_fifth_doll_asks_who_stays_behind_and_that_can_be_taken_back(start):
    driver = start()
    tale = tale_at(driver, 1, ["bride", "snow", "racer", "dyer"], phase=Phase.GIFTS)
    driver.push("Take")
    driver.keys("escape")
    assert stored(driver) == tale
    driver.wait(0.5)
    driver.push("Take", "Leave behind")
    assert stored(driver) == tale, "that was a double click"
    driver.wait(0.5)
    driver.push("Leave behind")
    assert [doll.gift for doll in stored(driver).dolls[:2]] == [tale.offers[0], Gift.SNOW]


def test_a_doll_who_cost_points_is_not_said_to_have_added_any(start):
    driver = start()
    dolls = [Doll(Gift.RACER, worth=-3250), Doll(Gift.DANCER, worth=360), "snow", "hoarder"]
    tale_at(driver, 4, dolls, phase=Phase.GIFTS)
    driver.push("Take")
    painted = [text.words for text in driver.scene.page.texts]
    assert [words for words in painted if "Last round" in words] == ["Last round: +360"]


def test_the_dolls_wait_behind_the_curtain_when_a_lost_gamepad_pauses_the_round(start):
    driver = start()
    tale_at(driver, 3, ["keeper", "lamplighter"])
    win_round(driver, most=2)
    pad = Gamepad(driver)
    pad.press("left")
    pad.pull_out()
    driver.wait(1)
    assert {label.split()[0] for label in driver.labels()} == {"Resume", "Menu"}
    driver.push("Resume")
    assert {"Housekeeper", "Lamplighter", "Give up"} <= set(driver.labels())


def test_a_tale_can_be_ended_from_its_lobby(start):
    driver = start()
    tale_at(driver, 4, score=900)
    driver.push("Menu", "The Tale", "Abandon this Tale", "Yes")
    assert (driver.at, stored(driver)) == ("TaleEnd", None)
    assert tales.high_score(driver.database) == 900


def test_by_ear_and_keyboard_each_choice_and_doll_says_what_it_does(start):
    driver = start(speech=True)
    player = Listener(driver)
    tale_at(driver, 2, ["keeper"], phase=Phase.CROSSROADS)
    villain = stored(driver).roads[HARDER].place.villain
    assert villain.twist() in player.tab_to("harder road")
    driver.wait(1)
    assert villain.twist() in player.press("enter", "f3")
    driver.wait(1)
    player.press("enter")
    heard = player.tab_to("Housekeeper")
    assert "Charges: 1 of 1" in heard
    assert "Holds one card" in heard
    assert "Move the card" in player.press("enter")


@pytest.mark.slow
def test_a_monkey_breaks_nothing_on_any_screen_of_the_tale(home):
    monkey = Monkey(home, seed=1, solver=delayed(3))
    tale = partial(tale_at, monkey, dolls=["keeper", "dyer", "lamplighter", "nanny"])
    ways_in = {
        "TaleLobby": partial(monkey.app._follow, ToTaleLobby()),
        "DollShelf": partial(monkey.app._follow, ToDolls()),
        "Gifts": partial(tale, 1, phase=Phase.GIFTS, seed=1),
        "Crossroads": partial(tale, 3, phase=Phase.CROSSROADS, seed=2),
        "VillainForm": partial(tale, 5, seed=3),
        "TaleTable": partial(tale, 4, seed=4),
        "TaleEnd": partial(tale, 9, phase=Phase.OVER, ended_on=monkey.today, seed=5),
    }
    try:
        for name, way_in in ways_in.items():
            for _ in range(30):
                if monkey.at != name:
                    way_in()
                monkey.act()
    finally:
        monkey.close()
    assert set(ways_in) <= set(monkey.visited)


@pytest.mark.parametrize(("level", "shown"), [(1, False), (2, True)])
def test_a_hidden_score_shows_between_rounds_only_where_a_villain_demands_one(start, level, shown):
    driver = start(show_score=False)
    tale_at(driver, 1, level=level, phase=Phase.GIFTS, score=4321)
    assert ("4,321" in [text.words for text in driver.scene.page.texts]) == shown


def test_a_round_cannot_be_given_up_while_its_last_move_is_weighed(start):
    driver = start()
    tale_at(driver, way=HARDER, seed=10)
    driver.play(*losing_line(driver.game.position))
    driver.until(lambda: "mistake, or bad luck" in driver.notice, elapsed=0.001)
    assert "Give up" not in driver.labels()
