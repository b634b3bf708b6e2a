import random
import tracemalloc
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import numpy as np
import pytest

from handlab import HandError, blackjack
from handlab.blackjack import Chart, Round, Rules
from handlab.blackjack.batch import FreshShoes, Table, net_results
from handlab.blackjack.chart import CELLS, MOVES

RULES = [
    Rules(),
    Rules(1, True, "10-11", False, True, 1.2),
    Rules(2, False, "9-11", True, True),
    Rules(3, max_hands=4, resplit_aces=True),
    Rules(4, max_hands=3, hole_card=False),
]


def mimic(total, soft, upcard):
    return total < 17


def wild_chart(seed):
    """Random moves reach the corners that good play never visits."""
    source, moves = random.Random(seed), [move for move in MOVES if move not in ("P", "Rp")]
    return Chart(
        {
            cell: source.choice(moves + ["P", "P", "Rp"] * 3 * (cell.table == "pair"))
            for cell in CELLS
        }
    )


class StackedShoes:
    def __init__(self, cards):
        self.cards, self.dealt = np.array(cards), np.zeros(len(cards), int)

    def draw(self, rounds):
        self.dealt[rounds] += 1
        return self.cards[rounds, self.dealt[rounds] - 1]


@pytest.mark.parametrize("rules", RULES)
def test_the_fast_game_and_the_readable_one_agree_card_for_card(rules):
    chart = wild_chart(rules.decks)
    games = [Round.deal(rules, seed=seed) for seed in range(2000)]
    cards = [
        [min(card.rank.value, 10) for card in (*game.hands[0].cards, *game.dealer, *game.shoe)]
        for game in games
    ]
    fast = net_results(rules)[Table(chart, rules).play(StackedShoes(cards), len(games))]
    finished = [game.finish(chart) for game in games]
    assert fast.tolist() == [game.net for game in finished]
    assert sum(game.is_split for game in finished) > 100


def test_a_shoe_deals_each_card_once():
    shoes, rounds = FreshShoes(1), np.arange(50)
    shoes.refill(len(rounds), np.random.PCG64(1))
    dealt = np.sort([shoes.draw(rounds) for _card in range(52)], axis=0)
    assert (sorted([*range(1, 10), 10, 10, 10, 10] * 4) == dealt.T).all()


@pytest.mark.parametrize("rules", RULES)
def test_the_mean_is_near_the_exact_value(rules):
    for chart in (blackjack.solve(rules).chart, wild_chart(1)):
        run = blackjack.simulate(chart, rules, rounds=2_000_000, seed=1)
        assert sum(run.counts.values()) == 2_000_000
        assert abs(run.mean - blackjack.expected_value(chart, rules)) < 4 * run.standard_error


def test_paths_hold_the_same_rounds_and_give_the_same_standard_error():
    run = blackjack.simulate(mimic, rounds=6000, seed=2)
    paths = blackjack.bankrolls(mimic, rounds=2000, players=3, start=50, seed=2)
    nets = np.diff(paths).ravel()
    assert paths.shape == (3, 2001) and set(paths[:, 0]) == {50}
    assert run.mean == pytest.approx(nets.mean())
    assert run.standard_error == pytest.approx(nets.std(ddof=1) / np.sqrt(6000))


def test_a_process_pool_gives_the_same_result():
    options = {"rounds": 1_200_000, "seed": 7}
    with ProcessPoolExecutor(2, get_context("spawn")) as pool:
        pooled = blackjack.simulate(lambda total, *_: total < 17, executor=pool, **options)
    assert pooled.counts == blackjack.simulate(mimic, **options).counts
    assert pooled.counts != blackjack.simulate(mimic, rounds=1_200_000, seed=8).counts


def test_a_dask_cluster_gives_the_same_result():
    from distributed import Client, LocalCluster

    options = {"rounds": 1_200_000, "seed": 7}
    local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=2, threads_per_worker=1, **local) as cluster, Client(cluster) as c:
        shared = blackjack.simulate(mimic, executor=c.get_executor(), **options)
    assert shared.counts == blackjack.simulate(mimic, **options).counts


def test_memory_does_not_grow_with_the_rounds():
    def peak(rounds):
        tracemalloc.start()
        blackjack.simulate(mimic, rounds=rounds, seed=1)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    assert peak(6_000_000) < 1.3 * peak(600_000)


@pytest.mark.parametrize(
    ("cards", "moves", "net"),
    [
        ("A K 9 7", [], 1.5),
        ("A K A K", [], 0),
        ("6 5 A K", [], -1),
        ("10 6 10 7", ["surrender"], -0.5),
        ("10 6 10 6 K K", ["hit"], -1),
        ("A A 10 9 K 5", ["split"], 0),
        ("K 10 10 10 A 9", ["split", "stand", "stand"], 0),
        ("8 8 6 10 3 10 2 10 K", ["split", "double", "double"], 4),
    ],
)
def test_rounds_worked_by_hand(cards, moves, net):
    game = Round.deal(Rules(surrender=True), cards=cards)
    for move in moves:
        game = game.play(move)
    assert game.net == net


def test_a_move_that_is_not_allowed_is_refused():
    with pytest.raises(HandError, match="'stand', 'hit', 'double'"):
        Round.deal(cards="10 6 10 7").play("split")
