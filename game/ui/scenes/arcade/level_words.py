"""What a puzzle with a par says: the stars within reach, and the result."""

from ....play.game import Game
from ....play.modes.puzzle import CLOSE, Level
from ....play.player import Player
from ....play.progress.days import Days, day_of
from ....play.progress.journey import Journey, place_of
from ....play.puzzles.journey import LESSONS, LEVEL_IDS, is_endgame, level
from ....play.wording import building_words, listed
from ....rules.puzzles import Puzzle
from ....rules.variants import RUSSIAN
from ....text import tr, tr_n
from ...board.notice import StarsInReach


def reach_of(mode: Level, game: Game) -> StarsInReach:
    stars = mode.stars(game)
    if stars == 1:
        terms = tr("in any number of moves")
    else:
        most = mode.par + CLOSE * (stars == 2)
        terms = tr_n("within {count} move", "within {count} moves", most)
    return StarsInReach(tr("Moves: {made}", made=mode.moves_made(game)), stars, terms)


def standing_words(puzzle: Puzzle) -> str:
    """Under the goal. What is true of every level is said only where it is new."""
    variant = puzzle.start.variant
    rules = listed(variant.title(), building_words(variant))
    if day_of(puzzle.id):
        return rules
    chapter, index = place_of(puzzle.id)
    if is_endgame(puzzle.id):
        return tr("A natural move here leads to a dead end. Moves home are not counted.")
    if puzzle.limit is None:
        return tr("Moves home are not counted.")
    if (chapter, index) == (0, 0):
        return tr("Try whatever you like: Undo and Restart are free. Fewer moves earn more stars.")
    if chapter == len(LEVEL_IDS) - 1 and variant != RUSSIAN:
        return rules
    if chapter == 0 and any(puzzle.start.hidden):
        return tr("Grey cards are face down: you can read them, but not move them.")
    if index < 2:
        return LESSONS[chapter]()
    before = level(LEVEL_IDS[chapter][index - 1])
    is_news = chapter == 0 or (before and before.limit is None)
    return tr("Every move counts here, moves home too.") if is_news else ""


def result_words(player: Player, mode: Level, game: Game) -> str:
    made, par = mode.moves_made(game), mode.par
    sentences = [tr_n("It took {count} move.", "It took {count} moves.", made)]
    if made > par:
        sentences.append(tr("It can be done in {par}.", par=par))
    elif game.assisted:
        sentences.append(tr("Solve it another day with no hint for the third star."))
    else:
        sentences.append(tr("It cannot be done in fewer."))
    return " ".join(filter(None, [*sentences, _remark(player, mode, game)]))


def chapter_words(journey: Journey, chapter: int) -> str:
    """What an unfinished chapter still needs."""
    needed = journey.still_needed(chapter)
    if journey.stars[chapter][-1]:
        return tr_n(
            "Solve {count} more level to finish the chapter",
            "Solve {count} more levels to finish the chapter",
            needed,
        )
    if needed == 1:
        return tr("Solve level 14 to finish the chapter.")
    return tr_n(
        "To finish: level 14 and {count} other",
        "To finish: level 14 and any {count} others",
        needed - 1,
    )


def _remark(player: Player, mode: Level, game: Game) -> str:
    if rival := game.rival:
        ahead = (mode.stars(game), -int(game.seconds)) > (rival.score, -rival.seconds)
        return tr("You beat your friend!") if ahead else tr("Your friend's result still stands.")
    if day := day_of(mode.puzzle.id):
        days = Days(player.database)
        streak = days.on_time(day) and days.streak(player.today())
        return tr_n("{count} day in a row", "{count} days in a row", streak) if streak else ""
    journey, chapter = Journey(player.database), place_of(mode.puzzle.id)[0]
    if journey.still_needed(chapter) == 1 and not journey.stars[chapter][-1]:
        return chapter_words(journey, chapter)
    return ""
