"""The words of the bar above the notebooks, in the current language."""

from handlab.site.book.chapters import front_name
from handlab.text.language import _, get_language


def bar_words() -> dict[str, str]:
    return {
        "home": front_name(get_language()),
        "open": _("Open a file"),
        "notebook": _("Download this notebook"),
        "work": _("Download my work"),
        "fresh": _("Fresh copy"),
        "retry": _("Try again"),
        "starting": _("Python is starting. Read on meanwhile."),
        "ready": _("Python is ready."),
        "failed": _("Python could not start. Check the connection, and try again."),
        "cause": _("What could not be loaded: {file}"),
        "mime": _(
            "If it fails again, tell whoever runs this site: its server must send .mjs files as "
            "text/javascript."
        ),
        "keepsNothing": _(
            "This browser will keep nothing. Press “Download my work” before you leave."
        ),
        "keepsNoProgress": _(
            "Here your notebooks are kept, but not your progress marks or your work in widgets: "
            "this browser blocks service workers, or the address does not start with https."
        ),
        "atRisk": _(
            "This browser has not promised to keep your work. Press “Download my work” to have a copy."
        ),
        "elsewhere": _(
            "{file} is open in another tab. Work there, or close that tab to open it here."
        ),
        "bothKept": _("Another tab changed this notebook too. Its version is kept as {file}."),
        "corrected": _(
            "This lesson has changed since you began it. “Fresh copy” opens the new version, and "
            "keeps yours as a backup."
        ),
        "downloaded": _("{file} is in your downloads."),
        "kept": _("Your old copy is kept as {file}."),
        "isThere": _("You already have {file} here."),
        "isThere_yes": _("Open the one that I have"),
        "isThere_no": _("Add this file beside it"),
        "added": _("It is here as {file}."),
        "replaces": _(
            "This file would replace work that you have here, which may be newer, in: {file}. "
            "A notebook that it replaces is kept as a backup."
        ),
        "replaces_yes": _("Replace my work"),
        "replaces_no": _("Keep my work"),
        "restored": _(
            "Your work is back. Any that it replaced is kept, with “backup” in its name."
        ),
        "isFresh": _("This copy is fresh already."),
        "noLesson": _("Only a lesson of this site has a fresh copy. Open one first."),
        "noNotebook": _("Open a notebook first."),
        "unreadable": _(
            "{file} is neither a notebook nor downloaded work that this site can read."
        ),
        "error": _("That failed: {file}"),
    }
