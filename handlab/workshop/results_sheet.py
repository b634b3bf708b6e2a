"""The workbook in which students record their real deals."""

import io
import re
import zipfile
from collections.abc import Sequence

from openpyxl import Workbook
from openpyxl.styles import Font

from handlab.cards.worksheet_tasks import DEALS_EACH
from handlab.records.games import DESCRIPTIONS
from handlab.records.layout import SHEET_FORMAT, SHEET_MARK
from handlab.text.language import _, pgettext
from handlab.workshop.tables import TABLE_GAMES


def results_sheet(games: Sequence[str], students: int) -> bytes:
    book = Workbook()
    book.remove(book.worksheets[0])
    for game in games:
        tab = book.create_sheet(_(DESCRIPTIONS[game].title))
        tab.append([_("Type your own real deals beside your student number.")])
        tab.append([_(TABLE_GAMES[game].writing)])
        tab.append([SHEET_MARK.format(SHEET_FORMAT)])
        tab.append(
            [pgettext("column", "student"), pgettext("column", "deal"), pgettext("column", "hand")]
        )
        for cell in tab[4]:
            cell.font = Font(bold=True)
        for row in range(students * DEALS_EACH):
            tab.append([1 + row // DEALS_EACH, 1 + row % DEALS_EACH])
            # As text, or the spreadsheet would drop leading zeros.
            tab.cell(5 + row, 3).number_format = "@"
        tab.column_dimensions["C"].width = 30
        tab.column_dimensions["C"].number_format = "@"
        tab.freeze_panes = "A5"
    book.properties.creator = "handlab"
    saved = io.BytesIO()
    book.save(saved)
    return _undated(saved)


def _undated(workbook: io.BytesIO) -> bytes:
    """The workbook without its time stamps, so that the same kit is the same bytes."""
    result = io.BytesIO()
    with zipfile.ZipFile(workbook) as dated, zipfile.ZipFile(result, "w") as undated:
        for name in dated.namelist():
            part = re.sub(rb"<dcterms:(created|modified).*?</dcterms:\1>", b"", dated.read(name))
            undated.writestr(zipfile.ZipInfo(name), part, zipfile.ZIP_DEFLATED)
    return result.getvalue()
