"""Whose a saved lesson is, when there is no id to go by."""

import re
from pathlib import PurePosixPath

from handlab.assessment.senders import sender_of
from handlab.course.catalogue import SHIPPED

_NOT_A_NAME = {"fr", "handlab-lessons", "notebooks", "built"}
_COPY = re.compile(r"\(\d+\)|-Copy\d+")


def learner_of(file: str, lesson: str) -> str:
    """The platform's name, or what was added to the lesson's name, or else the nearest folder.

    `lesson` is the name of the lesson's own file, with no suffix, if that is known.

    >>> [learner_of(file, "dice") for file in ("in/dice_ana.ipynb", "in/Bob_dice.ipynb")]
    ['ana', 'Bob']
    """
    if (sender := sender_of(file)).name:
        return sender.name if sender.number == sender.name else f"{sender.name} ({sender.number})"
    path = PurePosixPath(file)
    stems = sorted({lesson, *(each.stem for each in SHIPPED)} - {""}, key=len, reverse=True)
    added = re.sub("|".join(map(re.escape, stems)), "", _COPY.sub("", path.stem))
    if (number := lesson.partition("_")[0]).isdigit() and added.strip(" _-.") != number:
        added = re.sub(rf"(?i)(?<![^\W_])(?:le[sç]s?on ?)?{number}(?![^\W_])", "", added)
    elif number.isdigit():
        added = ""
    folders = [part for part in path.parent.parts if part not in _NOT_A_NAME]
    return added.strip(" _-.") or (folders[-1].removesuffix(".zip") if folders else path.stem)
