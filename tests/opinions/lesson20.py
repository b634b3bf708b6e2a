"""Lesson 20's truths, by running each transition matrix for a long time."""

from fractions import Fraction

import numpy as np
from scipy.stats import geom

from handlab import Chain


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


def two_step_paths(a, b, c, d):
    """The chance of each pair of next plans, from plan 1."""
    table = np.array([[1 - a - b, a, b], [c, 1 - c, 0], [0, d, 1 - d]], dtype=float)
    return table[0][:, None] * table


def press(a, b, c):
    return [[1 - a, a, 0], [0, 1 - b, b], [c, 0, 1 - c]]


def return_time(table, state):
    """By the first-step equations, with no stationary law."""
    others = np.array(table, dtype=float)
    others[:, state] = 0
    return np.linalg.solve(np.eye(len(table)) - others, np.ones(len(table)))[state]


def complaint(s, a, u, b):
    return [[s, a, 1 - s - a, 0], [b, u, 0, 1 - u - b], [0, 0, 1, 0], [0, 0, 0, 1]]


def days_in_each(s, a, u, b):
    table = np.array(complaint(s, a, u, b), dtype=float)
    now, total = np.eye(4)[0], np.zeros(4)
    while now[:2].sum() > 1e-12:
        total, now = total + now, now @ table
    return total[:2]


def buffer(room, up, down):
    table = float(up) * np.eye(room + 1, k=1) + float(down) * np.eye(room + 1, k=-1)
    return after(table + np.diag(1 - table.sum(axis=1)))[0]


def two_traps(a, b, c, d):
    return after([[1 - a - b, a, b, 0], [0, 1, 0, 0], [0, 0, 1 - c, c], [0, 0, d, 1 - d]])


def recurrent(a, b, c, d):
    states = "".join(str(i + 1) for i in range(4) if two_traps(a, b, c, d)[i, i] > 1e-9)
    return {"2": "a", "34": "b", "234": "c", "1234": "d"}[states]


def streak(n, p):
    p = Fraction(p)
    return Chain(0, lambda run: {run + 1: p, 0: 1 - p} if run < n else None).mean_steps()


def one_more(x, p):
    """Each attempt costs x + 1 trials on average, and the attempts are geometric in number."""
    return (x + 1) * geom.mean(p)


def ring(m):
    return return_time(sum(np.roll(np.eye(m), face, axis=1) for face in range(1, 7)) / 6, 0)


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
    "three-phone-plans": {
        "path": lambda a, b, c, d: two_step_paths(a, b, c, d)[2, 1] * float(1 - c),
        "later": lambda a, b, c, d: two_step_paths(a, b, c, d)[:, 1].sum(),
        "between": lambda a, b, c, d: np.average(
            [0, 0, 1], weights=two_step_paths(a, b, c, d)[:, 1]
        ),
    },
    "press-that-wears-out": {
        "broken": lambda a, b, c: after(press(a, b, c))[0, 2],
        "again": lambda a, b, c: return_time(press(a, b, c), 2),
        "cost": lambda a, b, c, waste, idle: after(press(a, b, c))[0] @ [0, waste, idle],
    },
    "complaint-passed-back-and-forth": {
        "manager": lambda s, a, u, b: days_in_each(s, a, u, b)[1],
        "days": lambda s, a, u, b: days_in_each(s, a, u, b).sum(),
        "refund": lambda s, a, u, b: after(complaint(s, a, u, b))[0, 3],
    },
    "jobs-in-a-small-buffer": {
        "empty": lambda room, up, down: buffer(room, up, down)[0],
        "mean": lambda room, up, down: buffer(room, up, down) @ np.arange(room + 1),
    },
    "limit-of-a-chain-with-two-traps": {
        "recurrent": recurrent,
        "enters": lambda a, b, c, d: two_traps(a, b, c, d)[0, 2:].sum(),
        "limit": lambda a, b, c, d: two_traps(a, b, c, d)[0, 3],
    },
    "streak-of-any-length": {"next": one_more, "general": streak},
    "columns-that-add-up-to-one": {"ring": ring},
}
