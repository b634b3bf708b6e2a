"""Who handed a file in, as a platform writes that into the file's name."""

import re
import unicodedata
from typing import NamedTuple

MOODLE, CANVAS, BLACKBOARD, BRIGHTSPACE = "Moodle", "Canvas", "Blackboard", "Brightspace"

_MOODLE_FOLDER = re.compile(r"([^/]+?)_(\d+)_assignsubmission_")
_CANVAS_FILE = re.compile(
    r"(?i)(?:^|/)([^\W\d_][^/_]*)(?:_LATE)?_(\d+)_\d+_(?=[^/]*\.(?:\w+$|zip/))"
)
BLACKBOARD_ATTEMPT = re.compile(r"_([^_/]+)_(?:attempt|tentative)_\d{4}(?:-\d\d){5}")


class Sender(NamedTuple):
    platform: str = ""
    name: str = ""
    number: str = ""


def sender_of(file: str) -> Sender:
    file = file.replace("\\", "/")
    if found := _MOODLE_FOLDER.findall(file):
        return Sender(MOODLE, *found[-1])
    if found := BLACKBOARD_ATTEMPT.findall(file):
        return Sender(BLACKBOARD, found[-1], found[-1])
    # The outer zip has the teacher's name for it, which may well look like stat_101_2026_fall.zip.
    inner = file.partition(".zip/")[2] or file
    return Sender(CANVAS, *found[-1]) if (found := _CANVAS_FILE.findall(inner)) else Sender()


def without_accents(text: str) -> str:
    """The text in lower case, with plain letters."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("œ", "oe").replace("æ", "ae"))
    return "".join(c for c in letters if not unicodedata.combining(c))
