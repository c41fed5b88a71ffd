import os
import signal
import subprocess
import sys
import time

import pytest

from game.play.advice.analysis import Analysis
from game.rules import deal
from game.rules.variants import RUSSIAN
from game.setup.bootstrap import ROOT
from game.solver import Solution, Verdict
from game.solver.jobs.questions import CanBeWon
from game.solver.jobs.worker import Worker
from tests.support.positions import winning_moves
from tests.support.solver import Endless, InlineProcess, delayed

WINNABLE = CanBeWon(deal(RUSSIAN, 47), 30)


def answer(worker, ask):
    for _ in range(6000):
        if (found := ask()) is not None:
            return found
        worker.update(0.01)
        time.sleep(0.005)
    raise AssertionError("no answer came")


@pytest.fixture
def worker():
    real = Worker(rest_after=5)
    yield real
    real.close()


def test_the_real_process_drops_old_work_survives_a_kill_and_rests(worker):
    answer(worker, lambda: worker.ask(Endless()) or worker.running)
    assert answer(worker, lambda: worker.ask(WINNABLE)).verdict is Verdict.WINNABLE
    assert worker.ask(Endless()) is None, "an interrupted answer must not be kept"
    first = worker.process.pid
    os.kill(first, signal.SIGTERM)
    lost = CanBeWon(deal(RUSSIAN, 1), 30)
    assert answer(worker, lambda: worker.ask(lost)).verdict is Verdict.UNWINNABLE
    assert worker.process.pid != first
    worker.update(6)
    assert worker.process is None


def test_the_real_process_dies_with_the_game():
    script = (
        "import os, time; from game.solver.jobs.worker import Worker;"
        "from tests.support.solver import Endless; worker = Worker(9)\n"
        "while not worker.running:\n"
        "    worker.ask(Endless(deaf=True)); worker.update(0); time.sleep(0.01)\n"
        "os._exit(7)"
    )
    # The solver inherits the output pipe, so this returns only once the solver has gone too.
    command = [sys.executable, "-c", script]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, input=b"", timeout=60)
    assert done.returncode == 7


@pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="Windows cannot stop a process")
def test_a_stopped_process_is_replaced(worker):
    answer(worker, lambda: worker.ask(CanBeWon(deal(RUSSIAN, 1), 1)))
    stopped = worker.process.pid
    os.kill(stopped, signal.SIGSTOP)
    for elapsed in (0, WINNABLE.patience + 1):
        assert worker.ask(WINNABLE) is None
        worker.update(elapsed)
    assert answer(worker, lambda: worker.ask(WINNABLE)).verdict is Verdict.WINNABLE
    assert worker.process.pid != stopped


def test_a_process_that_never_answers_gives_unknown():
    worker = Worker(5, delayed(10**9))
    for _ in range(200):
        if found := worker.ask(WINNABLE):
            break
        worker.update(1)
    assert found.verdict is Verdict.UNKNOWN


def test_a_process_that_keeps_dying_gives_unknown():
    class Dying(InlineProcess):
        def send(self, question):
            self.alive = False

    worker = Worker(5, Dying)
    assert answer(worker, lambda: worker.ask(WINNABLE)).verdict is Verdict.UNKNOWN


@pytest.mark.parametrize("moves", [winning_moves("russian", 47)[:-1], winning_moves("russian", 33)])
def test_a_win_that_does_not_replay_is_never_believed(moves, monkeypatch):
    monkeypatch.setattr(
        "tests.support.solver.solve", lambda *_, **__: Solution(Verdict.WINNABLE, moves)
    )
    worker = Worker(5, InlineProcess)
    analysis = Analysis(None, worker, worker)
    found = answer(worker, lambda: analysis.solution(deal(RUSSIAN, 47), 1))
    assert found.verdict is Verdict.UNKNOWN
