"""House rules."""

from dataclasses import asdict, dataclass
from math import isfinite
from numbers import Real

from handlab.arguments import one_of, whole_number
from handlab.blackjack.counting import Total
from handlab.errors import HandError, quote
from handlab.limits import MAX_DECKS
from handlab.text.language import _

MAX_HANDS = 4
_DOUBLE_TOTALS = {"any": range(22), "9-11": range(9, 12), "10-11": range(10, 12)}


@dataclass(frozen=True)
class Rules:
    """The house rules of a round of blackjack.

    Parameters
    ----------
    decks : the number of decks that are shuffled together.
    hit_soft_17 : whether the dealer draws to a soft 17.
    double_on : the two-card totals that may be doubled: "any", "9-11" or "10-11".
    double_after_split : whether a split hand may be doubled.
    surrender : whether the first two cards may be given up for half the bet.
    blackjack_pays : what a natural wins, in bets.
    max_hands : the hands that splitting may make, up to 4.
    resplit_aces : whether split aces may be split again.
    hole_card : False for the European game, in which the dealer's second card comes after you
        play.

    Examples
    --------
    >>> Rules(decks=2, surrender=True).blackjack_pays
    1.5
    """

    decks: int = 6
    hit_soft_17: bool = False
    double_on: str = "any"
    double_after_split: bool = True
    surrender: bool = False
    blackjack_pays: float = 1.5
    max_hands: int = 2
    resplit_aces: bool = False
    hole_card: bool = True

    def __post_init__(self) -> None:
        object.__setattr__(self, "decks", whole_number("decks", self.decks, 1, MAX_DECKS))
        one_of("double_on", self.double_on, tuple(_DOUBLE_TOTALS))
        for switch in (
            "hit_soft_17",
            "double_after_split",
            "surrender",
            "resplit_aces",
            "hole_card",
        ):
            one_of(switch, getattr(self, switch), (True, False))
        object.__setattr__(
            self, "max_hands", whole_number("max_hands", self.max_hands, 2, MAX_HANDS)
        )
        if self.surrender and not self.hole_card:
            raise HandError(
                _(
                    "Surrender comes after the peek, and with no hole card there is no peek. "
                    "Drop one of the two rules."
                )
            )
        pays: object = self.blackjack_pays
        if isinstance(pays, bool) or not isinstance(pays, Real) or not isfinite(pays) or pays < 0:
            raise HandError(
                _("blackjack_pays must be a number of bets, such as 1.5, not {value}.").format(
                    value=quote(pays)
                )
            )
        object.__setattr__(self, "blackjack_pays", float(pays))

    def dealer_hits(self, hand: Total) -> bool:
        return hand.total < 17 or (self.hit_soft_17 and hand == (17, True))

    def may_double(self, hand: Total, *, after_split: bool = False) -> bool:
        """Whether two cards with this total may be doubled."""
        allowed = self.double_after_split or not after_split
        return allowed and hand.total in _DOUBLE_TOTALS[self.double_on]

    def hands_from(self, pair: int) -> int:
        """The most hands that a pair of this value may become. An ace is 1."""
        return 2 if pair == 1 and not self.resplit_aces else self.max_hands

    def to_dict(self) -> dict[str, object]:
        return asdict(self)


DEFAULT_RULES = Rules()


def check_rules(rules: object) -> None:
    if not isinstance(rules, Rules):
        raise HandError(
            _("{value} is not a set of rules. Give one such as blackjack.Rules(decks=6).").format(
                value=quote(rules)
            )
        )
