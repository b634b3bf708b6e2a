"""What handlab offers, as plain data, to compare one release with the next."""

import enum
import importlib
import inspect

from handlab.cli import main

PACKAGES = "blackjack digits straights poker records plots widgets course workshop"


def parameters(thing):
    """Each one's name, kind and default. A default that is no plain value only says that it is."""

    def default(value):
        if value is inspect.Parameter.empty:
            return "required"
        return repr(value) if type(value) in (int, float, str, bool, type(None)) else "optional"

    try:
        found = inspect.signature(thing).parameters.values()
    except (TypeError, ValueError):
        return None
    return " ".join(f"{each.name}:{each.kind.value}:{default(each.default)}" for each in found)


def members(kind):
    """A class's own public members. A widget's are its arguments alone."""
    ours = [base for base in kind.__mro__ if base.__module__.startswith("handlab")]
    if any(base.__name__ == "StatefulWidget" for base in ours):
        return set()
    names = {name for base in ours for name in (*vars(base), *inspect.get_annotations(base))}
    return {name for name in names if not name.startswith("_")}


def names():
    found = {}
    for package in ["handlab", *(f"handlab.{part}" for part in PACKAGES.split())]:
        module = importlib.import_module(package)
        for name in module.__all__:
            thing = getattr(module, name)
            is_called = callable(thing) and not isinstance(thing, enum.EnumType)
            found[f"{package}.{name}"] = parameters(thing) if is_called else None
            for member in members(thing) if inspect.isclass(thing) else ():
                method = getattr(thing, member, None)
                found[f"{package}.{name}.{member}"] = (
                    parameters(method) if inspect.isroutine(method) else None
                )
    return dict(sorted(found.items()))


def commands():
    """Each command's flags, with their choices."""
    return {
        name: {
            option.opts[0]: sorted(getattr(option.type, "choices", ()))
            for option in command.params
            if option.opts[0].startswith("-")
        }
        for name, command in main.commands.items()
    }
