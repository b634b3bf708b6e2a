"""What the book's pages ask of the judge. Each request and each reply is JSON."""

import json
from dataclasses import asdict

from handlab.answers.errors import Unreadable
from handlab.answers.guesses import read_guess
from handlab.answers.questions import Question, judge_parts
from handlab.text.language import set_language


def reply_to(request: str) -> str:
    """Read a `guess`, or judge the `answers` to a `question`.

    >>> reply_to('{"language": "en", "guess": "70"}')
    '{"chance": "7/10"}'
    """
    asked = json.loads(request)
    set_language(asked["language"])
    if "guess" not in asked:
        verdicts = judge_parts(Question.from_dict(asked["question"]), asked["answers"])
        return json.dumps(list(map(asdict, verdicts)))
    try:
        return json.dumps({"chance": str(read_guess(asked["guess"]))})
    except Unreadable as error:
        return json.dumps({"message": str(error)})
