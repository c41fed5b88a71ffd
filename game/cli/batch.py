"""What the commands share that work through many games: arguments, processes and progress."""

import os
import re
import signal
import sys
import threading
import time
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import islice
from typing import Any, NamedTuple, TypeVar

from ..rules import VARIANTS, Position, Variant, deal
from ..rules.notation import parse_deal_number, parse_variant, quoted
from .inputs import InputError, read_record

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")

_MAX_JOBS = 61  # Windows cannot wait on more pipes at once
_CHUNK_SECONDS, _MAX_CHUNK = 0.05, 256
_CHUNKS_AHEAD = 64
"""How far each process may run ahead of a slow game. It bounds memory over a huge range."""
_REDRAW_SECONDS = 0.1


class Game(NamedTuple):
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
    games: Iterable[Game]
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
    if not options.deals:
        raise InputError(f"name the deals too, as in '{variant.name} 47' or '{variant.name} 1-100'")
    spans = [_span(word) for word in options.deals]
    numbers = (number for span in spans for number in span)
    # `len` overflows on a huge range.
    size = sum(span.stop - span.start for span in spans)
    return Batch((Game(variant, number) for number in numbers), size)


def run_batch(
    work: Callable[[Game], _Result],
    batch: Batch,
    jobs: int,
    line: Callable[[Game, _Result], str],
) -> None:
    """Does the work on each game and prints its line, in order, with progress on a terminal."""
    results = in_order(work, batch.games, min(jobs, batch.size))
    with closing(results), closing(Progress(batch.size)) as progress:
        for game, result in results:
            progress.advance(line(game, result))


def in_order(
    work: Callable[[_Item], _Result], items: Iterable[_Item], jobs: int
) -> Generator[tuple[_Item, _Result], None, None]:
    """Each item with its result, as they come. Closing the generator ends its processes.

    `work` travels by pickle: a module's function, or a `partial` of one.
    """
    if jobs <= 1:
        yield from ((item, work(item)) for item in items)
        return
    with _processes(work, min(jobs, _MAX_JOBS)) as pipes:
        try:
            yield from _share_out(iter(items), pipes)
        except (EOFError, OSError):
            sys.exit("russian-solitaire: a process died; if memory ran out, try fewer --jobs")


class Progress:
    """Prints results, and keeps a count under them when standard error is a terminal."""

    def __init__(self, total: int) -> None:
        self._total, self._done = total, 0
        self._wanted = total > 1 and sys.stderr.isatty()
        self._in_the_way = self._wanted and sys.stdout.isatty()
        self._shown, self._due = "", 0.0
        self._draw()

    def advance(self, line: str) -> None:
        self._done += 1
        if self._in_the_way:
            self.close()
        print(line, flush=True)
        self._draw()

    def close(self) -> None:
        # Spaces, since an old Windows console knows no escape codes.
        if self._shown:
            print(f"\r{' ' * len(self._shown)}\r", end="", file=sys.stderr, flush=True)
            self._shown = ""

    def _draw(self) -> None:
        if self._wanted and (not self._shown or time.monotonic() >= self._due):
            self._shown = f"{self._done:,} of {self._total:,} done"
            self._due = time.monotonic() + _REDRAW_SECONDS
            print(f"\r{self._shown}", end="", file=sys.stderr, flush=True)


def _cores() -> int:
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


def _job_count(text: str) -> int:
    if not re.fullmatch("0*[1-9][0-9]{0,8}", text):
        raise ArgumentTypeError(f"{quoted(text)} is not a number of processes, such as 1 or 4")
    return int(text)


def _recorded(name: str) -> Game:
    record = read_record(name)
    return Game(record.start.variant, record.number, name, record.end())


def _span(word: str) -> range:
    ends = re.split("[-–]", word)
    if len(ends) > 2 or not all(ends):
        raise InputError(f"{quoted(word)} is neither a deal number nor a range like 1-2000")
    first, last = parse_deal_number(ends[0]), parse_deal_number(ends[-1])
    if first > last:
        raise InputError(f"the range {quoted(word)} runs backwards")
    return range(first, last + 1)


@contextmanager
def _processes(work: Callable[[Any], object], jobs: int) -> Iterator[list[Any]]:
    """A pipe to each of `jobs` new processes, which end with the block."""
    import multiprocessing  # slow to import, and a single job does without it

    context = multiprocessing.get_context("spawn")
    pipes, started = [], []
    try:
        for _ in range(jobs):
            ours, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(work, theirs), daemon=True)
            with _interrupts_held():
                process.start()
                started.append(process)
            theirs.close()
            pipes.append(ours)
        yield pipes
    finally:
        for process in started:
            process.kill()
        for process in started:
            process.join()


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A child inherits the hold, so Ctrl+C cannot strike it before it has learnt to ignore it."""
    if sys.platform == "win32":
        yield
    else:
        from multiprocessing import resource_tracker

        resource_tracker.ensure_running()  # starting it would lift the hold
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _share_out(items: Iterator[_Item], pipes: list[Any]) -> Iterator[tuple[_Item, Any]]:
    """Sends items in chunks, which grow while the work is quick beside the cost of a message."""
    from multiprocessing.connection import wait

    idle = list(pipes)
    busy: dict[Any, tuple[int, list[_Item]]] = {}
    ready: dict[int, Iterable[tuple[_Item, Any]]] = {}
    sent, told, size = 0, 0, 1
    while True:
        while idle and sent - told < _CHUNKS_AHEAD * len(pipes):
            if not (chunk := list(islice(items, size))):
                break
            idle[-1].send(chunk)
            busy[idle.pop()] = sent, chunk
            sent += 1
        if told in ready:
            yield from ready.pop(told)
            told += 1
            continue
        if not busy:
            return
        # On Windows, Ctrl+C is heard only between waits.
        finished: list[Any] = wait(list(busy), timeout=0.2)
        for pipe in finished:
            results, seconds = pipe.recv()
            index, chunk = busy.pop(pipe)
            ready[index] = zip(chunk, results, strict=True)
            idle.append(pipe)
            quick = seconds < _CHUNK_SECONDS
            size = min(size + 1, _MAX_CHUNK) if quick else max(size // 2, 1)


def _serve(work: Callable[[Any], object], pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent hears it too, and ends this process
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, ConnectionError):
        while True:
            chunk = pipe.recv()
            start = time.perf_counter()
            pipe.send(([work(item) for item in chunk], time.perf_counter() - start))


def _end_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)
