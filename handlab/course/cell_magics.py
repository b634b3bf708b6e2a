"""The cells `%%answer` and `%%student`, whose text Python never sees."""

import re
import sys
from dataclasses import replace
from typing import Any

from handlab.answers import cells
from handlab.answers.tidying import without_comments
from handlab.course.catalogue import exercise
from handlab.course.feedback import Help
from handlab.course.homework.sheet import open_sheet
from handlab.errors import HandError
from handlab.text.language import _

_REQUEST = re.compile(r"(?im)^\s*(solution|corrig[ée]|hint|indice) ?(\d?)\s*$")


def replies_to(cell: cells.TextCell) -> list[object]:
    """What running the cell shows."""
    if sheet := open_sheet():
        if cell.magic == cells.STUDENT:
            return [sheet.start(without_comments(cell.body))]
        if cell.name[:1].isdigit():
            return [sheet.read(cell.name, cell.body)]
    try:
        if cell.magic == cells.STUDENT or cell.name.isdigit():
            raise HandError(_("Run the first cell of the homework, and then this one again."))
        if not cell.name:
            raise HandError(_("Keep the exercise's name on the first line, after `%%answer`."))
        return _lesson_replies(cell)
    except HandError as error:
        return [Help("⚠ " + _("This answer was not read"), str(error))]


def _lesson_replies(cell: cells.TextCell) -> list[object]:
    """The verdict, and then any hint or solution that a line of the cell asks for."""
    task, answer = exercise(cell.name), _REQUEST.sub("", cell.body)
    helps = [
        task.hint(int(number) if number else None)
        if word.lower() in ("hint", "indice")
        else task.solution()
        for word, number in _REQUEST.findall(cell.body)
    ]
    how = _("Type `solution` on a line of its own in this cell, and run it again.")
    verdict = replace(task.check(answer), way_to_solution="" if helps else how)
    return [*helps] if helps and not without_comments(answer) else [verdict, *helps]


def _run(magic: str, line: str, body: str) -> object:
    from IPython.display import display

    found = cells.text_cells(f"%%{magic} {line}\n{body}")
    *earlier, last = (reply for cell in found for reply in replies_to(cell))
    for reply in earlier:
        display(reply)
    return last


def _mend_first_line(lines: list[str]) -> list[str]:
    """IPython would refuse an empty body, or a comment above the first line."""
    source = "".join(lines)
    if not cells.starts_as_text_cell(source):
        return lines
    mended = "\n".join(cell.source for cell in cells.text_cells(source))
    return f"{mended}\n".splitlines(keepends=True)


def add_cell_magics() -> None:
    """Teach the running kernel, if there is one, the two kinds of cell."""
    shell: Any = "IPython" in sys.modules and sys.modules["IPython"].get_ipython()
    if not shell:
        return
    from IPython.core.magic import no_var_expand

    @no_var_expand
    def answer(line: str, body: str = "") -> object:
        """Check the answer that is typed below this line."""
        return _run(cells.ANSWER, line, body)

    @no_var_expand
    def student(line: str, body: str = "") -> object:
        """Take the id that is typed below this line, for a homework."""
        return _run(cells.STUDENT, line, body)

    shell.register_magic_function(answer, "cell", cells.ANSWER)
    shell.register_magic_function(student, "cell", cells.STUDENT)
    shell.input_transformers_cleanup.insert(0, _mend_first_line)
