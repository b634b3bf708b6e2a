"""Bring the package's catalogues and the docs' tables up to date: python -m tools [CATALOGUE ...]"""

import click

from handlab.text.language import LANGUAGES
from tools import messages, tables


@click.command(help=__doc__)
@click.argument("only", nargs=-1)
def main(only: tuple[str, ...]) -> None:
    for language in LANGUAGES[1:]:
        for line in messages.update(language, only):
            click.echo(line)
    for path, text in () if only else tables.pages().items():
        path.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
