"""The script that fits the judge's weights."""

import random

import pytest

from game.rules import VARIANTS, deal
from game.solver.hints.board import pack
from game.solver.hints.judge import Judge, decode, encode, weights_file
from tests.benchmarks.fit_weights import Student, fit, random_weights

CELL = VARIANTS["russian-cell"]


def test_weights_survive_the_trip_through_the_script():
    stored = weights_file(CELL).read_bytes()
    assert encode(Student(decode(stored)).weights()) == stored


@pytest.mark.parametrize("error", [-0.5, 0.5])
def test_a_lesson_moves_the_verdict_its_way(error):
    student, board = Student(random_weights(random.Random(1))), pack(deal(CELL, 100_000))
    before = Judge(CELL, encode(student.weights()))
    student.learn(before.observer.features(board).rows(), error, 0.01)
    assert (Judge(CELL, encode(student.weights())).worth(board) - before.worth(board)) * error > 0


def test_the_same_seed_fits_the_same_weights():
    start = decode(weights_file(CELL).read_bytes())
    students = [Student(start), Student(start)]
    for student in students:
        fit(CELL, student, 2, 0.01, random.Random(1))
    assert students[0].weights() == students[1].weights() != start
