"""What a puzzle with a par says: the stars within reach, and the result."""

from ....play.game import Game
from ....play.modes.puzzle import CLOSE, Level
from ....play.player import Player
from ....play.progress.days import Days, day_of
from ....play.progress.journey import Journey, place_of
from ....play.puzzles.journey import LESSONS, LEVEL_IDS, is_endgame
from ....play.wording import building_words, listed
from ....rules.puzzles import Puzzle
from ....rules.variants import RUSSIAN
from ....text import tr, tr_n
from ...board.notice import Reach


def reach_of(level: Level, game: Game) -> Reach:
    stars = level.stars(game)
    if stars == 1:
        terms = tr("in any number of moves")
    else:
        most = level.par + CLOSE * (stars == 2)
        terms = tr_n("within {count} move", "within {count} moves", most)
    return Reach(tr("Moves: {made}", made=level.moves_made(game)), stars, terms)


def standing_words(puzzle: Puzzle) -> str:
    """Under the goal. What is true of every level is said only where it is new."""
    variant = puzzle.start.variant
    rules = listed(variant.title(), building_words(variant))
    if day_of(puzzle.id):
        return rules
    chapter, index = place_of(puzzle.id)
    if is_endgame(puzzle.id):
        return tr("A natural move can lose this one for good. Moves home are not counted.")
    if puzzle.limit is None:
        return tr("Moves home are not counted.")
    if (chapter, index) == (0, 0):
        return tr("Try whatever you like: Undo and Restart are free. Fewer moves earn more stars.")
    if chapter == len(LEVEL_IDS) - 1 and variant != RUSSIAN:
        return rules
    return LESSONS[chapter]() if index < 2 else ""


def result_words(player: Player, level: Level, game: Game) -> str:
    made, par = level.moves_made(game), level.par
    sentences = [tr_n("It took {count} move.", "It took {count} moves.", made)]
    if made > par:
        sentences.append(tr("It can be done in {par}.", par=par))
    elif game.assisted:
        sentences.append(tr("Solve it another day with no hint for the third star."))
    else:
        sentences.append(tr("It cannot be done in fewer."))
    return " ".join(filter(None, [*sentences, _remark(player, level, game)]))


def _remark(player: Player, level: Level, game: Game) -> str:
    if rival := game.rival:
        ahead = (level.stars(game), -int(game.seconds)) > (rival.score, -rival.seconds)
        return tr("You beat your friend!") if ahead else tr("Your friend's result still stands.")
    if day := day_of(level.puzzle.id):
        days = Days(player.database)
        streak = days.on_time(day) and days.streak(player.today())
        return tr_n("{count} day in a row", "{count} days in a row", streak) if streak else ""
    journey, chapter = Journey(player.database), place_of(level.puzzle.id)[0]
    if journey.still_needed(chapter) == 1 and not journey.stars[chapter][-1]:
        return tr("The finale opens the next doll.")
    return ""
