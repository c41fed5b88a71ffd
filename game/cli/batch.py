"""What the commands share that work through many games."""

import os
import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Iterable
from contextlib import closing
from itertools import chain
from typing import NamedTuple, TypeVar

from ..rules import VARIANTS, Position, Variant, deal
from ..rules.deals import LAST_DEAL
from ..rules.notation import parse_deal_number, parse_variant, quoted
from .inputs import InputError, read_record
from .pool import in_order
from .progress import Progress

__all__ = [
    "Batch",
    "Job",
    "Progress",
    "declare",
    "declare_jobs",
    "in_order",
    "read_batch",
    "run_batch",
]

_Result = TypeVar("_Result")
_CHUNKS_A_JOB, _LARGEST_CHUNK = 100, 10


class Job(NamedTuple):
    """A numbered deal, or the position where a record ends."""

    variant: Variant
    number: int | None
    file: str | None = None
    end: Position | None = None

    def position(self) -> Position:
        return self.end or deal(self.variant, self.number or 0)

    @property
    def label(self) -> str:
        """What a line of text calls the game."""
        return self.file or f"{self.variant.name} {self.number}"

    def row(self) -> dict[str, object]:
        """The keys that name the game in a line of JSON."""
        number = None if self.number is None else str(self.number)
        row: dict[str, object] = {"deal": number, "variant": self.variant.name}
        return row | {"file": self.file} if self.file else row


class Batch(NamedTuple):
    games: Iterable[Job]
    """Lazy, since a range may be longer than any list."""
    size: int


def declare(parser: ArgumentParser) -> None:
    """Adds GAME DEALS..., --file, --jobs and --json."""
    parser.add_argument("variant", metavar="GAME", nargs="?", help=", ".join(VARIANTS))
    parser.add_argument("deals", metavar="DEALS", nargs="*", help="numbers, or ranges like 1-2000")
    parser.add_argument(
        "--file",
        nargs="+",
        action="extend",
        help="game records in place of GAME and DEALS; - is standard input",
    )
    declare_jobs(parser)
    parser.add_argument("--json", action="store_true", help="one JSON object a line")


def declare_jobs(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--jobs",
        metavar="J",
        type=_job_count,
        default=_cores(),
        help="how many processes to use (default: one for each core)",
    )


def read_batch(options: Namespace) -> Batch:
    """The games asked for. All bad input is refused here, before any work starts."""
    if options.file:
        if options.variant:
            raise InputError("give a game and deals, or --file, but not both")
        games = [_recorded(name) for name in options.file]
        return Batch(games, len(games))
    if not options.variant:
        raise InputError("name a game and deals, as in 'russian 1-100', or records with --file")
    variant = parse_variant(options.variant)
    if not "".join(options.deals).strip(","):
        raise InputError(f"name the deals too, as in '{variant.name} 47' or '{variant.name} 1-100'")
    spans = [span for word in options.deals for span in _spans(word)]
    # The first stands apart, since a range would make a plain number of an 'ms' one.
    numbers = (n for first, last in spans for n in chain([first], range(first + 1, last + 1)))
    size = sum(last - first + 1 for first, last in spans)
    return Batch((Job(variant, number) for number in numbers), size)


def run_batch(
    work: Callable[[Job], _Result],
    batch: Batch,
    jobs: int,
    line: Callable[[Job, _Result], str],
) -> None:
    """Does the work on each game and prints its line, in order, with progress on a terminal."""
    # A message between processes costs as much as a quick deal, so a long batch goes in chunks.
    chunk_size = min(1 + batch.size // (_CHUNKS_A_JOB * jobs), _LARGEST_CHUNK)
    results = in_order(work, batch.games, min(jobs, batch.size), chunk_size)
    with closing(results), closing(Progress(batch.size)) as progress:
        for game, result in results:
            progress.advance(line(game, result))


def _cores() -> int:
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


def _job_count(text: str) -> int:
    if not re.fullmatch("0*[1-9][0-9]{0,8}", text):
        raise ArgumentTypeError(f"{quoted(text)} is not a number of processes, such as 1 or 4")
    return int(text)


def _recorded(name: str) -> Job:
    record = read_record(name)
    return Job(record.start.variant, record.number, name, record.end())


def _spans(word: str) -> list[tuple[int, int]]:
    """The first and last deal of each number or range in a word such as 16,33,100-200."""
    grouped = r"#?(?:ms)?(?:\d+|\d{1,3}(?:,\d{3})+)"
    if "," in word and re.fullmatch(f"{grouped}(?:[-–]{grouped})?", word):
        if ",0" in word:  # as in 1-10,000: no list has leading zeros
            return [_span(word)]
        raise InputError(
            f"{quoted(word)} is ambiguous: leave out the commas if they group digits, "
            "or put spaces between the deals of a list"
        )
    return [_span(part) for part in word.split(",") if part]


def _span(word: str) -> tuple[int, int]:
    ends = re.split("[-–]", word)
    if len(ends) > 2 and all(len(end) > 2 for end in ends[1:]):  # PySolFC's 1234-5678-9012
        ends = ["-".join(ends)]
    if len(ends) > 2 or not all(ends):
        raise InputError(f"{quoted(word)} is neither a deal number nor a range like 1-2000")
    first, last = parse_deal_number(ends[0]), parse_deal_number(ends[-1])
    if first != last and max(first, last) > LAST_DEAL:
        raise InputError(f"{quoted(word)} is a range of long 'ms' deals; name them one by one")
    if first > last:
        raise InputError(f"the range {quoted(word)} runs backwards")
    return first, last
