"""Build the notebooks from their sources: python notebooks/source/build.py [LESSON ...]"""

import os
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import click
import nbformat
from compose import Target, compose, targets, untranslated
from nbclient import NotebookClient
from nbformat import NotebookNode

from handlab.course.server import WIDGET_VIEW
from handlab.text.language import LANGUAGES


def run(notebook: NotebookNode, target: Target) -> None:
    """Execute the notebook, and keep only what reads well with no kernel."""
    metadata = notebook.metadata.copy()
    NotebookClient(
        notebook,
        timeout=300,
        record_timing=False,
        store_widget_state=False,
        coalesce_streams=True,
        resources={"metadata": {"path": target.path.parent}},
    ).execute()
    notebook.metadata = nbformat.from_dict(metadata | {"language_info": {"name": "python"}})
    for cell in notebook.cells:
        for output in cell.get("outputs", ()):
            output.get("data", {}).pop(WIDGET_VIEW, None)
            if not target.keeps_pictures:
                _drop_picture(output)


def _drop_picture(output: NotebookNode) -> None:
    for part in ("data", "metadata"):
        output.get(part, {}).pop("image/png", None)


def _text_of(notebook: NotebookNode) -> str:
    """The notebook without its pictures, whose bytes differ from one machine to the next."""
    copy = nbformat.reads(nbformat.writes(notebook), as_version=4)
    for cell in copy.cells:
        for output in cell.get("outputs", ()):
            _drop_picture(output)
    return str(nbformat.writes(copy))


def build(target: Target, force: bool) -> str:
    notebook = compose(target)
    target.path.parent.mkdir(parents=True, exist_ok=True)
    start = time.perf_counter()
    run(notebook, target)
    took = f"({time.perf_counter() - start:.1f} s)"
    if (
        not force
        and target.path.exists()
        and _text_of(nbformat.read(target.path, 4)) == _text_of(notebook)
    ):
        return f"unchanged  {target} {took}"
    nbformat.write(notebook, target.path)
    return f"written    {target} {took}"


@click.command(help=__doc__)
@click.argument("lessons", nargs=-1)
@click.option("--lang", type=click.Choice(LANGUAGES), help="Only this language.")
@click.option("--force", is_flag=True, help="Write even if only the pictures changed.")
@click.option("--todo", is_flag=True, help="Print the prose that needs translating.")
def main(lessons: tuple[str, ...], lang: str | None, force: bool, todo: bool) -> None:
    os.environ.update(HANDLAB_PROGRESS="off", TQDM_DISABLE="1")
    chosen = [
        t for t in targets() if t.stem.startswith(lessons or "") and lang in (None, t.language)
    ]
    if not chosen:
        raise click.UsageError(f"No source starts with {' or '.join(lessons)}.")
    if todo:
        for target in chosen:
            if target.language != "en" and not target.solved:
                for key, text in untranslated(target.stem, target.language).items():
                    click.echo(f"<!-- en:{key} -->\n{text}\n")
        return
    with ProcessPoolExecutor() as pool:
        for line in pool.map(partial(build, force=force), chosen):
            click.echo(line)


if __name__ == "__main__":
    main()
