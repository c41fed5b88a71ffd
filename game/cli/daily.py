"""`daily DATE`"""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from datetime import date

from ..rules.notation import quoted
from ..solver.luck.catalogue import daily_number


def declare(parser: ArgumentParser) -> None:
    parser.add_argument("day", metavar="DATE", type=_day, help="as 2027-01-31")


def run(options: Namespace) -> int:
    print(daily_number(options.day))
    return 0


def _day(text: str) -> date:
    # `date.fromisoformat` takes other forms on some Pythons than on others.
    if not (found := re.fullmatch("([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})", text.strip())):
        raise ArgumentTypeError(f"{quoted(text)} is not a date such as 2027-01-31")
    try:
        return date(*map(int, found.groups()))
    except ValueError:
        raise ArgumentTypeError(f"the calendar has no day {quoted(text)}") from None
