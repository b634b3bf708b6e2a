"""Files of recorded hands, counted and compared with the exact odds."""

from handlab.records.games import GAMES
from handlab.records.reader import tally
from handlab.records.result import BadRows, Problem, Tally
from handlab.records.sample import sample_class
from handlab.spreadsheets.files import Upload

__all__ = ["GAMES", "BadRows", "Problem", "Tally", "Upload", "sample_class", "tally"]
