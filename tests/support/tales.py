"""Tales at a chosen point, and ways to play their rounds in the window."""

from game.play.progress import tales
from game.play.tale.gifts import Doll, Gift
from game.play.tale.run import Phase, Telling
from game.solver import Verdict, solve
from game.ui.scenes.opening import tale_route


def tale_at(driver, stage=0, dolls=(), seed=7, level=1, **fields):
    """Opens a stored Tale in the window, in a round unless told otherwise."""
    dolls = tuple(Doll(Gift(each)) if isinstance(each, str) else each for each in dolls)
    tale = tales.tale_of(driver.database, Telling(seed, level))
    tale = tale._replace(**{"stage": stage, "dolls": dolls, "phase": Phase.ROUND, **fields})
    tales.save(driver.database, tale)
    driver.app._follow(tale_route(driver.database, tale))
    driver.settle()
    driver.wait(0.5)
    return tale


def win_round(driver, most=None):
    """By dragging, with no doll's help; or only so many moves of that."""
    table = driver.scene
    for move in solve(driver.game.position._replace(powers=())).moves[:most]:
        if not table.session.outcome and not driver.game.position.is_home(move.card):
            driver.play(move)
    if most is None:
        driver.until(lambda: driver.scene is not table)


def losing_line(position):
    """The fewest moves after which no win is left without a power."""
    waiting = [(position._replace(powers=()), ())]
    for now, line in waiting:
        if solve(now).verdict is Verdict.UNWINNABLE:
            return line
        waiting += [(now.play(move), (*line, move)) for move in now.legal_moves()]
    raise AssertionError("it cannot be lost")


def lose_round(driver):
    driver.play(*losing_line(driver.game.position))
    driver.think()
    driver.settle()
