"""Lesson 20's truths, by running each transition matrix for a long time."""

import numpy as np


def after(table, steps=4096):
    return np.linalg.matrix_power(np.array(table, dtype=float), steps)


def reach(start, goal, p):
    table = np.eye(goal + 1)
    for chips in range(1, goal):
        table[chips, chips - 1 : chips + 2] = 1 - p, 0, p
    return after(table)[start, goal]


def mean_wait(unfinished):
    """The sum over n of the chance of still waiting after n steps."""
    table, now, total = np.array(unfinished, dtype=float), np.array([1.0, 0.0]), 0
    while now.sum() > 1e-11:
        total, now = total + now.sum(), now @ table
    return total


def longer_pattern():
    hh, ht = mean_wait([[0.5, 0.5], [0.5, 0]]), mean_wait([[0.5, 0.5], [0, 0.5]])
    assert np.allclose([hh, ht], [6, 4])
    return "HH takes longer" if hh > ht else "HT takes longer"


def permit(grant, back, retry):
    review, returned = [0, back, grant, 1 - back - grant], [retry, 0, 0, 1 - retry]
    return after([review, returned, [0, 0, 1, 0], [0, 0, 0, 1]])[0, 2]


PREDICTIONS = {
    "ten-chips-to-twenty": lambda: reach(10, 20, 0.47),
    "wait-for-hh-or-ht": longer_pattern,
}
PROBLEMS = {
    "train-in-two-days": lambda again, slip: after([[again, 1 - again], [slip, 1 - slip]], 2)[0, 0],
    "hire-bike-long-run": lambda down, up: after([[1 - down, down], [up, 1 - up]])[0, 0],
    "tokens-before-ruin": reach,
    "two-clean-runs": lambda p: mean_wait([[1 - p, p], [1 - p, 0]]),
    "permit-sent-back": permit,
}
