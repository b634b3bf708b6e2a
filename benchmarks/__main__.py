"""Print handlab's speed as ratios to peers: python -m benchmarks [PART ...]"""

from importlib import import_module

import click

PARTS = ("engine", "questions", "laws", "files", "marking", "repaint", "lessons", "book", "site")


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
@click.option("--passes", default=7, show_default=True, type=click.IntRange(1))
def main(parts: tuple[str, ...], passes: int) -> None:
    for part in parts or PARTS:
        # Only this part is imported, since the peers of the others would count in its memory.
        for line in import_module(f"benchmarks.{part}").run(passes):
            click.echo(line)


if __name__ == "__main__":
    main()
