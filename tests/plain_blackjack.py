"""A second solver, by plain recursion over the cards. It shares no code with handlab's."""

from functools import cache


def score(cards):
    soft = 1 in cards and sum(cards) <= 11
    return sum(cards) + 10 * soft, soft


def draws(shoe):
    size = sum(shoe)
    for value, count in enumerate(shoe, 1):
        if count:
            yield value, count / size, (*shoe[: value - 1], count - 1, *shoe[value:])


class PlainSolver:
    """Values are given that the dealer has no natural. A shoe lacks every card on the table."""

    def __init__(self, rules):
        self.rules = rules
        self.dealer, self.stand, self.play_on = map(cache, (self.dealer, self.stand, self.play_on))

    def peeked(self, shoe, up):
        """The chance that the hole card makes no natural."""
        return 1 - shoe[10 - up] / sum(shoe) if up in (1, 10) else 1

    def player_draws(self, shoe, up):
        for value, chance, rest in draws(shoe):
            yield value, chance * self.peeked(rest, up) / self.peeked(shoe, up), rest

    def dealer(self, low_sum, ace, shoe):
        """The chances of 17 to 21, then of a bust."""
        soft = ace and low_sum <= 11
        total = low_sum + 10 * soft
        if total > 17 or (total == 17 and not (soft and self.rules.hit_soft_17)):
            return [min(total, 22) == end for end in range(17, 23)]
        ends = [0] * 6
        for value, chance, rest in draws(shoe):
            after = self.dealer(low_sum + value, ace or value == 1, rest)
            ends = [end + chance * more for end, more in zip(ends, after, strict=True)]
        return ends

    def stand(self, cards, up, shoe):
        total = score(cards)[0]
        if total > 21:
            return -1
        wins = [(total > end) - (total < end) for end in range(17, 22)] + [1]
        return sum(
            chance * win * end
            for hole, chance, rest in draws(shoe)
            if {up, hole} != {1, 10}
            for win, end in zip(wins, self.dealer(up + hole, 1 in (up, hole), rest), strict=True)
        ) / self.peeked(shoe, up)

    def after_a_card(self, then, cards, up, shoe):
        return sum(
            chance * then(tuple(sorted((*cards, value))), up, rest)
            for value, chance, rest in self.player_draws(shoe, up)
        )

    def play_on(self, cards, up, shoe):
        if sum(cards) > 21:
            return -1
        return max(self.stand(cards, up, shoe), self.after_a_card(self.play_on, cards, up, shoe))

    def actions(self, cards, up, shoe, split=False):
        values = {
            "stand": self.stand(cards, up, shoe),
            "hit": self.after_a_card(self.play_on, cards, up, shoe),
        }
        if len(cards) > 2:
            return values
        totals = {"any": range(22), "9-11": (9, 10, 11), "10-11": (10, 11)}[self.rules.double_on]
        if score(cards)[0] in totals and (self.rules.double_after_split or not split):
            values["double"] = 2 * self.after_a_card(self.stand, cards, up, shoe)
        if split:
            return values
        if cards[0] == cards[1]:
            then = self.stand if cards[0] == 1 else self.best_after_split
            values["split"] = 2 * self.after_a_card(then, cards[:1], up, shoe)
        if self.rules.surrender:
            values["surrender"] = -0.5
        return values

    def best_after_split(self, cards, up, shoe):
        return max(self.actions(cards, up, shoe, split=True).values())

    def round_value(self, shoe):
        value = 0
        for first, chance_1, shoe_1 in draws(shoe):
            for second, chance_2, shoe_2 in draws(shoe_1):
                for up, chance_3, rest in draws(shoe_2):
                    goes_on = self.peeked(rest, up)
                    if {first, second} == {1, 10}:
                        worth = goes_on * self.rules.blackjack_pays
                    else:
                        best = max(self.actions((first, second), up, rest).values())
                        worth = goes_on * best - (1 - goes_on)
                    value += chance_1 * chance_2 * chance_3 * worth
        return value
