"""Print handlab's speed as ratios to peers: python -m benchmarks [PART ...]"""

import click

from benchmarks import book, engine, files, laws, lessons, marking, questions, repaint, site

PARTS = {
    "engine": engine,
    "questions": questions,
    "laws": laws,
    "files": files,
    "marking": marking,
    "repaint": repaint,
    "lessons": lessons,
    "book": book,
    "site": site,
}


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
@click.option("--passes", default=7, show_default=True, type=click.IntRange(1))
def main(parts: tuple[str, ...], passes: int) -> None:
    for part in parts or PARTS:
        for line in PARTS[part].run(passes):
            click.echo(line)


if __name__ == "__main__":
    main()
