"""A simulated class, for trying the tally with no room at hand."""

from handlab.arguments import one_of
from handlab.cards.dealing import deal
from handlab.cards.worksheet_tasks import DEALS_EACH
from handlab.probability.seeds import below, generator
from handlab.records.games import DESCRIPTIONS, GAMES
from handlab.spreadsheets.files import Upload

_STUDENTS = 25


def sample_class(game: str = "digits", *, seed: int | None = 5) -> Upload:
    """Make a CSV file, as an `Upload`, in which 25 simulated students each record 20 deals.

    Parameters
    ----------
    game : one of `GAMES`.
    seed : a whole number. The same seed gives the same result, and None gives a new one each time.

    Examples
    --------
    >>> len(sample_class().content.splitlines())
    501
    """
    one_of("game", game, GAMES)
    source, dealt = generator(seed), DESCRIPTIONS[game]

    def hand() -> str:
        if dealt.spelling is None:
            return f"{below(100_000, source):05}"
        return " ".join(map(str, deal(dealt.hand_size, jokers=dealt.usual_jokers, seed=source)))

    rows = [f"{1 + row // DEALS_EACH},{hand()}" for row in range(_STUDENTS * DEALS_EACH)]
    return Upload(f"simulated-{game}.csv", "\n".join(["student,hand", *rows]).encode())
