"""Marking each notebook that was handed in, from the text of its cells."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress

from handlab.answers.errors import Unreadable
from handlab.answers.judge import KINDS, judge
from handlab.answers.numbers import passes
from handlab.answers.questions import Question, judge_parts
from handlab.answers.rubrics import NUMBERS, PROBABILITY, Rubric
from handlab.answers.verdicts import Status, Verdict
from handlab.assessment.key import Key
from handlab.assessment.marks import Answer, Marks, Paper
from handlab.assessment.submissions import Fault, SavedNotebook, Submissions
from handlab.assessment.typed_answers import TypedWork, language_of, typed_work
from handlab.course.homework import version_1
from handlab.course.homework.sheet import SHOWN_FOR
from handlab.course.homework.student_ids import normalised_id
from handlab.errors import HandError, quote
from handlab.text.language import _

_LONGEST_SHOWN = 400


def mark(submissions: Submissions, key: Key) -> Marks:
    marks = Marks(key, unmarked=submissions.faults)
    by_id = defaultdict(list)
    for notebook in submissions:
        try:
            if key.version == 1:
                marks.typed_ids[notebook.file] = version_1.typed_id(notebook.code_cells)
                paper = _from_outputs(notebook, key)
            else:
                work = typed_work(notebook)
                marks.typed_ids[notebook.file] = next(iter(work.ids.values()), "")
                paper = _from_text(notebook, work, key)
            by_id[normalised_id(paper.student)].append(paper)
        except HandError as error:
            marks.unmarked.append(Fault(notebook.file, str(error)))
    for _student, papers in sorted(by_id.items()):
        marks.papers += papers
        if len(papers) > 1:
            _flag_repeated(papers)
    return marks


def _flag_repeated(papers: list[Paper]) -> None:
    message = _("The id {student} is repeated, in {file}. Each is marked: choose which counts.")
    for paper in papers:
        other = next(each for each in papers if each is not paper)
        paper.doubts.append(message.format(student=quote(paper.student), file=other.file))
        paper.is_repeated = True


def _questions_of(student: str, key: Key) -> list[Question]:
    return [key.variant(student, number) for number in range(1, len(key.questions) + 1)]


def _doubts_in(answers: list[Answer]) -> list[str]:
    message = _("Question {number}: {doubt}")
    return [message.format(number=each.name, doubt=each.doubt) for each in answers if each.doubt]


def _from_outputs(notebook: SavedNotebook, key: Key) -> Paper:
    student = version_1.student_of(notebook.code_cells, key.code)
    questions = _questions_of(student, key)
    answers = [
        Answer(number, part, *version_1.marked(notebook.code_cells, key.code, number, part.rubric))
        for number, question in enumerate(questions, 1)
        for part in question.parts
        if part.rubric
    ]
    return Paper(student, notebook.file, questions, answers, _doubts_in(answers))


def _from_text(notebook: SavedNotebook, work: TypedWork, key: Key) -> Paper:
    language, student = language_of(notebook, key.code), work.student
    paper = Paper(student, notebook.file, _questions_of(student, key), [], [])
    for number, question in enumerate(paper.questions, 1):
        paper.answers += _marked_parts(number, question, work, language, paper)
    paper.doubts += _doubts_in(paper.answers)
    known = {answer.name for answer in paper.answers}
    for name in (
        name for name, copies in work.answers.items() if name not in known and any(copies)
    ):
        message = _(
            "A cell is headed {name}, which is no answer of this homework. It is not marked."
        )
        paper.doubts.append(message.format(name=quote(f"%%answer {name}")))
    paper.doubts += _signs_of_another_id(notebook, paper, key, language)
    return paper


def _marked_parts(
    number: int, question: Question, work: TypedWork, language: str, paper: Paper
) -> Iterator[Answer]:
    cells = [work.answers.get(f"{number}{part.label}") for part in question.parts]
    copies = [list(dict.fromkeys(filter(None, each or ()))) for each in cells]
    texts = [each[-1] if each else "" for each in copies]
    verdicts = judge_parts(question, texts, language)
    for place, part in enumerate(question.parts):
        verdict, given = verdicts[place], texts[place][:_LONGEST_SHOWN] or None
        doubt = _("its cell has been deleted.") if cells[place] is None else ""
        if part.rubric and _differ(part.rubric, copies[place], language):
            tries = ([*texts[:place], copy, *texts[place + 1 :]] for copy in copies[place][:20])
            each = [judge_parts(question, answers, language)[place] for answers in tries]
            given = " | ".join(copies[place])[:_LONGEST_SHOWN]
            doubt = _("its cell was copied, and the copies differ: {copies}.").format(
                copies=", ".join(map(quote, copies[place][:5]))
            )
            if len({one.passed for one in each}) > 1:
                paper.is_undecided, verdict = True, Verdict(Status.WRONG)
                doubt += " " + _("One is right. It has no point until you decide which counts.")
        elif part.rubric and given and not verdict.passed:
            doubt = _why_to_look(part.rubric, given, verdict, language)
        yield Answer(number, part, given, verdict, doubt)


def _value(rubric: Rubric, text: str, language: str) -> object:
    """What the text is read as or, if it cannot be read, the text itself."""
    with suppress(Unreadable):
        return KINDS[rubric.kind].read(text, language, rubric.names).value
    return text


def _differ(rubric: Rubric, copies: list[str], language: str) -> bool:
    return len(copies) > 1 and len({_value(rubric, copy, language) for copy in copies[:20]}) > 1


def _why_to_look(rubric: Rubric, given: str, verdict: Verdict, language: str) -> str:
    if verdict.status is Status.UNREAD:
        return _("{answer} cannot be read.").format(answer=quote(given))
    if rubric.kind == PROBABILITY and judge(rubric, f"({given})%", language).passed:
        return _("{answer} would be right with a % sign.").format(answer=given[:60])
    return ""


def _signs_of_another_id(
    notebook: SavedNotebook, paper: Paper, key: Key, language: str
) -> list[str]:
    """A student who corrects their id gets new numbers, and may not have noticed."""
    misses = [a for a in paper.answers if a.verdict.status is Status.WRONG and a.given]
    if not misses:
        return []
    shown = (str(each) for cell in notebook.cells for each in cell.found("metadata", SHOWN_FOR))
    for other in shown:
        if normalised_id(other) != normalised_id(paper.student):
            message = _(
                "The answers may fit other numbers: a question was last shown for the id {other}, "
                "and the notebook is marked for {student}."
            )
            return [message.format(other=quote(other), student=quote(paper.student))]
    # One wrong number fits some other variant by chance quite often. Most of several do not.
    numbers = [a for a in misses if a.part.rubric and a.part.rubric.kind in NUMBERS]
    fitting = [a for a in numbers if _fits_another_variant(a, key, language)]
    answered = sum(answer.was_read for answer in paper.answers)
    if len(fitting) < max(min(2, answered), 2 * len(numbers) / 3, 1):
        return []
    message = _(
        "The answers to {questions} fit other numbers than this id's. The id may have been "
        "changed after they were worked, or they may have been copied."
    )
    return [message.format(questions=", ".join(answer.name for answer in fitting))]


def _fits_another_variant(answer: Answer, key: Key, language: str) -> bool:
    variants = key.questions[answer.number - 1].variants
    rubrics = [
        p.rubric for v in variants for p in v.parts if p.label == answer.part.label and p.rubric
    ]
    try:
        value = KINDS[rubrics[0].kind].read(answer.given, language, ()).value
    except Unreadable:
        return False
    return any(passes(rubric, value) for rubric in rubrics)
