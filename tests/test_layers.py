"""The shape of the package, and what loads when. import-linter holds its layers."""

import ast
import enum
import importlib
import inspect
import pkgutil
import re
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import pytest
import surface

import handlab

PACKAGE = Path(handlab.__file__).parent
GAMES = ("blackjack", "digits", "straights", "poker")
PUBLIC = ["handlab", *(f"handlab.{part}" for part in surface.PACKAGES.split())]


def modules_imported(path):
    """Those for annotations alone do not count."""
    module = ast.parse(path.read_bytes())
    module.body = [line for line in module.body if "if TYPE_CHECKING" not in ast.unparse(line)[:20]]
    for node in ast.walk(module):
        if isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path} has a relative import"
            yield from (node.module, *(f"{node.module}.{alias.name}" for alias in node.names))
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


def test_no_modules_import_each_other():
    imports = {
        ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts): set(
            modules_imported(path)
        )
        for path in PACKAGE.rglob("*.py")
    }
    assert list(TopologicalSorter(imports).static_order())


def test_the_machinery_names_no_lesson_and_nothing_branches_on_a_games_name():
    for path in PACKAGE.rglob("*.py"):
        code = path.read_text(encoding="utf-8")
        assert (
            not re.search(r'(==|!=| in \() ?"(blackjack|digits|straight|poker)"', code)
            or "lessons" in path.parts
        ), path
        assert not re.search(r"handlab\.lessons|\b\d\d_[a-z]", code), path


def test_the_evaluators_load_no_heavy_library():
    program = (
        "import sys; from handlab import binomial, blackjack, digits, poker, straights\n"
        "blackjack.evaluate('AS'), blackjack.total_odds(3), digits.play(0.5), digits.odds()\n"
        "straights.evaluate([0] * 5), straights.odds(), poker.evaluate('JK ' * 5), poker.odds()\n"
        "print({'numpy', 'matplotlib', 'pandas', 'scipy', 'ipywidgets'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "set()\n"


def test_later_layers_load_on_first_use():
    program = "import handlab; print(handlab.course.exercise('digit-code').name)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "digit-code\n"


@pytest.mark.parametrize("name", PUBLIC)
def test_public_names_exist_are_documented_and_no_module_hides_one(name):
    package = importlib.import_module(name)
    modules = {module.name for module in pkgutil.iter_modules(package.__path__)} - set(GAMES)
    manual = (PACKAGE.parent / "docs/api.md").read_text(encoding="utf-8")
    assert not modules & set(package.__all__)
    assert all(getattr(package, public) is not None for public in package.__all__)
    assert [public for public in package.__all__ if public not in manual] == []


@pytest.mark.parametrize("name", PUBLIC)
def test_a_public_function_or_class_describes_its_parameters_and_shows_an_example(name):
    package, lacking = importlib.import_module(name), []
    for public in package.__all__:
        thing = getattr(package, public)
        if not (inspect.isclass(thing) or inspect.isroutine(inspect.unwrap(thing))):
            continue
        text, is_an_enum = inspect.getdoc(thing) or "", isinstance(thing, enum.EnumType)
        if ">>>" not in text:
            lacking.append(f"{public}: an example")
        # The many optional fields of exercises and problems are in the authors' guide.
        default = "required" if name == "handlab.course" and inspect.isclass(thing) else ""
        given = "" if is_an_enum else surface.parameters(thing) or ""
        described = text.partition("Parameters\n")[2].partition("Examples\n")[0]
        for parameter in re.findall(rf"\b([a-z]\w*):[0-3]:{default}", given):
            if not re.search(rf"\b{parameter}\b", described):
                lacking.append(f"{public}: {parameter}")
    assert lacking == []
