"""The command line."""

import sys
from typing import Any

import click

from handlab.cli import assessing, authoring, grading, hands, learning, teaching
from handlab.errors import HandError


class _Handlab(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise
        except (HandError, OSError) as error:
            click.echo(f"handlab: {error}", err=True)
            ctx.exit(2)


_COMMANDS = [
    *learning.COMMANDS,
    *hands.COMMANDS,
    *teaching.COMMANDS,
    *assessing.COMMANDS,
    *grading.COMMANDS,
    *authoring.COMMANDS,
]


@click.group(cls=_Handlab, commands=_COMMANDS)
@click.version_option(package_name="handlab")
def main() -> None:
    """Probability through hands of cards and digits. Start with: handlab lab"""
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):  # A Windows pipe would have no χ or ♠.
            stream.reconfigure(encoding="utf-8", errors="replace")
