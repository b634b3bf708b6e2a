"""Places in a lesson's files, so that every fault in one names its file and line."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from handlab.errors import HandError

_MACHINERY = str(Path(__file__).parent)


class LessonError(HandError):
    """A fault in a lesson's own files."""


class Location(NamedTuple):
    file: str | Path
    line: int

    def fault(self, message: str) -> LessonError:
        return LessonError(f"{self.file}:{self.line}: {message}")


def where_written() -> Location:
    """The line, outside this package, that is making an exercise or a part of one."""
    places = (
        Location(frame.f_code.co_filename, line) for frame, line in traceback.walk_stack(None)
    )
    theirs = (each for each in places if not str(each.file).startswith((_MACHINERY, "<string>")))
    return next(theirs, Location("<string>", 1))


@contextmanager
def blamed_on(place: Location) -> Iterator[None]:
    """Put any error down to the last line in the lesson's folder that ran, or else to `place`."""
    try:
        yield
    except LessonError:
        raise
    except Exception as error:
        steps = [
            Location(step.filename, step.lineno or 1)
            for step in traceback.extract_tb(error.__traceback__)
        ]
        if isinstance(error, SyntaxError) and error.filename:
            steps.append(Location(error.filename, error.lineno or 1))
        theirs = [step for step in steps if Path(step.file).parent == Path(place.file).parent]
        cause = str(error) if isinstance(error, HandError) else f"{type(error).__name__}: {error}"
        raise (theirs or [place])[-1].fault(cause.removesuffix(": ")) from error
