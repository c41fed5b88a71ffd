"""Work on several processes, with the results in order.

`Pool.imap` waits for ever on a process that died, and `Executor.map` reads a whole range first.
"""

import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, wait
from contextlib import contextmanager
from itertools import islice
from multiprocessing import active_children, get_context, parent_process
from typing import Any, TypeVar

from .inputs import ResourceError

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")

_MAX_JOBS = 61  # Windows cannot wait on more processes at once
_CHUNKS_AHEAD = 256
"""How far each process may run ahead of a slow game. It bounds memory over a huge range."""


def in_order(
    work: Callable[[_Item], _Result], items: Iterable[_Item], jobs: int, chunk_size: int = 1
) -> Generator[tuple[_Item, _Result], None, None]:
    """Each item with its result, as they come. Closing the generator ends its processes.

    `work` travels by pickle: a module's function, or a `partial` of one.
    """
    if jobs <= 1:
        yield from ((item, work(item)) for item in items)
        return
    jobs, supply = min(jobs, _MAX_JOBS), iter(items)
    chunks = iter(lambda: list(islice(supply, chunk_size)), [])
    with _on_signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number)), _pool(jobs) as pool:
        tasks = ((chunk, pool.submit(_each, work, chunk)) for chunk in chunks)
        with _on_signal(signal.SIGINT, signal.SIG_IGN):  # the processes start here, and inherit it
            ahead = deque(islice(tasks, jobs))
        while ahead:
            ahead.extend(islice(tasks, _CHUNKS_AHEAD * jobs - len(ahead)))
            chunk, future = ahead.popleft()
            while not future.done():
                wait([future], timeout=0.2)  # on Windows, Ctrl+C is heard only between waits
            yield from zip(chunk, future.result(), strict=True)


@contextmanager
def _pool(jobs: int) -> Iterator[ProcessPoolExecutor]:
    # If we are killed, Python's helper tidies up after us, and need not say so.
    os.environ.setdefault("PYTHONWARNINGS", "ignore:resource_tracker")
    others = set(active_children())
    try:
        with ProcessPoolExecutor(jobs, get_context("spawn"), _start_worker) as pool:
            try:
                yield pool
            finally:
                for worker in set(active_children()) - others:
                    worker.terminate()
    except BrokenExecutor:
        raise ResourceError("a process died; if memory ran out, try fewer --jobs") from None
    except OSError as error:
        raise ResourceError(f"cannot start processes ({error.strerror}); try --jobs 1") from None


@contextmanager
def _on_signal(number: int, handler: Callable[[int, Any], None] | int) -> Iterator[None]:
    before = signal.signal(number, handler)
    try:
        yield
    finally:
        signal.signal(number, before)


def _each(work: Callable[[_Item], _Result], chunk: list[_Item]) -> list[_Result]:
    return [work(item) for item in chunk]


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_follow_parent, daemon=True).start()


def _follow_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)
