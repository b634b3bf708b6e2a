"""Files of recorded hands, made in memory."""

import io

from openpyxl import Workbook

from handlab.records import Upload, tally


def read(content, game="blackjack", **options):
    data = content.encode() if isinstance(content, str) else content
    return tally(Upload("class.csv", data), game, **options)


def workbook(**tabs):
    book, stream = Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in tabs.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(stream)
    return stream.getvalue()
