"""How each way of playing is scored. The figures come from the rules themselves."""

from ....play import score
from ....play.progress import runs
from ....play.progress.journey import MAY_SKIP
from ....text import tr
from ....text.figures import factor_text
from ...widgets.page import Box, Page
from ..form import Form


class Scoring(Form):
    def build(self, page: Page) -> None:
        page.heading(tr("Scoring"))
        _section(page, (24, 78, 470, 546), tr("A whole game"), _whole_game())
        _section(page, (504, 78, 432, 228), tr("Puzzles"), _puzzles())
        _section(page, (504, 316, 432, 308), tr("Rush"), _rush())
        self.back_button(page)


def _section(page: Page, box: Box, title: str, lines: list[str]) -> None:
    page.panel(box)
    page.title(title, (box[0] + 18, box[1] + 24))
    y = box[1] + 44
    for line in lines:
        page.picture("berry", 15, (box[0] + 26, y + 11))
        y += page.paragraph(line, (box[0] + 42, y), box[2] - 58, 16) + 8


def _whole_game() -> list[str]:
    medium, hard = (factor_text(score.WORTH[grade]) for grade in ("medium", "hard"))
    return [
        tr(
            "Points for turning a card over: {turn}. For emptying a column while cards are face "
            "down: {column}. "
            "For a card home: {home}.",
            turn=score.TURN_OVER,
            column=score.EMPTY_COLUMN,
            home=score.CARD_HOME,
        ),
        tr(
            "The chain multiplies the first two. Each of them raises it, up to {most}, and each "
            "move that earns "
            "nothing lowers it.",
            most=factor_text(score.LONGEST_CHAIN),
        ),
        tr(
            "A win adds {bonus} for speed, less {lost} for each second.",
            bonus=score.SPEED_BONUS,
            lost=score.LOST_A_SECOND,
        ),
        tr(
            "It adds {bonus} for care, less {lost} for each undo.",
            bonus=score.CARE_BONUS,
            lost=score.LOST_AN_UNDO,
        ),
        tr("A medium deal is worth {medium}, and a hard one {hard}.", medium=medium, hard=hard),
        tr("Help takes away the care bonus and half of the rest. Such a win holds no record."),
        tr(
            "A win earns one star, par two, and {three} three. Par is {par}. Both grow with the "
            "deal's worth.",
            par=score.PAR,
            three=score.THREE_STARS,
        ),
    ]


def _puzzles() -> list[str]:
    return [
        tr("One star is for solving it."),
        tr("Two are for solving it with no undo and no hint."),
        tr("Three are for doing that at the first try."),
        tr("Levels that you may leave unsolved in each chapter: {levels}.", levels=MAY_SKIP),
    ]


def _rush() -> list[str]:
    return [
        tr("A solve earns {points} for each of its moves.", points=runs.POINTS_A_MOVE),
        tr(
            "Every {solves} solves in a row fill the combo meter. That adds {seconds} s, and "
            "raises the "
            "multiplier, up to {most}.",
            solves=runs.METER,
            seconds=runs.SECONDS_A_METER,
            most=factor_text(runs.MOST_MULTIPLIED),
        ),
        tr("A miss or a skip costs {seconds} s and the combo.", seconds=runs.SECONDS_A_MISS),
        tr("Only your first run of a set of puzzles is ranked."),
    ]
