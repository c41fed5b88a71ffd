"""`find V --difficulty easy|medium|hard --count K [--no-guess]`"""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import closing

from ..rules import VARIANTS, Variant
from ..rules.deals import LAST_DEAL
from ..rules.notation import parse_deal_number, parse_variant, quoted
from ..solver.grading import Grade, find_winnable
from ..solver.luck.catalogue import fair_deals, no_guess_deals
from .batch import Progress
from .inputs import InputError


def declare(parser: ArgumentParser) -> None:
    parser.add_argument("variant", metavar="GAME", help=", ".join(VARIANTS))
    parser.add_argument(
        "--difficulty",
        type=str.lower,
        choices=[grade.value for grade in Grade],
        help="fair deals of this grade, as the window deals them (default: any winnable deal)",
    )
    parser.add_argument(
        "--count", metavar="K", type=_count, default=1, help="how many deals (default: 1)"
    )
    parser.add_argument(
        "--start", metavar="N", default="1", help="the lowest number to print (default: 1)"
    )
    parser.add_argument(
        "--no-guess",
        action="store_true",
        help="only deals that also need no guess, which Russian Solitaire has",
    )


def run(options: Namespace) -> int:
    variant, start = parse_variant(options.variant), parse_deal_number(options.start)
    wanted = Grade(options.difficulty) if options.difficulty else None
    if options.no_guess and not no_guess_deals(variant, Grade.EASY):
        games = ", ".join(name for name, v in VARIANTS.items() if no_guess_deals(v, Grade.EASY))
        raise InputError(f"{variant.name} has no catalogue of no-guess deals; try {games}")
    if wanted or options.no_guess:
        print(*_from_catalogue(variant, wanted, start, options.count), sep="\n")
        return 0
    numbers = iter(range(start, LAST_DEAL + 1))
    with closing(Progress(options.count)) as progress:
        for found in range(options.count):
            number = find_winnable(variant, numbers)
            if number is None:
                raise InputError(f"the deals from {start} on hold only {found} known to be such")
            progress.advance(str(number))
    return 0


def _from_catalogue(variant: Variant, wanted: Grade | None, start: int, count: int) -> list[int]:
    grades = [wanted] if wanted else list(Grade)
    listed = sorted(n for grade in grades for n in fair_deals(variant, grade) if n >= start)
    if len(listed) < count:
        raise InputError(
            f"the catalogue holds only {len(listed)} such deals from {start} on, not {count}"
        )
    return listed[:count]


def _count(text: str) -> int:
    if not re.fullmatch("0*[1-9][0-9]{0,8}", text):
        raise ArgumentTypeError(f"{quoted(text)} is not a number of deals, such as 1 or 20")
    return int(text)
